import { NumberSet } from "#platform";
import type { Figure } from "../../core/figures.js";
import { sortBy } from "../../core/sort.js";
import type { Vector3 } from "../../core/values.js";
import { PlacementTable } from "../../scatter/placements/placement-table.js";
import { outputsOf } from "../../scatter/places/placer.js";
import type { Output } from "../../scatter/places/place-fitter.js";
import { noRejections } from "../../scatter/sites/rejection.js";
import { slotKey } from "../../scatter/placements/slot-id.js";
import type { SlotSource } from "../../scatter/slots/slots.js";
import { findFootings, findHeld, hasHeights, knownFooting, positionAt } from "./footing.js";
import type { PlanOf } from "./neighbourhood.js";
import { Neighbourhood } from "./neighbourhood.js";
import { Plan } from "./plan.js";
import type { Parentage, PlacementSource } from "../sources/source.js";

// In units of one slot looked at, so that a budget takes much the same time whatever it is spent on.
const COST = { start: 60, head: 12, slot: 1, judged: 3 } as const;
/** The size of a batch where slots are costly: the first points of a tile, or slots with children. */
const FEW_SLOTS = 8;

/** Stands in for a chunk's records, while a change of ground is being reviewed and is not recorded yet. */
export interface PlanOverrides {
  /** The slots that keep their rows whatever the ground says. */
  readonly kept: NumberSet;
  /** The slots that come first, in this order. */
  readonly order?: readonly number[];
}

/** A plan that is being filled. */
interface Work {
  readonly plan: Plan;
  readonly stream: SlotSource;
  /** One for each of the layer's family. Only the children's tables are used. */
  readonly outputs: readonly Output[];
  /** Set if some of the stream's slots may lie outside it. */
  readonly area: Figure | undefined;
  readonly kept: NumberSet | undefined;
  readonly recordedOrder: readonly number[];
  readonly recordedKeys: NumberSet | undefined;
  judged: number;
}

/** Makes a chunk's plan, a piece at a time: the slots that have a recorded turn, and then its first valid ones. */
export class Planner {
  /** Undefined until it is finished. */
  result?: Plan;
  private readonly wanted: number;
  private neighbourhood?: Neighbourhood;
  private work?: Work;

  constructor(
    private readonly source: PlacementSource,
    private readonly chunk: number,
    private readonly planOf: PlanOf,
    private readonly overrides?: PlanOverrides,
  ) {
    this.wanted = source.slotsWantedIn(chunk);
  }

  /** Does one small piece of the work, and returns its cost. */
  advance(): number {
    if (this.wanted === 0) {
      this.result = this.newPlan();
      return 1;
    }
    const { source, neighbourhood } = this;
    if (source.parentage !== undefined) return this.inherit(source.parentage);
    if (neighbourhood === undefined) {
      this.neighbourhood = new Neighbourhood(source.layer, source.neighbours, [
        source.layout.boundsOf(this.chunk),
      ]);
      return 1 + 2 * this.neighbourhood.pending.length;
    }
    if (neighbourhood.pending.length > 0) return neighbourhood.gather(this.planOf);
    if (this.work !== undefined) return this.sample(this.work);
    this.work = this.begin(neighbourhood);
    return COST.start;
  }

  /** A child layer's plan is made as part of its top layer's, so it is taken from there. */
  private inherit({ source, member }: Parentage): number {
    const plan = this.planOf(source, this.chunk);
    if (typeof plan === "number") return plan;
    this.result = plan.children[member - 1];
    return 1;
  }

  /**
   * Starts a plan with no slots. It casts rays under two sorts of fixed row: those whose footing is unknown, to find
   * it, and those that lost their ground, to see whether that is back.
   */
  private newPlan(): Plan {
    const { source, chunk } = this;
    const { layer, fixed } = source;
    const plan = new Plan(new PlacementTable(layer.rules.name, source.lattice.generation, layer.variants));
    const lost: { readonly key: number; readonly point: Vector3 }[] = [];
    const loose: { readonly key: number; readonly point: Vector3; readonly isLost: boolean }[] = [];
    const hasLosses = source.changes.planRecordCount > 0;
    for (const row of hasLosses || hasHeights(layer) ? source.fixedRowsIn(chunk) : []) {
      if (!hasLosses && !source.isPlacedByHand(row)) continue;
      const key = fixed.keyAt(row);
      const record = source.changes.get(chunk, key);
      const footing = knownFooting(source, row, record);
      const isLost = record?.lostAt !== undefined;
      const [x, y, z] = positionAt(fixed, row);
      if (footing === undefined) loose.push({ key, point: [x, y, z], isLost });
      else if (isLost) lost.push({ key, point: [x, footing, z] });
    }
    if (lost.length + loose.length === 0) return plan;
    const held = findHeld(
      layer,
      lost.map(({ point }) => point),
    );
    const footings = findFootings(
      layer,
      loose.map(({ point }) => point),
    );
    lost.forEach(({ key }, index) => plan.setSuited(key, held.has(index)));
    loose.forEach(({ key, isLost }, index) => {
      const footing = footings.get(index);
      if (footing !== undefined) plan.setFooting(key, footing);
      else if (isLost) plan.setSuited(key, false);
    });
    return plan;
  }

