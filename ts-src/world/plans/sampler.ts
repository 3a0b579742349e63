import { slotKey } from "../../scatter/placements/slot-id.js";
import type { Output } from "../../scatter/places/place-fitter.js";
import { noRejections } from "../../scatter/sites/rejection.js";
import type { Verdict } from "../../scatter/sites/rejection.js";
import type { MapPoint } from "../../scatter/sites/spot.js";
import type { Surroundings } from "../../scatter/sites/surroundings.js";
import type { Slot, SlotBatch, SlotSource } from "../../scatter/slots/slots.js";
import { Points } from "../land/points.js";
import { flipSpare } from "../land/seen-chunk.js";
import type { MissedRay } from "../sources/watched-ground.js";
import { missOf, stillMissing } from "./late-ground.js";
import { Neighbourhood } from "./neighbourhood.js";
import { floorOf, surveyOf } from "./occupancy.js";
import type { PlanContext, Stage } from "./plan-context.js";
import { COST } from "./plan-context.js";
import type { Plan } from "./plan.js";
import { addEmptyRow } from "./stander.js";
import type { Task } from "./task.js";

/** The size of a batch where slots are costly: the first points of a tile, or slots with children. */
const FEW_SLOTS = 8;
/** With `keepCount`, any slot could fill the count, so at least this many with no ground are tried again. */
const LEAST_OPEN = 8;
/** The rays of one piece of a survey. */
const FEW_RAYS = 64;
/** Only the children's counts of rejections are kept in their outputs. */
const UNUSED = noRejections();

/**
 * What is known of a slot before any ray. A "free" one is judged, and so is a "crowded" one, by the rules that come
 * before other layers. A "spent" one uses up a turn, an "outside" one does too and may be planted if the area grows, and
 * an "ignored" one uses none. A "doubtful" one goes on a shortlist.
 */
