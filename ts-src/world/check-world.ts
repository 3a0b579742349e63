import { distanceTo } from "../core/shapes.js";
import { checkRules } from "../scatter/check-scatter.js";
import { checkSpacing } from "../scatter/check-spacing.js";
import { parseSlotId } from "../scatter/placements/slot-id.js";
import type { Chunk } from "./chunks/chunk.js";
import { findObstacles } from "./life/obstacles.js";
import type { Thing } from "./chunks/thing.js";
import { GROWN, NOTHING } from "./chunks/thing.js";
import { allShown } from "./queries.js";
import type { WorldState } from "./state/world-state.js";

/** The body of `checkWorld`. */
export function checkState(state: WorldState): string[] {
  const { layers, sources, blueprint } = state;
  const shown = allShown(state);
  const edited = new Set((blueprint.baked?.settings.edits ?? []).map(({ id }) => id));
  const sampled = shown.filter((thing) => parseSlotId(thing.id()) !== undefined && !edited.has(thing.id()));
  const problems = checkSpacing(
    layers.map(({ rules }) => rules),
    sampled.map((thing) => thing.shownPlant()),
  );
  const report = (lines: readonly string[]): void => lines.forEach((line) => problems.push(line));
  if (new Set(shown.map((thing) => thing.id())).size < shown.length) problems.push("Two plants share an id.");
  for (const source of sources) {
    const members = sampled.filter((thing) => thing.source === source);
    // A baked thing stays where it is on ground that has moved only a little.
    const isFooted = (thing: Thing): boolean =>
      thing.table !== source.fixed || thing.record()?.footing === undefined;
    const { rules, ground } = source.layer;
    report(
      checkRules(
        rules,
        members.filter((thing) => isFooted(thing)).map((thing) => thing.shownPlant()),
        ground,
      ),
    );
    report(
      checkRules(
        rules,
        members.filter((thing) => !isFooted(thing)).map((thing) => thing.shownPlant()),
      ),
    );
    for (const thing of members.filter(({ table }) => table !== source.fixed)) {
      const verdict = source.verdictOn(thing.key);
      if (verdict !== "valid") problems.push(`${thing.id()} breaks its layer's rule "${verdict}".`);
    }
    for (const chunk of state.chunks.of(source).values()) report(checkChunk(state, chunk));
  }
  return problems;
}

function checkChunk(
  { clock, lifecycle, blueprint }: WorldState,
  { source, key, bounds, things }: Chunk,
): string[] {
  const problems: string[] = [];
  const { obstacleMask } = blueprint.settings;
  const grown = things.filter(({ shown }) => shown === GROWN).length;
  const cap = source.cap * source.thingsPerSlot + source.fixedRowsIn(key).length;
  if (grown > cap)
    problems.push(`A chunk of "${source.layer.rules.name}" has ${grown} plants, over its cap of ${cap}.`);
  const obstacles = findObstacles(obstacleMask === 0 ? undefined : blueprint.ground, obstacleMask, things);
  things.forEach((thing, index) => {
    const due = lifecycle.scheduledLook(thing);
    const isSettled = thing.priority > clock.time && !lifecycle.held.has(thing);
    const fault = (text: string): number => problems.push(`${thing.id()} ${text}.`);
    if (thing.shown === NOTHING) {
      // One that an obstacle kept away waits for its next try.
      const isWaiting = obstacleMask !== 0 && thing.priority < Infinity;
      if (due !== NOTHING && isSettled && !isWaiting && !lifecycle.isCovered(thing))
        fault("is due and does not show");
      return;
    }
    // A child belongs to the chunk of its place's centre.
    const isInside =
      source.parentage === undefined
        ? source.layout.keyAt(thing.east, thing.north) === key
        : distanceTo(bounds, thing.east, thing.north) === 0;
    if (!isInside) fault("is outside its chunk");
    if (lifecycle.isCovered(thing)) fault("stands under a blocker");
    if (thing.shown === GROWN && obstacles[index] !== 0) fault("stands in an obstacle");
    if (thing.shown !== due && (isSettled || thing.shown === GROWN)) fault("stands before its time");
  });
  return problems;
}
