import { slotKey } from "../../scatter/placements/slot-id.js";
import type { Output } from "../../scatter/places/place-fitter.js";
import { noRejections } from "../../scatter/sites/rejection.js";
import type { Verdict } from "../../scatter/sites/rejection.js";
import type { Surroundings } from "../../scatter/sites/surroundings.js";
import type { Slot, SlotBatch, SlotSource } from "../../scatter/slots/slots.js";
import { Points } from "../land/points.js";
import { flipSpare } from "../land/seen-chunk.js";
import type { PlacementSource } from "../sources/source.js";
import type { Miss } from "../sources/watched-ground.js";
import type { Clearance } from "./clearance.js";
import { Neighbourhood } from "./neighbourhood.js";
import type { Openings } from "./openings.js";
import type { PlanContext, Stage } from "./plan-context.js";
import { COST } from "./plan-context.js";
import type { Plan } from "./plan.js";
import { addEmptyRow } from "./stander.js";

/** The size of a batch where slots are costly: the first points of a tile, or slots with children. */
const FEW_SLOTS = 8;
/** With `keepCount`, any slot could fill the count, so at least this many with no ground are tried again. */
const LEAST_OPEN = 8;
/** Only the children's counts of rejections are kept in their outputs. */
const UNUSED = noRejections();

/**
 * What is known of a slot before any ray. A "free" one is judged, and so is a "crowded" one, by the rules that come
 * before other layers. A "spent" one uses up a turn, and so do a "covered" one, in land that other slots have settled,
 * and an "outside" one, which may be planted if the area grows. An "ignored" one uses none. A "doubtful" one goes on a shortlist.
 */
type Mark = "free" | "crowded" | "spent" | "covered" | "outside" | "ignored" | "doubtful";

/** What one chunk's sampling is to do. */
export interface Task {
  readonly source: PlacementSource;
  readonly key: number;
  /** The turn to begin with, how many the waves have, and how many spare slots follow those. */
  readonly firstTurn: number;
  readonly cap: number;
  readonly spares: number;
  /** The index of the first new spare slot. */
  readonly firstSpare: number;
  readonly openings?: Openings;
  readonly clearance?: Clearance;
  /** Whether a slot outside the area uses up a turn, so that a chunk on the rim has the same density as any other. */
  readonly sharesRim: boolean;
  readonly isShortlist: boolean;
  /** Whether a slot is left out. */
  readonly isTaken?: (this: void, key: number) => boolean;
  /** Whether a slot keeps its row though the ground rejects it. */
  readonly isLost?: (this: void, key: number) => boolean;
  /** Slots to take before all others. Each uses up a turn. */
  readonly firstSlots?: readonly Slot[];
}

/** Adds a chunk's first valid slots to its plan, a batch at a time. */
export class Sampler implements Stage {
  /** The slots that had no land. */
  readonly open: number[] = [];
  /** How many slots the waves plant, seen ones included. */
  planted: number;
  private readonly stream: SlotSource;
  private readonly neighbourhood: Neighbourhood;
  private readonly outputs: Output[];
  /** Whether a slot's children or weights look at the neighbours. */
  private readonly looksAround: boolean;
  private readonly isScreened: boolean;
  private readonly firstCount: number;
  private readonly marks: Mark[] = [];
  private readonly crowders = new Map<string, number>();
  private readonly shortlist?: { readonly sure: Points; readonly doubtful: Points; unsure: number };
  /** Slots that were read and not judged yet. */
  private waiting: readonly Slot[];
  private turn: number;
  private judged = 0;
  private crowded = 0;
  private covered = 0;

