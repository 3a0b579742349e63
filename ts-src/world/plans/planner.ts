import { NumberSet } from "#platform";
import type { Bounds } from "../../core/bounds.js";
import { sortBy } from "../../core/sort.js";
import { FaceSlots } from "../../scatter/slots/face-slots.js";
import { signatureOf } from "../land/edition.js";
import type { SeenChunk } from "../land/seen-chunk.js";
import { flipSpare, NO_ERA, someRows } from "../land/seen-chunk.js";
import { BakeSource } from "../sources/bake-source.js";
import { FixedSource } from "../sources/fixed-source.js";
import type { Parentage, PlacementSource } from "../sources/source.js";
import { hasHeights } from "../sources/source.js";
import type { Miss } from "../sources/watched-ground.js";
import { BakedRows } from "./baked-rows.js";
import { Clearance } from "./clearance.js";
import { findStillLost, measureFootings } from "./footing.js";
import { findsGround, missOf } from "./late-ground.js";
import { cellOf, occupancyOf } from "./occupancy.js";
import { isSettled, isTakenAt, Openings } from "./openings.js";
import type { PlanContext, Stage } from "./plan-context.js";
import { COST } from "./plan-context.js";
import { Plan } from "./plan.js";
import { Sampler } from "./sampler.js";
import { seenOfPlan } from "./seen-of-plan.js";
import { Stander } from "./stander.js";
import type { Task } from "./task.js";

/** What a plan is made for, if not just to be shown. */
export interface PlanOptions {
  /** Where the game has said that the ground has changed. The seen slots there are judged again. */
  readonly dug?: Bounds;
  /** True if slots there that the ground did not suit are tried again too. */
  readonly fillsDug?: boolean;
  /** True plans it as if nothing had been seen, as a world that comes to it later would. */
  readonly ignoresSeen?: boolean;
  /** True for a shortlist, which needs no chunk beside its own. If it has no doubts, it is the true plan. */
  readonly isShortlist?: boolean;
}

/** A stage, which is made only when those before it are done. Undefined if it turns out to have nothing to do. */
type NextStage = (this: void, context: PlanContext) => Stage | undefined;

function newPlan({ fixed, layer, edition }: PlacementSource): Plan {
  const plan = new Plan(fixed.emptyCopy());
  if (layer.rules.remember) plan.table.footings = [];
  if (layer.rules.remember && edition.keepsAims()) plan.table.aims = [];
  return plan;
}

/** Makes a chunk's plan, a piece at a time: its baked rows, the slots that it was seen with, and then new ones. */
export class Planner {
  private plan: Plan;
  /** The last comes first. */
  private stages?: NextStage[];
  private stage?: Stage;
  private openings?: Openings;
  private clearance?: Clearance;
  private sampler?: Sampler;
  private isMixed = false;

  constructor(
    private readonly source: PlacementSource,
    private readonly key: number,
    private readonly options: PlanOptions = {},
  ) {
    this.plan = newPlan(source);
  }

  /** Works while the context lets it. Returns the plan once that is finished. If it throws, start another planner. */
  advance(context: PlanContext): Plan | undefined {
    const { parentage } = this.source;
    if (this.stages === undefined) {
      const top = parentage === undefined ? undefined : context.planOf(parentage.source, this.key);
      if (parentage !== undefined && top === undefined) return undefined;
      this.stages = (
        parentage === undefined || top === undefined ? this.begin(context) : this.beginChild(parentage, top)
      ).reverse();
    }
    while (this.stage !== undefined || this.stages.length > 0) {
      if (!context.canWork()) return undefined;
      this.stage ??= (this.stages.pop() as NextStage)(context);
      if (this.stage?.advance(context) === true) this.stage = undefined;
    }
    if (parentage === undefined) this.finish(context);
    else this.recordMoves();
    for (const { table } of [this.plan, ...this.plan.children]) table.trim();
    return this.plan;
  }

