// What the game does to a world. Each works out the records that follow, and commits them.
import { combine, drawWhole } from "../../core/hash.js";
import { badValue } from "../../core/input-error.js";
import { LIMITS } from "../../core/limits.js";
import type { Shape } from "../../core/shapes.js";
import { squareAround } from "../../core/bounds.js";
import { sortBy } from "../../core/sort.js";
import { alternatives } from "../../core/text.js";
import { familyOf } from "../../scatter/rules/rules.js";
import { variantThresholds } from "../../scatter/sites/poser.js";
import { withHealth } from "../changes/recovery.js";
import { commit, commitRecords } from "../state/commit.js";
import { MOST_PLANTS_EVER } from "../changes/read-change.js";
import type { ThingRecord } from "../changes/record.js";
import { amended, copyOf, coverageOf } from "../changes/record.js";
import { FixedSource } from "../sources/fixed-source.js";
import { isSpareTurn } from "../land/seen-chunk.js";
import { findFootings } from "../plans/footing.js";
import type { Plan } from "../plans/plan.js";
import { keepAnimals, recordedPosition } from "../state/keep-animals.js";
import type { WorldState } from "../state/world-state.js";
import { hashOfMoment, returnTime } from "../changes/calendar.js";
import type { Found } from "../state/lookup.js";
import { lookUp } from "../state/lookup.js";
import type { Thing } from "../chunks/thing.js";
import { GROWN, isRemains, NOTHING } from "../chunks/thing.js";
import type { BlockOptions, Seedling } from "./arguments.js";

/** Less than this share of a blow is left only by rounding, as when ten blows of 0.1 meet a health of 1. */
const ROUNDING = 1e-6;

/** The record of a slot on which a new life begins, or none ever will. Only what describes the slot is kept. */
function newLifeRecord(thing: Thing, life: Partial<ThingRecord>): ThingRecord {
  const { plant, turn, footing, lostAt }: Partial<ThingRecord> = thing.record() ?? {};
  const isFixed = thing.source instanceof FixedSource;
  const ground = { lostAt: thing.hasGround ? undefined : lostAt, footing: isFixed ? footing : undefined };
  return copyOf({ id: thing.id(), plant, turn, ...ground, ...life });
}

export function harvest(state: WorldState, id: string): boolean {
  const found = lookUp(state, id);
  if (found?.look !== GROWN) return false;
  commitHarvest(state, found);
  return true;
}

function commitHarvest(state: WorldState, { thing, chunk, isUnverified }: Found): void {
  const { source } = thing;
  const { rules } = source.layer;
  const id = thing.id();
  const since = state.clock.time;
  const usual = returnTime(state.seed, id, since, rules);
  const until = source.refills() ? chunk.refillTime(since, usual ?? since) : usual;
  const successor = source.movesOnRespawn() && !isUnverified ? freeSlotBeside(state, thing) : undefined;
  const old = thing.record();
  const hasRemains = rules.stages.some(({ from }) => from === 0);
  const fellAt = hasRemains ? recordedPosition(thing.roamedTo(old, GROWN)) : undefined;
  const hasMoved = thing.isSpare || (isUnverified && (old?.state === "arriving" || old?.hasMoved === true));
  const leavesNothing = until === undefined && !hasRemains;
  let records: ThingRecord[];
  if (successor !== undefined)
    records = [
      newLifeRecord(thing, { state: "vacated", since, until, fellAt }),
      newLifeRecord(successor, { state: "arriving", since, until }),
    ];
  else if (leavesNothing && old?.plant !== undefined) records = [{ id }];
  else records = [newLifeRecord(thing, { state: "harvested", since, until, hasMoved, fellAt })];
  commitRecords(state, "harvested", records);
}

/** A slot of the same chunk that is empty, unblocked, on suitable ground, and that no wave will plant. */
function freeSlotBeside(state: WorldState, harvested: Thing): Thing | undefined {
  const { lifecycle } = state;
  const chunk = state.chunkOf(harvested);
  const free: Thing[] = [];
  const { table, turns } = chunk.plan as Plan;
  for (let entry = 0; entry < table.count; entry++) {
    const record = chunk.source.changes.get(chunk.key, table.keyAt(entry));
    if (record?.state === undefined ? !isSpareTurn(turns[entry]) : record.state !== "vacated") continue;
    const thing = chunk.thingAt(entry);
    const isUsable = thing.hasGround && thing.birth <= state.clock.time;
    if (isUsable && lifecycle.scheduledLook(thing) === NOTHING && !lifecycle.isCovered(thing))
      free.push(thing);
  }
  const hash = combine(hashOfMoment(state.seed, harvested.id(), state.clock.time), 1);
  // The order of a plan's rows depends on how the chunk came to be planned, and that of their turns does not.
  const inTurn = sortBy(free, ({ row }) =>
    isSpareTurn(turns[row]) ? LIMITS.placements - turns[row] : turns[row],
  );
  return free.length === 0 ? undefined : inTurn[drawWhole(hash, 0, free.length - 1)];
}

