// Why a spot of a world is bare. It works out the chunks there if need be, which casts rays.
import { squareAround } from "../core/shapes.js";
import type { Explanation, Fate, LayerView } from "../scatter/explain/explain.js";
import { explainLayer } from "../scatter/explain/explain.js";
import { familyOf, placeRadiusOf } from "../scatter/rules/rules.js";
import { Neighbourhood } from "./plans/neighbourhood.js";
import type { Layer, PlacementSource } from "./sources/source.js";
import type { Slot } from "../scatter/slots/slots.js";
import { conditionOf, nameOfCover } from "./inspect.js";
import { isOlder } from "./land/seen-chunk.js";
import { lookUp, nearestShown, planOf } from "./state/lookup.js";
import { GROWN, NOTHING } from "./chunks/thing.js";
import type { WorldState } from "./state/world-state.js";

export function explainWorld(state: WorldState, x: number, z: number): Explanation[] {
  return state.layers
    .filter(({ rules }) => rules.around === undefined)
    .flatMap(({ index }) => explainFamily(state, state.sources[index], x, z));
}

function explainFamily(state: WorldState, source: PlacementSource, x: number, z: number): Explanation[] {
  const { chunks, lifecycle } = state;
  const { layer } = source;
  const family = familyOf(layer.rules);
  const range = Math.max(
    placeRadiusOf(layer.rules),
    ...family.map(({ spacing, radius }) => Math.max(spacing, radius)),
  );
  const slot = source.edition.slots.nearestTo(x, z) ?? { x, z };
  const earlier = source.neighbours.filter(({ hasPriority }) => hasPriority);
  const neighbourhood = new Neighbourhood(layer.rules, earlier, squareAround(x, z, 0.001));
  const planning = state.planning(false);
  const isWaiting =
    !chunks.readiness.isReadyAt(x, z) ||
    chunks.allTouching(source, squareAround(x, z, 0)).some((chunk) => planOf(state, chunk) === undefined) ||
    !neighbourhood.settle(planning, x, z) ||
    !neighbourhood.settle(planning, slot.x, slot.z);
  if (isWaiting)
    return family.map(({ name }) => ({
      layer: name,
      reason: "notShown",
      message: "It waits for its ground to be ready.",
    }));

  const nearest = family.map((_, member) =>
    nearestOf(state, state.layers[layer.index + member], x, z, range),
  );
  return family.map((rules, member) => {
    const parent = family.findIndex(({ children }) => children.some(({ name }) => name === rules.name));
    const cover = lifecycle.blockers.over(x, z, rules) ?? lifecycle.footprints.over(x, z);
    const view: LayerView = {
      rules,
      ground: layer.ground,
      options: layer.options,
      surroundings: neighbourhood.surroundings().slice(member),
      slots: parent < 0 ? source.edition.slots : undefined,
      nearest: nearest[member],
      toParent: parent < 0 ? undefined : nearest[parent]?.distance,
      cover: cover === undefined ? undefined : nameOfCover(cover),
      isInArea: (east, north) => source.isInArea(east, north),
      fateOf: (at, id) => fateOf(state, source, at, id),
    };
    return explainLayer(view, x, z);
  });
}

function nearestOf(
  state: WorldState,
  layer: Layer,
  x: number,
  z: number,
  range: number,
): LayerView["nearest"] {
  const { thing, distance = 0 } = nearestShown(state, layer, x, z, range) ?? {};
  const found = thing === undefined ? undefined : lookUp(state, thing.id());
  if (found === undefined) return undefined;
  return {
    id: found.thing.id(),
    distance,
    words: found.look === GROWN ? undefined : conditionOf(state, found).words,
  };
}

function fateOf(state: WorldState, source: PlacementSource, { x, z }: Slot, id: string): Fate | undefined {
  const found = lookUp(state, id);
  if (found === undefined) {
    const { layer } = source;
    const isOlderLand = layer.tracts.some((tract) =>
      tract
        .touching(squareAround(x, z, 0))
        .some(({ stamp }) => stamp.cap > 0 && isOlder(stamp, layer.stamp())),
    );
    const words = isOlderLand
      ? "is valid, but this land was seen under other rules, and keeps what it had"
      : source.cap > 0
        ? "is valid, but its chunk's capPerChunk was met before it"
        : "is valid, but was not baked or planted";
    return { reason: "notReached", words };
  }
  return found.look === NOTHING ? { reason: "notShown", words: conditionOf(state, found).words } : undefined;
}