  private begin(context: PlanContext): NextStage[] {
    const { source, key, plan, options } = this;
    const { layer } = source;
    const seen = source.seenAt(key);
    const stages: NextStage[] = [];
    const isBaked = source instanceof BakeSource;
    const isOwn = source.tract === layer.tracts[0];
    context.spent++;
    plan.era = context.era();
    plan.probed.time = context.time;
    for (const child of source.children) plan.children.push(newPlan(child));
    if (options.ignoresSeen === true) return [(now) => this.sample(now, true)];
    if (
      isOwn &&
      (isBaked || source.cap > 0) &&
      (isBaked || seen === undefined || options.fillsDug === true || !isSettled(seen, layer.stamp()))
    ) {
      const mayFill = options.fillsDug === true && seen?.stamp.recipe === layer.stamp().recipe;
      this.openings = Openings.of(source, key, context.time, mayFill ? options.dug : undefined);
      plan.isNew = seen === undefined || this.hasOpenings();
    }
    if (plan.isNew) {
      const clearance = new Clearance(source, key, context.layers, plan.era, isBaked ? 0 : layer.index);
      this.clearance = clearance.isEmpty() ? undefined : clearance;
    }
    if (source instanceof FixedSource) this.checkFootings(source);
    if (isBaked) stages.push(() => new BakedRows(source, key, plan, this.openings, this.clearance));
    if (seen !== undefined) stages.push(() => this.stand(seen));
    if (plan.isNew && source.hasSlots())
      stages.push((now) => this.sample(now, now.migration?.hasFullRims !== true));
    if (
      plan.isNew &&
      seen === undefined &&
      context.migration !== undefined &&
      source.cap > 0 &&
      layer.rules.remember
    )
      stages.push(
        (now) => this.resampleRim(now),
        () => this.standProven(),
      );
    return stages;
  }

  /** A child layer's new rows are made with its top layer's, so they are taken from there. */
  private beginChild({ member }: Parentage, top: Plan): NextStage[] {
    const { source, key } = this;
    const part = top.children[member - 1];
    const seen = top.isNew ? part.seen : source.seenAt(key);
    const isUnused = part.top === undefined && this.options.dug === undefined;
    if (seen === undefined || (isUnused && seen === part.seen && seen.count === part.table.count))
      this.plan = part;
    part.top = top;
    this.plan.top = top;
    this.plan.turnCount = top.turnCount;
    this.plan.seen = seen;
    return seen === undefined || this.plan === part ? [] : [() => this.stand(seen)];
  }

  /** Whether a seen chunk may get new things. It looks for ground under the slots that had none. */
  private hasOpenings(): boolean {
    const { source, openings, plan } = this;
    const { layer, edition } = source;
    const { layerMask, faces } = layer.rules;
    if (openings?.seen === undefined) return true;
    if (source instanceof BakeSource)
      openings.hasNewLand = openings.rows.open.some((key) => !source.isEdited(key));
    else {
      const { open } = openings.rows;
      const misses =
        faces !== undefined
          ? open.map((cell): Miss => ({ layerMask, box: cellOf(source, this.key, cell) }))
          : open
              .map((key) => edition.slotOf(key))
              .filter(({ x, z }) => source.isInArea(x, z))
              .map((slot) => missOf(layer, slot));
      openings.hasNewLand = hasHeights(layer) ? findsGround(layer, misses) : misses.length > 0;
      if (!openings.isAnyOpen() && !openings.hasNewLand) for (const miss of misses) plan.misses.push(miss);
    }
    return openings.isAnyOpen() || openings.seen.stamp.spares < layer.stamp().spares;
  }

  /** Casts rays under the fixed rows whose footing is unknown, to find it, and under those that lost it, to see if it is back. */
  private checkFootings(source: FixedSource): void {
    const rows = source.fixedRowsIn(this.key);
    const { embed } = source.layer.rules;
    if (hasHeights(source.layer))
      measureFootings(source, embed ? rows : rows.filter((row) => source.isPlacedByHand(row)));
    for (const key of findStillLost(source, this.key)) this.plan.setAbsence(key, "lost");
  }

  private stand(seen: SeenChunk): Stage | undefined {
    const { source, key, plan } = this;
    const rows = source.tract.rowsOf(seen);
    const unbaked =
      source instanceof BakeSource
        ? someRows(rows, (row) => source.fixedRowOf(rows.keys[row]) === undefined)
        : rows;
    const standing = { ...unbaked, stamp: seen.stamp };
    plan.turnCount = Math.max(plan.turnCount, rows.turnCount);
    return standing.keys.length === 0
      ? undefined
      : new Stander(source, key, plan, standing, this.options.dug);
  }

