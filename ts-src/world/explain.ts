// Why a spot of a world is bare. It works out the chunks there if need be, which casts rays.
import { squareAround } from "../core/shapes.js";
import { rounded } from "../core/text.js";
import type { Explanation, Fate, LayerView } from "../scatter/explain/explain.js";
import { explainLayer } from "../scatter/explain/explain.js";
import { familyOf, placeRadiusOf } from "../scatter/rules/rules.js";
import { Neighbourhood } from "./plans/neighbourhood.js";
import type { PlacementSource } from "./sources/source.js";
import { lookUp } from "./state/lookup.js";
import type { Thing } from "./chunks/thing.js";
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
  if (
    !chunks.readiness.isReadyAt(x, z) ||
    chunks.allTouching(source, squareAround(x, z, 0)).some((chunk) => chunks.isWaiting(chunk))
  )
    return family.map(({ name }) => ({
      layer: name,
      reason: "notShown",
      message: "It waits for its ground to be ready.",
    }));

  const slot = source.slots().nearestTo(x, z) ?? { x, z };
  const earlier = source.neighbours.filter(({ hasPriority }) => hasPriority);
  const neighbourhood = new Neighbourhood(layer, earlier, [
    squareAround(x, z, 0),
    squareAround(slot.x, slot.z, 0),
  ]);
  while (neighbourhood.pending.length > 0)
    neighbourhood.gather((other, key) => chunks.at(other, key).finishPlan(false));
  const nearest = family.map((_, member) => nearestShown(state, sources[layer.index + member], x, z, range));
  return family.map((rules, member) => {
    const parent = family.findIndex(({ children }) => children.some(({ name }) => name === rules.name));
    const view: LayerView = {
      rules,
      ground: layer.ground,
      options: layer.options,
      surroundings: neighbourhood.surroundings.slice(member),
      slots: parent < 0 ? source.slots() : undefined,
      nearest: nearest[member],
      toParent: parent < 0 ? undefined : nearest[parent]?.distance,
      isInArea: (east, north) => source.isInArea(east, north),
      fateOf: (_, id) => fateOf(state, source, id),
    };
    return explainLayer(view, x, z);
  });
}

function nearestShown(
  { chunks, lifecycle }: WorldState,
  source: PlacementSource,
  x: number,
  z: number,
  range: number,
): LayerView["nearest"] {
  let nearest: LayerView["nearest"];
  for (const chunk of chunks.allTouching(source, squareAround(x, z, range))) {
    if (chunks.isWaiting(chunk)) continue;
    chunk.finishPlan(false);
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

function fateOf(state: WorldState, source: PlacementSource, id: string): Fate | undefined {
  const found = lookUp(state, id);
  if (found === undefined) {
    const words =
      source.cap > 0
        ? "is valid, but its chunk's capPerChunk was met before it"
        : "is valid, but was not baked or planted";
    return { reason: "notReached", words };
  }
  return found.look === NOTHING ? { reason: "notShown", words: whyEmpty(state, found.thing) } : undefined;
}

function whyEmpty({ clock, lifecycle }: WorldState, thing: Thing): string {
  const { state, until, regrowth } = thing.record() ?? { id: "" };
  if (!thing.source.layer.isActive) return "is empty while its layer is switched off";
  if (state === "removed") return "was emptied for good";
  if (clock.time < thing.birth) return `will be planted at ${rounded(thing.birth)} s`;
  if (!thing.hasGround) return "has lost its ground";
  if (lifecycle.scheduledLook(thing) === NOTHING) {
    if (state === "vacated" && thing.source.movesOnRespawn())
      return "was harvested, and grows back elsewhere";
    const back = Math.max(until ?? 0, regrowth?.[1] ?? 0);
    if (back > clock.time) return `grows back at ${rounded(back)} s`;
    return state === undefined ? "is kept free for a respawn" : "was harvested, and does not grow back";
  }
  return lifecycle.isCovered(thing)
    ? "is under a blocker or a player's plant"
    : "waits for a player or an obstacle to leave";
}
