import { distanceTo } from "../core/bounds.js";
import { checkRules } from "../scatter/check-scatter.js";
import type { Age } from "../scatter/check-spacing.js";
import { AGE, checkSpacing } from "../scatter/check-spacing.js";
import { NO_SURFACE } from "../core/ground.js";
import { isTurned } from "../scatter/rules/rules.js";
import { probeFor } from "../scatter/sites/stances.js";
import { isOlder } from "./land/seen-chunk.js";
import { findFootings } from "./plans/footing.js";
import { FixedSource } from "./sources/fixed-source.js";
import { KeptSource } from "./sources/kept-source.js";
import type { Chunk } from "./chunks/chunk.js";
import { findObstacles } from "./life/obstacles.js";
import type { Plant, Thing } from "./chunks/thing.js";
import { GROWN, NOTHING } from "./chunks/thing.js";
import { allShown } from "./queries.js";
import type { WorldState } from "./state/world-state.js";

/** Whether today's rules chose a thing. One that was seen under other rules answers to those. */
function isByTodaysRules({ source, chunk }: Thing): boolean {
  const stamp = source.seenAt(chunk)?.stamp;
  return (
    source.index === source.layer.index &&
    (stamp === undefined ||
      (stamp.rules === source.layer.stamp().rules && !isOlder(stamp, source.layer.stamp())))
  );
}

function ageOf(thing: Thing): Age {
  if (!isByTodaysRules(thing)) return AGE.older;
  // Only a chunk from a save has its growth recorded.
  return thing.source.seenAt(thing.chunk)?.growth === undefined ? AGE.fresh : AGE.saved;
}

/** Whether the ground that a ray from the top finds is not the one that a seen thing stands on. */
function isUnderRoof(thing: Thing): boolean {
  const { ground, rules } = thing.source.layer;
  const probe = probeFor(rules, ground, 1);
  if (probe === undefined || rules.isSpatial || thing.source.seenAt(thing.chunk) === undefined) return false;
  probe.aim(0, thing.east, rules.common.rayHeight, thing.north);
  probe.cast(1);
  if (probe.hits[0] === NO_SURFACE || probe.hits[1] <= thing.height() + rules.sink + 0.01) return false;
  return findFootings(thing.source.layer, [thing.shownPlant().position]).size > 0;
}

/** The body of `checkWorld`. */
export function checkState(state: WorldState): string[] {
  const { layers, sources } = state;
  const shown = allShown(state);
  const sampled = shown.filter(
    (thing) =>
      thing.key >= 0 && thing.roamedTo() === undefined && !thing.source.layer.editedIds.has(thing.id()),
  );
  const ages = new Map(sampled.map((thing): [string, Age] => [thing.id(), ageOf(thing)]));
  const problems = checkSpacing(
    layers.map(({ rules }) => rules),
    sampled.map((thing) => thing.shownPlant()),
    (id) => ages.get(id) ?? AGE.fresh,
  );
  const report = (lines: readonly string[]): void => lines.forEach((line) => problems.push(line));
  if (new Set(shown.map((thing) => thing.id())).size < shown.length) problems.push("Two plants share an id.");
  for (const source of sources) {
    const members = sampled.filter((thing) => thing.source === source && ages.get(thing.id()) !== AGE.older);
    const isBaked = (thing: Thing): boolean =>
      source instanceof FixedSource && source.fixedRowOf(thing.key) !== undefined;
    // A baked thing stays where it is on ground that has moved only a little.
    const isInTheOpen = members.map(
      (thing) => !(isBaked(thing) && thing.record()?.footing !== undefined) && !isUnderRoof(thing),
    );
    const { rules, ground, tools } = source.layer;
    const plantsWhere = (isOpen: boolean): Plant[] =>
      members.filter((_, index) => isInTheOpen[index] === isOpen).map((thing) => thing.shownPlant());
    report(checkRules(rules, plantsWhere(true), ground));
    report(checkRules(rules, plantsWhere(false)));
    for (const thing of members.filter((each, index) => isInTheOpen[index] && !isBaked(each))) {
      if (rules.isSpatial) continue;
      const verdict = tools.verdictOn(source.edition.slotOf(thing.key));
      if (verdict !== "valid") problems.push(`${thing.id()} breaks its layer's rule "${verdict}".`);
    }
    for (const chunk of state.chunks.of(source).values()) report(checkChunk(state, chunk));
  }
  return problems;
}

function checkChunk({ clock, lifecycle, blueprint }: WorldState, chunk: Chunk): string[] {
  const { source, key, bounds } = chunk;
  const things = chunk.loadedThings();
  const wakeful = new Set(chunk.wakefulThings());
  const problems: string[] = [];
  const { obstacleMask } = blueprint.settings;
  const grown = things.filter(({ shown }) => shown === GROWN).length;
  const cap =
    source.cap * source.thingsPerSlot + (source instanceof FixedSource ? source.fixedRowsIn(key).length : 0);
  if (grown > cap && !source.countsBySurface() && isByTodaysRules(things[0]))
    problems.push(`A chunk of "${source.layer.rules.name}" has ${grown} plants, over its cap of ${cap}.`);
  const obstacles = findObstacles(obstacleMask === 0 ? undefined : blueprint.ground, obstacleMask, things);
  things.forEach((thing, index) => {
    // The object of a thing at rest takes it for granted that it was born and has ground.
    const due = lifecycle.scheduledLook(wakeful.has(thing) ? thing : chunk.newThing(index));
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
      source instanceof FixedSource ||
      (source.parentage === undefined && !(source instanceof KeptSource) && !isTurned(source.layer.rules))
        ? source.layout.keyAt(thing.east, thing.north, thing.height()) === key
        : distanceTo(bounds, thing.east, thing.north, thing.lift()) === 0;
    if (!isInside) fault("is outside its chunk");
    if (lifecycle.isCovered(thing)) fault("stands under a blocker");
    if (thing.shown === GROWN && obstacles[index] !== 0 && lifecycle.mindsObstacles(thing))
      fault("stands in an obstacle");
    if (thing.shown !== due && (isSettled || thing.shown === GROWN)) fault("stands before its time");
  });
  return problems;
}