  private sample(context: PlanContext, sharesRim: boolean): Stage | undefined {
    const { source, key, openings, clearance } = this;
    const seen = openings?.seen;
    const isBaked = source instanceof BakeSource;
    const { spares } = source.layer.stamp();
    const firstSpare = seen?.stamp.spares ?? 0;
    const cap = isBaked ? 0 : (openings?.cap ?? source.cap);
    const task: Task = {
      source,
      key,
      firstTurn:
        openings === undefined
          ? 0
          : !openings.isAnyOpen()
            ? cap
            : openings.isAppending
              ? Math.min(openings.planted, cap)
              : 0,
      cap,
      spares: spares <= firstSpare ? 0 : isBaked ? source.fixedRowsIn(key).length : spares - firstSpare,
      firstSpare,
      openings,
      clearance,
      sharesRim,
      isShortlist: this.options.isShortlist === true,
      ...this.keptSlots(),
    };
    if (task.firstTurn >= cap + task.spares) return undefined;
    const occupancy = source.layer.rules.faces === undefined ? undefined : occupancyOf(source, key);
    for (const miss of occupancy?.misses ?? []) this.plan.misses.push(miss);
    context.spent += occupancy === undefined ? 0 : COST.head + occupancy.open.length;
    if (occupancy !== undefined && occupancy.box === undefined) return undefined;
    context.spent += COST.start;
    this.plan.isSampled = true;
    this.sampler = new Sampler({ ...task, occupancy }, this.plan);
    return this.sampler;
  }

  /** The slots that are left out, and those that the records of a version 1 save hold in place. */
  private keptSlots(): Pick<Task, "isTaken" | "isLost" | "firstSlots"> {
    const { source, key } = this;
    const { changes, edition } = source;
    // Slots on a line or on cells keep their ids when those move, and an id must not stand in two places.
    const twins = source.layer.kept.filter(
      (kept) =>
        kept.edition.generation === edition.generation &&
        signatureOf(kept.edition.data) !== signatureOf(edition.data),
    );
    const entries =
      changes.groundRecordCount === 0 || source.seenAt(key) !== undefined ? [] : changes.entriesIn(key);
    const inKeyOrder = sortBy(
      entries.filter((entry) => entry.record.turn !== undefined && entry.key >= 0),
      (entry) => entry.key,
    );
    const first = sortBy(inKeyOrder, ({ record }) => record.turn ?? 0).map((entry) =>
      edition.slotOf(entry.key),
    );
    const spentLines = this.spentLines();
    const isTaken = (slot: number): boolean =>
      (spentLines.size > 0 && spentLines.has((edition.slots as FaceSlots).lineOf(slot))) ||
      (source instanceof BakeSource && source.isTaken(slot)) ||
      (first.length > 0 && changes.get(key, slot)?.turn !== undefined) ||
      twins.some(({ tract }) => tract.holderOf(slot) !== undefined);
    return {
      isTaken:
        source instanceof BakeSource || first.length + twins.length + spentLines.size > 0
          ? isTaken
          : undefined,
      isLost: entries.length === 0 ? undefined : (slot) => changes.get(key, slot)?.lostAt !== undefined,
      firstSlots: first,
    };
  }

  /** The lines on which a player has taken a thing. Digging along one must not bring up the same ore at every metre. */
  private spentLines(): NumberSet {
    const { edition, changes, layer } = this.source;
    const { slots } = edition;
    const lines = new NumberSet();
    if (!(slots instanceof FaceSlots) || this.openings?.seen === undefined) return lines;
    for (const { key, record } of changes.entriesIn(this.key))
      if (key >= 0 && isTakenAt(layer.clock.time, record)) lines.add(slots.lineOf(key));
    return lines;
  }

  /** The keys of the things that a version 1 save shows to have stood, and that the plan lacks. */
  private unmetProofs(): number[] {
    const { source, key, plan, sampler } = this;
    return source.changes
      .entriesIn(key)
      .filter(({ record }) => (record.state ?? record.health ?? record.data) !== undefined)
      .map((entry) => entry.key)
      .filter((slot) => plan.rowOf(slot) === undefined && sampler?.open.includes(slot) !== true);
  }