type Mark = "free" | "crowded" | "spent" | "outside" | "ignored" | "doubtful";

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
  /** Where the count is by surface, a slot's turn is its place times this. Several may then share one. */
  private readonly turnsToPlace?: number;
  /** The turn at which it has enough. */
  private readonly lastTurn: number;
  private readonly marks: Mark[] = [];
  private readonly crowders = new Map<string, number>();
  private readonly shortlist?: { readonly sure: Points; readonly doubtful: Points; unsure: number };
  /** Slots that were read and not judged yet. */
  private waiting: readonly Slot[];
  private turn: number;
  private judged = 0;
  private crowded = 0;
  private passed = 0;

  constructor(
    private readonly task: Task,
    private readonly plan: Plan,
  ) {
    const { source, key, openings, occupancy } = task;
    const { rules } = source.layer;
    const turns = task.cap + task.spares;
    this.stream =
      occupancy?.box === undefined
        ? source.edition.slotsIn(source.layout.figureOf(key))
        : surveyOf(source, key, occupancy.box, turns);
    for (const cell of occupancy?.open ?? []) this.open.push(cell);
    if (source.countsBySurface()) this.turnsToPlace = floorOf(source, key);
    this.lastTurn = this.turnsToPlace === undefined ? turns : Infinity;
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
      isCrowded: this.isScreened ? (_x, _z, _y, index) => marks[index] !== "free" : undefined,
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
    const left = this.lastTurn - this.turn;
    // Without `keepCount` nearly every slot uses a turn. With it, this is enough to finish at the rate so far.
    const likely = task.source.keepsCount
      ? Math.ceil((left * (this.judged + 4)) / (this.turn - task.firstTurn + 3))
      : left;
    const isCostly = fitter !== undefined || stream.isAmongHeads();
    batch.count = 0;
    for (const slot of this.waiting.slice(0, batch.capacity)) batch.add(slot);
    this.waiting = this.waiting.slice(batch.count);
    if (batch.count === 0 && task.occupancy !== undefined)
      context.spent += COST.surveyed * stream.read(batch, isCostly ? FEW_RAYS / 4 : FEW_RAYS);
    else if (batch.count === 0) {
      const cost = stream.isAmongHeads() ? COST.head : COST.slot;
      context.spent +=
        cost * stream.read(batch, isCostly ? FEW_SLOTS : likely + (this.isScreened ? FEW_SLOTS : 0));
    }
    const read = batch.count;
    if (this.isScreened && task.occupancy === undefined && judge.rules.looksInSpace) judge.locate();
    if (this.isScreened) batch.count = this.screen(context, batch, likely);
    const screened = batch.count;
    if (screened > 0) this.take(context);
    const isDone =
      this.turn >= this.lastTurn || (screened === read && this.waiting.length === 0 && stream.isFinished());
    if (isDone) this.finish();
    else if (screened < read) {
      const rest: Slot[] = [];
      for (let index = screened; index < read; index++) rest.push(batch.at(index));
      this.waiting = [...rest, ...this.waiting];
    }
    return isDone;
  }

  /** Whether every turn went to land that other slots or chunks have settled, or that lies outside the area. */
  isAllCovered(): boolean {
    return this.task.openings !== undefined && this.passed > 0 && this.passed === this.turn;
  }

  private turnOf(batch: SlotBatch, index: number): number | undefined {
    const { turnsToPlace } = this;
    return turnsToPlace === undefined
      ? undefined
      : Math.floor((batch.tiles[index].place as number) * turnsToPlace);
  }

  /** With its y only where that counts. */
  private spotOf({ xs, ys, zs }: SlotBatch, index: number): MapPoint {
    return { x: xs[index], z: zs[index], y: this.task.source.isInSpace ? ys[index] : undefined };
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
      const mark =
        usable < wanted
          ? this.markOf(context, batch, index, this.turnOf(batch, index) ?? this.turn + usable)
          : "unknown";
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
    const y = batch.ys[index];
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
      openings?.isCovered(this.spotOf(batch, index), turn < cap ? turn : turn - cap) === true
    )
      return "spent";
    const space = neighbourhood.spaceAt(context, x, z, y, task.isShortlist);
    if (space === "crowded") this.noteCrowder(neighbourhood.crowder);
    return space === "free" && this.looksAround && !neighbourhood.settle(context, x, z, y)
      ? "unknown"
      : space;
  }

  /** Judges the batch, and gives turns and rows to its slots. */
  private take(context: PlanContext): void {
    const { task, plan, marks, outputs } = this;
    const { source, cap } = task;
    const { lastTurn, turnsToPlace } = this;
    const { tools } = source.layer;
    const placer = tools.placer();
    const { judge, pose, fitter } = placer;
    const { batch, chosen, verdicts } = judge;
    const misses: MissedRay[] = [];
    const childSlotsBefore = fitter?.judged ?? 0;
    const mustConfirm = placer.needsConfirmation();
    const isPlain =
      (task.openings ?? task.clearance ?? task.isLost ?? this.shortlist) === undefined && !mustConfirm;
    tools.ground?.watch(source.rayReach > 0 ? misses : undefined);
    judge.judge(outputs[0].surroundings);
    plan.table.reserve(Math.min(batch.count, lastTurn - this.turn));
    // Slots without children are posed in one batch, since interpreters pay for each call.
    let unposed = 0;
    for (let index = 0; index < batch.count && this.turn < lastTurn; index++) {
      if (turnsToPlace !== undefined) this.turn = this.turnOf(batch, index) as number;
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
      if (this.turn < cap && turnsToPlace === undefined) this.planted++;
      this.turn++;
    }
    if (unposed > 0) pose(plan.table, unposed);
    this.judged += batch.count;
    context.spent += 1 + (batch.count + (fitter?.judged ?? 0) - childSlotsBefore) * COST.judged;
  }

  private pass(mark: Mark, batch: SlotBatch, index: number): void {
    const { shortlist } = this;
    if (mark === "outside" && this.turn < this.task.cap) this.open.push(keyIn(batch, index));
    if (usesTurn(mark)) {
      this.passed++;
      this.turn++;
    }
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
      openings.admits(keyIn(batch, index), this.spotOf(batch, index), turn, this.planted);
    let obstacle = isWelcome ? clearance?.obstacleAt(0, x, z, batch.ys[index]) : undefined;
    source.children.forEach((child, at) => {
      const { table } = outputs[at + 1];
      for (let row = counts[at + 1]; isWelcome && row < table.count; row++)
        obstacle ??= clearance?.obstacleAt(
          at + 1,
          child.eastOf(table, row),
          child.northOf(table, row),
          child.heightOf(table, row),
        );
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
    misses: readonly MissedRay[],
  ): void {
    const { task, plan } = this;
    if (verdict !== "settled") {
      plan.rejected ??= noRejections();
      plan.rejected[verdict]++;
    }
    if (task.occupancy === undefined && (verdict === "noGround" || misses.length > 0))
      this.leaveOpen(verdict, batch, index, misses);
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
    misses: readonly MissedRay[],
  ): void {
    const { plan, open } = this;
    const { source, openings, cap } = this.task;
    const [x, z] = [batch.xs[index], batch.zs[index]];
    const isNear = (miss: MissedRay): boolean =>
      Math.max(Math.abs(miss.x - x), Math.abs(miss.z - z)) <= source.rayReach + 1e-6;
    const mayNeedGround = verdict === "uneven" || verdict === "weight" || verdict === "children";
    const miss =
      verdict === "noGround"
        ? stillMissing(source.layer, [missOf(source.layer, batch.at(index))]).pop()
        : mayNeedGround
          ? misses.find((each) => isNear(each))
          : undefined;
    if (
      miss !== undefined &&
      this.turn < cap &&
      open.length < Math.max(cap, LEAST_OPEN) &&
      openings?.admits(keyIn(batch, index), this.spotOf(batch, index), this.turn, this.planted) !== false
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
    const { plan, task, shortlist, crowded } = this;
    const turn = this.turnsToPlace === undefined ? this.turn : task.cap;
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
  return mark === "spent" || mark === "outside";
}

function keyIn({ tiles, ranks }: SlotBatch, index: number): number {
  return slotKey(tiles[index].column, tiles[index].row, ranks[index]);
}