  private begin({ surroundings }: Neighbourhood): Work {
    const { source, chunk, overrides } = this;
    const entries = source.changes.planRecordCount === 0 ? [] : source.changes.entriesIn(chunk);
    const slots = entries.filter(({ key }) => key >= 0 && !source.isTaken(key));
    const inKeyOrder = sortBy(
      slots.filter(({ record }) => record.turn !== undefined),
      ({ key }) => key,
    );
    const recordedOrder =
      overrides?.order ?? sortBy(inKeyOrder, ({ record }) => record.turn ?? 0).map(({ key }) => key);
    const lost = slots.filter(({ record }) => record.lostAt !== undefined).map(({ key }) => key);
    const outputs = outputsOf(source.layer.rules, source.lattice.generation, surroundings);
    const plan = this.newPlan();
    for (const { table, rejected } of outputs.slice(1)) plan.addChildren(table, rejected);
    const figure = source.layout.figureOf(chunk);
    const lattice = source.slots();
    return {
      plan,
      stream: lattice.inChunk?.(figure) ?? lattice.readerOf(figure),
      outputs,
      area: source.area?.cover(figure.bounds) === "all" ? undefined : source.area,
      kept: overrides?.kept ?? setOf(lost),
      recordedOrder,
      recordedKeys: setOf(recordedOrder),
      judged: 0,
    };
  }

  private sample(work: Work): number {
    const { source, wanted } = this;
    const { plan, stream, outputs, area, kept, recordedOrder, recordedKeys } = work;
    const { table, order, turns } = plan;
    const placer = source.placer();
    const { judge, pose } = placer;
    const { batch } = judge;
    const isAmongRecorded = order.length < recordedOrder.length;
    const isAmongHeads = stream.isAmongHeads();
    // If the ground or a filter throws below, the next try starts over and skips no slot.
    this.work = undefined;
    let seen = 0;
    if (isAmongRecorded) {
      batch.count = 0;
      for (const key of recordedOrder.slice(order.length, order.length + batch.capacity))
        batch.add(source.slotOf(key));
    } else {
      // Enough to finish at the rate so far, so that a chunk casts few surplus rays in few batches.
      const likely = Math.ceil(((wanted - order.length) * (work.judged + 4)) / (order.length + 3));
      seen = stream.read(batch, isAmongHeads || placer.fitter !== undefined ? FEW_SLOTS : likely + FEW_SLOTS);
    }
    work.judged += batch.count;
    const childSlotsBefore = placer.fitter?.judged ?? 0;
    judge.judge(outputs[0].surroundings);
    table.reserve(Math.min(batch.count, wanted - table.count));
    const { tiles, ranks, count } = batch;
    const { chosen, verdicts } = judge;
    const mustConfirm = placer.needsConfirmation();
    // Slots without children are posed in one batch, since interpreters pay for each call.
    let unposed = 0;
    for (let index = 0; index < count && order.length < wanted; index++) {
      const key = slotKey(tiles[index].column, tiles[index].row, ranks[index]);
      if (!isAmongRecorded && (source.isTaken(key) || (recordedKeys !== undefined && recordedKeys.has(key))))
        continue;
      // A chunk that the area only partly covers gets its share of the turns, and so the same density.
      if (area !== undefined && !area.contains(batch.xs[index], batch.zs[index])) {
        order.push(key);
        continue;
      }
      const verdict = mustConfirm ? placer.confirm(index, outputs) : verdicts[index];
      // A slot that lost its ground keeps its turn, or every later one would be born earlier.
      const hasRow = verdict === "valid" || (kept !== undefined && kept.has(key));
      if (verdict === "valid" && placer.fitter === undefined) {
        chosen[unposed] = index;
        unposed++;
        turns.push(order.length);
      } else if (hasRow) {
        if (unposed > 0) pose(table, unposed);
        unposed = 0;
        chosen[0] = index;
        pose(table, 1, verdict !== "valid");
        plan.giveTurn(order.length);
      }
      if (verdict !== "valid") {
        if (hasRow) plan.setSuited(key, false);
        plan.rejected ??= noRejections();
        plan.rejected[verdict]++;
      }
      if (hasRow || isAmongRecorded || (!source.keepsCount && verdict !== "otherLayer")) order.push(key);
    }
    if (unposed > 0) pose(table, unposed);
    if (order.length === wanted || stream.isFinished()) this.result = plan;
    else this.work = work;
    const judged = batch.count + (placer.fitter?.judged ?? 0) - childSlotsBefore;
    return 1 + seen * (isAmongHeads ? COST.head : COST.slot) + judged * COST.judged;
  }
}

function setOf(keys: readonly number[]): NumberSet | undefined {
  if (keys.length === 0) return undefined;
  const set = new NumberSet();
  for (const key of keys) set.add(key);
  return set;
}
