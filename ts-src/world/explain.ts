// Why a spot of a world is bare. It works out the chunks there if need be, which casts rays.
import { squareAround } from "../core/bounds.js";
import type { Explanation, Fate, LayerView } from "../scatter/explain/explain.js";
import { explainLayer, nearestSlotTo, spotFor } from "../scatter/explain/explain.js";
import { familyOf, placeRadiusOf } from "../scatter/rules/rules.js";
import type { MapPoint, SpotOrPoint } from "../scatter/sites/spot.js";
import { readMapPoint } from "../scatter/sites/spot.js";
import { Neighbourhood } from "./plans/neighbourhood.js";
import type { Layer, PlacementSource } from "./sources/source.js";
import type { Slot } from "../scatter/slots/slots.js";
import { conditionOf, nameOfCover } from "./inspect.js";
import { isOlder } from "./land/seen-chunk.js";
import { lookUp, nearestShown, planOf } from "./state/lookup.js";
import { GROWN, NOTHING } from "./chunks/thing.js";
import type { WorldState } from "./state/world-state.js";

export function explainWorld(state: WorldState, spot: SpotOrPoint): Explanation[] {
  const point = readMapPoint(state.sources[0].frame, spot);
  return state.layers
    .filter(({ rules }) => rules.around === undefined)
    .flatMap(({ index }) => explainFamily(state, state.sources[index], point));
}

function explainFamily(state: WorldState, source: PlacementSource, point: MapPoint): Explanation[] {
  const { chunks, lifecycle } = state;
  const { layer } = source;
  const family = familyOf(layer.rules);
  const range = Math.max(
    placeRadiusOf(layer.rules),
    ...family.map(({ spacing, radius }) => Math.max(spacing, radius)),
  );
  const spot = spotFor(layer.rules, layer.ground, point);
  const { x, z, y = 0 } = spot;
  const lift = source.isInSpace ? y : undefined;
  const slot = nearestSlotTo(layer.rules, source.edition.slots, layer.ground, spot) ?? spot;
  const earlier = source.neighbours.filter(({ hasPriority }) => hasPriority);
  const neighbourhood = new Neighbourhood(layer.rules, earlier, squareAround(x, z, 0.001));
  const planning = state.planning(false);
  const isWaiting =
    !chunks.readiness.isReadyAt(x, z) ||
    chunks
      .allTouching(source, squareAround(x, z, 0, lift))
      .some((chunk) => planOf(state, chunk) === undefined) ||
    !neighbourhood.settle(planning, x, z, y) ||
    !neighbourhood.settle(planning, slot.x, slot.z, slot.y ?? y);
  if (isWaiting)
    return family.map(({ name }) => ({
      layer: name,
      reason: "notShown",
      message: "It waits for its ground to be ready.",
    }));

  const nearest = family.map((_, member) =>
    nearestOf(state, state.layers[layer.index + member], { x, z, y: lift }, range),
  );
  return family.map((rules, member) => {
    const parent = family.findIndex(({ children }) => children.some(({ name }) => name === rules.name));
    const cover = lifecycle.blockers.over(x, z, rules, lift) ?? lifecycle.plantOver(x, z, y, rules);
    const view: LayerView = {
      rules,
      ground: layer.ground,
      options: layer.options,
      surroundings: neighbourhood.surroundings().slice(member),
      slots: parent < 0 ? source.edition.slots : undefined,
      nearest: nearest[member],
      toParent: parent < 0 ? undefined : nearest[parent]?.distance,
      cover: cover === undefined ? undefined : nameOfCover(cover),
      isInArea: (east, north, up) => source.isInArea(east, north, up),
      fateOf: (at, id) => fateOf(state, source, at, id),
    };
    return explainLayer(view, spot);
  });
}

function nearestOf(state: WorldState, layer: Layer, point: MapPoint, range: number): LayerView["nearest"] {
  const { thing, distance = 0 } = nearestShown(state, layer, point, range) ?? {};
  const found = thing === undefined ? undefined : lookUp(state, thing.id());
  if (found === undefined) return undefined;
  return {
    id: found.thing.id(),
    distance,
    words: found.look === GROWN ? undefined : conditionOf(state, found).words,
  };
}

function fateOf(state: WorldState, source: PlacementSource, { x, z, y }: Slot, id: string): Fate | undefined {
  const found = lookUp(state, id);
  if (found === undefined) {
    const { layer } = source;
    const isOlderLand = layer.tracts.some((tract) =>
      tract
        .touching(squareAround(x, z, 0, y))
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
