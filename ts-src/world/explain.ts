// Why a spot of a world is bare. It works out the chunks there if need be, which casts rays.
import { squareAround } from "../core/shapes.js";
import type { Explanation, Fate, LayerView } from "../scatter/explain/explain.js";
import { explainLayer } from "../scatter/explain/explain.js";
import { familyOf, placeRadiusOf } from "../scatter/rules/rules.js";
import { Neighbourhood } from "./plans/neighbourhood.js";
import type { PlacementSource } from "./sources/source.js";
import type { Slot } from "../scatter/slots/slots.js";
import { conditionOf } from "./inspect.js";
import { isOlder } from "./land/seen-chunk.js";
import { lookUp, planOf } from "./state/lookup.js";
import { NOTHING } from "./chunks/thing.js";
import type { WorldState } from "./state/world-state.js";

export function explainWorld(state: WorldState, x: number, z: number): Explanation[] {
  return state.layers
    .filter(({ rules }) => rules.around === undefined)
    .flatMap(({ index }) => explainFamily(state, state.sources[index], x, z));
}

function explainFamily(state: WorldState, source: PlacementSource, x: number, z: number): Explanation[] {
  const { chunks, sources } = state;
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

  const nearest = family.map((_, member) => nearestShown(state, sources[layer.index + member], x, z, range));
  return family.map((rules, member) => {
    const parent = family.findIndex(({ children }) => children.some(({ name }) => name === rules.name));
    const view: LayerView = {
      rules,
      ground: layer.ground,
      options: layer.options,
      surroundings: neighbourhood.surroundings().slice(member),
      slots: parent < 0 ? source.edition.slots : undefined,
      nearest: nearest[member],
      toParent: parent < 0 ? undefined : nearest[parent]?.distance,
      isInArea: (east, north) => source.isInArea(east, north),
      fateOf: (at, id) => fateOf(state, source, at, id),
    };
    return explainLayer(view, x, z);
  });
}

function nearestShown(
  state: WorldState,
  source: PlacementSource,
  x: number,
  z: number,
  range: number,
): LayerView["nearest"] {
  const { chunks, lifecycle } = state;
  let nearest: LayerView["nearest"];
  for (const chunk of [source, ...source.layer.kept].flatMap((each) =>
    chunks.allTouching(each, squareAround(x, z, range)),
  )) {
    if (planOf(state, chunk) === undefined) continue;
    for (let entry = 0; entry < chunk.entryCount(); entry++) {
      const thing = chunk.thingAt(entry);
      const distance = Math.sqrt((thing.east - x) * (thing.east - x) + (thing.north - z) * (thing.north - z));
      if (distance > (nearest?.distance ?? range)) continue;
      const look = entry < chunk.things.length ? thing.shown : lifecycle.lookFromAfar(thing);
      if (look !== NOTHING) nearest = { id: thing.id(), distance };
    }
  }
  return nearest;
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