export function damage(state: WorldState, id: string, amount: number): number | undefined {
  const found = lookUp(state, id);
  if (found?.look !== GROWN) return undefined;
  const record = found.thing.record();
  const health = found.thing.healthBy(record) - amount;
  if (health <= amount * ROUNDING) {
    commitHarvest(state, found);
    return 0;
  }
  const damaged = withHealth(record ?? { id }, health, state.clock.time, found.thing.source.layer.rules);
  if (amount > 0) commitRecords(state, "damaged", [damaged]);
  return health;
}

export function setData(state: WorldState, id: string, data: string | undefined): boolean {
  const found = lookUp(state, id);
  if (found === undefined || found.look === NOTHING) return false;
  if (isRemains(found.look, found.thing.source.layer.rules.stages)) return false;
  const record = found.thing.record();
  if (record?.data !== data) commitRecords(state, "data", [amended(record ?? { id }, ["data"], { data })]);
  return true;
}

export function remove(state: WorldState, id: string): boolean {
  const found = lookUp(state, id);
  const old = found?.thing.record();
  if (found === undefined || old?.state === "removed") return false;
  const removed = newLifeRecord(found.thing, { state: "removed", since: state.clock.time });
  commitRecords(state, "removed", [old?.plant === undefined ? removed : { id }]);
  return true;
}

export function block(state: WorldState, id: string, area: readonly Shape[], { layers }: BlockOptions): void {
  const families =
    layers === undefined
      ? undefined
      : state.readLayers(layers, "layers").flatMap(({ rules }) => familyOf(rules));
  keepAnimals(state);
  const names = families === undefined ? undefined : [...new Set(families.map(({ name }) => name))];
  const coverage = coverageOf(area, { layers: names, owner: state.actingPeer });
  commit(state, { type: "blocker", time: state.clock.time, id, ...coverage });
}

export function unblock(state: WorldState, id: string): void {
  if (state.blockers.get(id) !== undefined) commit(state, { type: "blocker", time: state.clock.time, id });
}

export function setLayerActive(state: WorldState, name: unknown, isActive: boolean): void {
  keepAnimals(state);
  for (const { name: layer } of familyOf(state.readLayer(name, "name").rules)) {
    if (state.layerNamed(layer)?.isActive !== isActive)
      commit(state, { type: "layer", time: state.clock.time, layer, isActive });
  }
}

export function plant(state: WorldState, seedling: Seedling): string {
  const { time } = state.clock;
  const { position, rotation = [0, 0, 0, 1], scale = 1, growSeconds: seconds } = seedling;
  const layer = state.readLayer(seedling.layer, "layer");
  const { rules } = layer;
  const { count } = state.playerPlants;
  if (count >= MOST_PLANTS_EVER)
    throw badValue("The number of plants ever planted", count, "No id is left for another.");
  const id = `${rules.name}:planted:${count + 1}`;
  const draw = combine(hashOfMoment(state.seed, id, time), 1);
  const drawn = variantThresholds(rules.variants.map(({ weight }) => weight)).findIndex(
    (limit) => draw < limit,
  );
  const variant = seedling.variant ?? layer.variants[drawn];
  if (!layer.variants.includes(variant))
    throw badValue("variant", variant, `Use ${alternatives(layer.variants)}.`);

  const [x, , z] = rules.common.frame.mapped(position);
  const isReady = state.chunks.readiness.isReadyAt(x, z);
  const footings = findFootings(layer, isReady ? [position] : []);
  let record = copyOf({
    id,
    plant: { layer: rules.name, variant, position, rotation, scale },
    footing: footings.get(0),
  });
  const firstStage = rules.stages.find(({ from }) => from > 0);
  const usual = firstStage === undefined ? undefined : returnTime(state.seed, id, time, rules);
  const until = seconds === undefined ? (usual ?? time) : time + seconds;
  if (until > time) {
    // It starts at its first stage, and not in the time that remains or bare ground would take.
    const share = firstStage?.from ?? 0;
    const since = time - ((until - time) * share) / (1 - share) - (share > 0 ? 1e-4 : 0);
    record = amended(record, [], { state: "arriving", since, until });
  }
  const sources = state.sources.filter(({ bodies }) => bodies.size > 0);
  const box = squareAround(x, z, rules.radius);
  for (const source of sources)
    for (const chunk of state.chunks.touching(source, box)) keepAnimals(state, chunk);
  commitRecords(state, "planted", [record]);
  return id;
}