  /** A thing beyond a rim chunk's share shows that the chunk had a whole count. */
  private resampleRim(context: PlanContext): Stage | undefined {
    const { source, key } = this;
    const isOnRim =
      !source.keepsCount &&
      source.area !== undefined &&
      source.area.cover(source.layout.boundsOf(key)) !== "all";
    if (!isOnRim || context.migration?.hasFullRims === true || this.unmetProofs().length === 0)
      return undefined;
    const { era, probed } = this.plan;
    this.plan = Object.assign(newPlan(source), { era, probed, isNew: true });
    for (const child of source.children) this.plan.children.push(newPlan(child));
    return this.sample(context, false);
  }

  private standProven(): Stage | undefined {
    const { source, key, plan } = this;
    const keys = this.unmetProofs();
    if (keys.length === 0) return undefined;
    const hasMovedHere = (slot: number): boolean => {
      const record = source.changes.get(key, slot);
      return record?.state === "arriving" || record?.state === "vacated" || record?.hasMoved === true;
    };
    keys.forEach((_, index) => plan.newRows.push(plan.table.count + index));
    this.isMixed = true;
    const turns = keys.map((slot) => (hasMovedHere(slot) ? flipSpare(0) : 0));
    return new Stander(source, key, plan, {
      keys,
      turns,
      variants: [],
      heights: keys.map(() => source.layer.rules.common.rayHeight),
    });
  }

  private finish(context: PlanContext): void {
    const { source, key, plan, openings, sampler } = this;
    const { layer } = source;
    const seen = source.seenAt(key);
    if (plan.era !== context.era()) plan.era = NO_ERA;
    plan.mayCrowd =
      this.isMixed || (seen === undefined && source.changes.lossCount > 0 && plan.allAbsences().length > 0);
    plan.seen = seen;
    if (!plan.isNew) return this.recordMoves();
    const hasNoLand =
      seen === undefined &&
      plan.table.count === 0 &&
      plan.misses.length > 0 &&
      (layer.rules.faces === undefined || sampler === undefined);
    const isKeepable =
      layer.rules.remember &&
      !(source instanceof BakeSource && !source.isOnSlots) &&
      plan.view?.doubtful === undefined;
    // A record of it would settle nothing, and would cover the older slots in turn if they came back.
    const isAllCovered = seen === undefined && plan.table.count === 0 && sampler?.isAllCovered() === true;
    if (hasNoLand || isAllCovered || !isKeepable) return;
    const today = layer.stamp();
    const counts = {
      cap: openings?.settledCap ?? today.cap,
      spares: Math.max(today.spares, seen?.stamp.spares ?? 0),
      isMixed:
        this.isMixed || (openings?.seen?.reopened !== undefined && (sampler?.planted ?? 0) > today.cap),
    };
    const open =
      source instanceof BakeSource
        ? source.editedSlotsIn(key).filter((slot) => openings?.uses(slot) !== true)
        : openings?.isAnyOpen() === false
          ? undefined
          : sampler?.open;
    if (source instanceof BakeSource && layer.rules.embed) this.takeFootings(source);
    plan.seen = seenOfPlan(source, key, plan, { ...counts, open });
    source.children.forEach((child, member) => {
      const part = plan.children[member];
      part.era = plan.era;
      part.turnCount = plan.turnCount;
      part.seen =
        part.table.count === 0 ? child.seenAt(key) : seenOfPlan(child, key, part, { ...counts, spares: 0 });
    });
  }

  private takeFootings(source: BakeSource): void {
    const { table, newRows } = this.plan;
    for (const row of newRows) {
      const footing = source.footings.get(table.keyAt(row));
      if (footing !== undefined && table.footings !== undefined) table.footings[row] = footing;
    }
  }

  private recordMoves(): void {
    const { source, key, plan } = this;
    if (plan.seen === undefined || plan.moved === undefined) return;
    const { cap, spares } = plan.seen.stamp;
    plan.seen = seenOfPlan(source, key, plan, { cap, spares });
  }
}