  constructor(
    private readonly task: Task,
    private readonly plan: Plan,
  ) {
    const { source, key, openings } = task;
    const { rules } = source.layer;
    this.stream = source.edition.slotsIn(source.layout.figureOf(key));
    this.neighbourhood = new Neighbourhood(rules, source.neighbours, source.layout.boundsOf(key));
    this.looksAround =
      rules.children.length > 0 || [...rules.weights, ...rules.scaleBy].some(({ by }) => by === "near");
    this.isScreened =
      !this.neighbourhood.isEmpty() || (openings ?? task.isTaken) !== undefined || this.isOnRim();
    const { marks } = this;
    const around = this.looksAround ? this.neighbourhood.surroundings() : [];
    const own: Surroundings = {
      crowderAt: () => undefined,
      pointsOf: (layer, reach) => around[0].pointsOf(layer, reach),
      isCrowded: this.isScreened ? (_x, _z, index) => marks[index] !== "free" : undefined,
    };
    this.outputs = [plan, ...plan.children].map((each, member) => {
      if (member > 0) each.rejected = noRejections();
      return {
        table: each.table,
        rejected: each.rejected ?? UNUSED,
        surroundings: member === 0 ? own : around[member],
      };
    });
    this.waiting = task.firstSlots ?? [];
    this.firstCount = this.waiting.length;
    this.turn = task.firstTurn;
    this.planted = openings?.planted ?? 0;
    if (task.isShortlist) this.shortlist = { sure: new Points(), doubtful: new Points(), unsure: 0 };
  }

  advance(context: PlanContext): boolean {
    const { task, stream } = this;
    const { judge, fitter } = task.source.layer.tools.placer();
    const { batch } = judge;
    const left = task.cap + task.spares - this.turn;
    // Without `keepCount` nearly every slot uses a turn. With it, this is enough to finish at the rate so far.
    const likely = task.source.keepsCount
      ? Math.ceil((left * (this.judged + 4)) / (this.turn - task.firstTurn + 3))
      : left;
    const isCostly = fitter !== undefined || stream.isAmongHeads();
    batch.count = 0;
    for (const slot of this.waiting.slice(0, batch.capacity)) batch.add(slot);
    this.waiting = this.waiting.slice(batch.count);
    if (batch.count === 0) {
      const cost = stream.isAmongHeads() ? COST.head : COST.slot;
      context.spent +=
        cost * stream.read(batch, isCostly ? FEW_SLOTS : likely + (this.isScreened ? FEW_SLOTS : 0));
    }
    const read = batch.count;
    if (this.isScreened) batch.count = this.screen(context, batch, likely);
    const screened = batch.count;
    if (screened > 0) this.take(context);
    const isDone =
      this.turn >= task.cap + task.spares ||
      (screened === read && this.waiting.length === 0 && stream.isFinished());
    if (isDone) this.finish();
    else if (screened < read) {
      const rest: Slot[] = [];
      for (let index = screened; index < read; index++) rest.push(batch.at(index));
      this.waiting = [...rest, ...this.waiting];
    }
    return isDone;
  }

  /** Whether every turn went to land that other slots or chunks have settled. */
  isAllCovered(): boolean {
    return this.covered > 0 && this.covered === this.turn;
  }

  private isOnRim(): boolean {
    const { source, key } = this.task;
    return (
      !source.keepsCount &&
      source.area !== undefined &&
      source.area.cover(source.layout.boundsOf(key)) !== "all"
    );
  }

  /** Marks the first slots of a batch, until `wanted` of them may use a turn. Returns how many it marked. */
  private screen(context: PlanContext, batch: SlotBatch, wanted: number): number {
    const { marks } = this;
    const cost = COST.neighbour * this.neighbourhood.size();
    let usable = 0;
    for (let index = 0; index < batch.count; index++) {
      const mark = usable < wanted ? this.markOf(context, batch, index, this.turn + usable) : "unknown";
      if (mark === "unknown") return index;
      // It is paid for only now, so that a small budget goes to the chunk that this slot waits for.
      context.spent += cost;
      marks[index] = mark;
      if (mark === "free" || usesTurn(mark)) usable++;
    }
    return batch.count;
  }

  private markOf(context: PlanContext, batch: SlotBatch, index: number, turn: number): Mark | "unknown" {
    const { task, neighbourhood } = this;
    const { source, openings, isTaken, cap } = task;
    const x = batch.xs[index];
    const z = batch.zs[index];
    if ((openings ?? isTaken) !== undefined) {
      const key = keyIn(batch, index);
      if (openings?.uses(key) === true)
        return openings.isAppending || openings.isSpare(key) || turn >= cap ? "ignored" : "spent";
      if (turn >= this.firstCount && isTaken?.(key) === true) return "ignored";
    }
    if (!source.keepsCount && source.area?.contains(x, z) === false)
      return task.sharesRim ? "outside" : "ignored";
    if (
      (turn < cap || openings?.seen === undefined) &&
      openings?.isCovered(x, z, turn < cap ? turn : turn - cap) === true
    )
      return "covered";
    const space = neighbourhood.spaceAt(context, x, z, task.isShortlist);
    if (space === "crowded") this.noteCrowder(neighbourhood.crowder);
    return space === "free" && this.looksAround && !neighbourhood.settle(context, x, z) ? "unknown" : space;
  }

  /** Judges the batch, and gives turns and rows to its slots. */
  private take(context: PlanContext): void {
    const { task, plan, marks, outputs } = this;
    const { source, cap, spares } = task;
    const { tools } = source.layer;
    const placer = tools.placer();
    const { judge, pose, fitter } = placer;
    const { batch, chosen, verdicts } = judge;
    const misses: Miss[] = [];
    const childSlotsBefore = fitter?.judged ?? 0;
    const mustConfirm = placer.needsConfirmation();
    const isPlain =
      (task.openings ?? task.clearance ?? task.isLost ?? this.shortlist) === undefined && !mustConfirm;
    tools.ground?.watch(source.rayReach > 0 ? misses : undefined);
    judge.judge(outputs[0].surroundings);
    plan.table.reserve(Math.min(batch.count, cap + spares - this.turn));
    // Slots without children are posed in one batch, since interpreters pay for each call.
    let unposed = 0;
    for (let index = 0; index < batch.count && this.turn < cap + spares; index++) {
      const mark = this.isScreened ? marks[index] : "free";
      if (mark !== "free" && mark !== "crowded") {
        this.pass(mark, batch, index);
        continue;
      }
      const verdict = isPlain || verdicts[index] !== "valid" ? verdicts[index] : this.confirm(index);
      const isLost = verdict !== "valid" && task.isLost?.(keyIn(batch, index)) === true;
      if (verdict !== "valid" && !isLost) {
        this.reject(verdict, batch, index, misses);
        continue;
      }
      const turn = this.turn < cap ? this.turn : flipSpare(task.firstSpare + this.turn - cap);
      if (!isLost) {
        chosen[unposed] = index;
        unposed++;
      }
      if (isLost || fitter !== undefined) {
        if (unposed > 0) pose(plan.table, unposed);
        unposed = 0;
        if (isLost) addEmptyRow(source, plan, batch.at(index), source.layer.rules.common.rayHeight, "lost");
        plan.giveTurn(turn);
      } else {
        plan.newRows.push(plan.turns.length);
        plan.turns.push(turn);
      }
      if (this.turn < cap) this.planted++;
      this.turn++;
    }
    if (unposed > 0) pose(plan.table, unposed);
    this.judged += batch.count;
    context.spent += 1 + (batch.count + (fitter?.judged ?? 0) - childSlotsBefore) * COST.judged;
  }

  private pass(mark: Mark, batch: SlotBatch, index: number): void {
    const { shortlist } = this;
    if (mark === "outside" && this.turn < this.task.cap) this.open.push(keyIn(batch, index));
    if (mark === "covered") this.covered++;
    if (usesTurn(mark)) this.turn++;
    if (mark !== "doubtful" || shortlist === undefined) return;
    shortlist.doubtful.add(batch.xs[index], batch.zs[index]);
    shortlist.unsure++;
  }

  /** The verdict on a slot that the built-in rules have passed. If it is valid, its children have their rows. */
  private confirm(index: number): Verdict | "settled" {
    const { task, outputs, shortlist, turn } = this;
    const { source, openings, clearance } = task;
    const placer = source.layer.tools.placer();
    const { batch } = placer.judge;
    const x = batch.xs[index];
    const z = batch.zs[index];
    const counts = outputs.length > 1 ? outputs.map(({ table }) => table.count) : [];
    const verdict = placer.confirm(index, outputs);
    if (verdict !== "valid") return verdict;
    const isWelcome =
      turn >= task.cap ||
      openings === undefined ||
      openings.admits(keyIn(batch, index), x, z, turn, this.planted);
    let obstacle = isWelcome ? clearance?.obstacleAt(0, x, z) : undefined;
    source.children.forEach((child, at) => {
      const { table } = outputs[at + 1];
      for (let row = counts[at + 1]; isWelcome && row < table.count; row++)
        obstacle ??= clearance?.obstacleAt(at + 1, child.eastOf(table, row), child.northOf(table, row));
    });
    if (isWelcome && obstacle === undefined) {
      // Each doubtful slot before this one may have used a turn.
      if (shortlist !== undefined)
        (turn + shortlist.unsure < task.cap + task.spares ? shortlist.sure : shortlist.doubtful).add(x, z);
      return "valid";
    }
    for (let member = 1; member < outputs.length; member++) outputs[member].table.truncate(counts[member]);
    if (obstacle !== undefined) this.noteCrowder(obstacle.rules.name);
    return obstacle === undefined ? "settled" : "otherLayer";
  }

  private reject(
    verdict: Exclude<Verdict, "valid"> | "settled",
    batch: SlotBatch,
    index: number,
    misses: readonly Miss[],
  ): void {
    const { task, plan } = this;
    if (verdict !== "settled") {
      plan.rejected ??= noRejections();
      plan.rejected[verdict]++;
    }
    if (verdict === "noGround" || misses.length > 0) this.leaveOpen(verdict, batch, index, misses);
    const isShared =
      verdict === "settled"
        ? task.openings?.isAppending === false
        : !task.source.keepsCount && verdict !== "otherLayer";
    if (isShared || this.turn < this.firstCount) this.turn++;
  }

  /** Keeps a rejected slot open if the cause may be ground that has not arrived. */
  private leaveOpen(
    verdict: Verdict | "settled",
    batch: SlotBatch,
    index: number,
    misses: readonly Miss[],
  ): void {
    const { plan, open } = this;
    const { source, openings, cap } = this.task;
    const { rules } = source.layer;
    const [x, z] = [batch.xs[index], batch.zs[index]];
    const isNear = (miss: Miss): boolean =>
      Math.max(Math.abs(miss.x - x), Math.abs(miss.z - z)) <= source.rayReach + 1e-6;
    const mayNeedGround = verdict === "uneven" || verdict === "weight" || verdict === "children";
    const miss =
      verdict === "noGround"
        ? { layerMask: rules.layerMask, x, top: rules.common.rayHeight, z }
        : mayNeedGround
          ? misses.find((each) => isNear(each))
          : undefined;
    if (
      miss !== undefined &&
      this.turn < cap &&
      open.length < Math.max(cap, LEAST_OPEN) &&
      openings?.admits(keyIn(batch, index), x, z, this.turn, this.planted) !== false
    ) {
      open.push(keyIn(batch, index));
      plan.misses.push(miss);
    }
  }

  private noteCrowder(layer: string): void {
    this.crowded++;
    this.crowders.set(layer, (this.crowders.get(layer) ?? 0) + 1);
  }

  private finish(): void {
    const { plan, task, shortlist, turn, crowded } = this;
    plan.turnCount = Math.max(plan.turnCount, Math.min(turn, task.cap));
    // A chunk that has its full count has no turn left for more land.
    if (task.source.keepsCount && turn >= task.cap && task.openings?.isAppending !== false) {
      this.open.length = 0;
      plan.misses.length = 0;
    }
    if (turn < task.cap && crowded > 0)
      plan.crowding = { turns: turn, shortfall: Math.min(task.cap - turn, crowded), byLayer: this.crowders };
    if (shortlist !== undefined && shortlist.unsure > 0)
      plan.view = { sure: shortlist.sure, doubtful: shortlist.doubtful };
  }
}

function usesTurn(mark: Mark): boolean {
  return mark === "spent" || mark === "covered" || mark === "outside";
}

function keyIn({ tiles, ranks }: SlotBatch, index: number): number {
  return slotKey(tiles[index].column, tiles[index].row, ranks[index]);
}
