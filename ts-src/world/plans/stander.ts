// Stands seen slots on the present ground. Each looks for the ground that it was seen on, so a roof does not lift it.
import { NumberMap, NumberSet } from "#platform";
import { NO_SURFACE } from "../../core/ground.js";
import { GroundProbe, MOST_SURFACES_STACKED, STEP_BELOW } from "../../core/ground-probe.js";
import type { Bounds } from "../../core/bounds.js";
import { distanceTo, widen } from "../../core/bounds.js";
import type { Aim } from "../../scatter/placements/aim.js";
import { ROW, ROW_LENGTH } from "../../scatter/placements/placement-table.js";
import { slotKey } from "../../scatter/placements/slot-id.js";
import type { Surroundings } from "../../scatter/sites/surroundings.js";
import { withAim } from "../../scatter/slots/child-slots.js";
import type { Slot } from "../../scatter/slots/slots.js";
import { groundOf } from "../land/edition.js";
import type { SeenRows, Stamp } from "../land/seen-chunk.js";
import { SAME_HEIGHT, toSeenHeight } from "../land/seen-chunk.js";
import { judgeOne } from "../sources/layer-tools.js";
import type { PlacementSource } from "../sources/source.js";
import { hasHeights } from "../sources/source.js";
import { TOLERANCE } from "./footing.js";
import { missOf, stillMissing } from "./late-ground.js";
import { Neighbourhood } from "./neighbourhood.js";
import type { PlanContext, Stage } from "./plan-context.js";
import { COST } from "./plan-context.js";
import type { Absence, Plan } from "./plan.js";

/** In spacings, how far a slot follows its face. */
const FOLLOWED = 0.95;

/** Slots to stand. With no stamp they were never recorded, and take the ground and the variant that they find. */
export interface Standing extends Pick<SeenRows, "keys" | "turns" | "variants" | "heights" | "aims"> {
  readonly stamp?: Stamp;
}

interface Surface {
  readonly height: number;
  readonly id: number;
}

/** Gives a slot with no ground a row, so that it keeps its turn and its clearance. */
export function addEmptyRow(
  source: PlacementSource,
  plan: Plan,
  slot: Slot,
  height: number,
  why: Absence,
): void {
  const { tile, rank } = slot;
  const { table } = plan;
  if (table.footings !== undefined) table.footings[table.count] = height;
  table.addSlot(tile.column, tile.row, rank, 0, {
    position: source.frame.mapped(groundOf(slot, height)),
    rotation: [0, 0, 0, 1],
    scale: 1,
  });
  plan.setAbsence(slotKey(tile.column, tile.row, rank), why);
}

export class Stander implements Stage {
  private readonly firstRow: number;
  /** Today's index for each of the stamp's variants, or -1. */
  private readonly variants: readonly number[];
  private readonly neighbourhood?: Neighbourhood;
  private readonly surroundings?: Surroundings;
  /** The slots whose first ray did not settle them. */
  private readonly odd: number[] = [];
  /** The colliders under the slots that did find their ground. */
  private readonly grounds = new NumberSet();
  private hasHoles = false;
  private next = 0;

  /** `dug` is where the game has said that the ground has changed. */
  constructor(
    private readonly source: PlacementSource,
    private readonly key: number,
    private readonly plan: Plan,
    private readonly standing: Standing,
    private readonly dug?: Bounds,
  ) {
    const { rules, variants, scaledBy } = source.layer;
    this.firstRow = plan.table.count;
    this.variants = (standing.stamp?.variants ?? []).map((name) => variants.indexOf(name));
    if (scaledBy.length === 0) return;
    this.neighbourhood = new Neighbourhood(rules, scaledBy, source.layout.boundsOf(key));
    this.surroundings = { ...this.neighbourhood.surroundings()[0], isCrowded: () => false };
  }

  advance(context: PlanContext): boolean {
    const { standing, odd } = this;
    const { ground } = this.source.layer.tools;
    ground?.watch();
    if (this.next < standing.keys.length) this.standBatch(context);
    else if (odd.length > 0) {
      context.spent += COST.oddSlot;
      const index = odd.pop() as number;
      if (this.source.edition.isAimed) this.standOnFace(index);
      else this.standOdd(index);
      ground?.watch();
    }
    return this.next === standing.keys.length && odd.length === 0;
  }

  private standBatch(context: PlanContext): void {
    const { source, plan, standing, next: first, dug } = this;
    const { keys, turns, heights, stamp } = standing;
    const { layer, edition } = source;
    const { judge, pose } = layer.tools.poser();
    const { batch, chosen, verdicts } = judge;
    const { hits, hitOffsets } = judge.sites;
    const { table } = plan;
    const end = Math.min(first + batch.capacity, keys.length);
    batch.count = 0;
    for (let index = first; index < end; index++) batch.add(this.slotAt(index));
    if (this.neighbourhood !== undefined && layer.rules.looksInSpace) judge.locate();
    for (let index = 0; this.neighbourhood !== undefined && index < batch.count; index++)
      if (!this.neighbourhood.settle(context, batch.xs[index], batch.zs[index], batch.ys[index])) return;
    judge.judge(this.surroundings);
    table.reserve(batch.count);
    const isOnGround = hasHeights(layer);
    const hasLosses = source.changes.lossCount > 0;
    let unposed = 0;
    let lastGround = NO_SURFACE;
    for (let at = 0; at < batch.count; at++) {
      const index = first + at;
      const hit = hitOffsets[at];
      const isFound = verdicts[at] === "valid";
      const isHeld =
        isFound &&
        (!isOnGround ||
          stamp?.hasHeights !== true ||
          Math.abs(hits[hit + 1] - heights[index]) <= SAME_HEIGHT);
      const isDug = dug !== undefined && this.isIn(dug, index);
      const isLost = hasLosses && source.changes.get(this.key, keys[index])?.lostAt !== undefined;
      plan.turns.push(turns[index]);
      if (isFound) plan.hasFoundGround = true;
      else this.hasHoles = true;
      if (isHeld && hits[hit] !== lastGround) this.grounds.add(hits[hit]);
      if (isHeld) lastGround = hits[hit];
      if (isHeld && !(isOnGround && (isDug || isLost))) {
        chosen[unposed] = at;
        unposed++;
        continue;
      }
      if (unposed > 0) pose(table, unposed);
      unposed = 0;
      addEmptyRow(source, plan, batch.at(at), heights[index], isDug || isLost ? "lost" : "missing");
      if (isFound || edition.isAimed) this.odd.push(index);
      else if (!isDug && !isLost) plan.misses.push(missOf(layer, batch.at(at)));
    }
    if (unposed > 0) pose(table, unposed);
    for (let index = first; index < end; index++) this.dress(index);
    this.next = end;
    context.spent += 1 + batch.count * COST.judged;
  }

  private slotAt(index: number): Slot {
    const { source, standing } = this;
    const slot = source.edition.slotIn(standing, index);
    // With no ground to ask, a slot stands on its aim's point.
    return slot.tile.aim === undefined || source.layer.ground !== undefined
      ? slot
      : reaimed(slot, standing.heights[index], 0);
  }

  /** Whether a slot was seen in a box. */
  private isIn(box: Bounds, index: number): boolean {
    const { source, standing } = this;
    const point = groundOf(source.edition.slotIn(standing, index), standing.heights[index]);
    return distanceTo(box, point[0], point[2], source.liftOf(point)) === 0;
  }

  /** Gives a row what today's pose may not decide. */
  private dress(index: number): void {
    const { source, plan, standing, variants } = this;
    const { table } = plan;
    const { layer } = source;
    const row = this.firstRow + index;
    // A variant that the layer no longer has shows as today's draw, and returns if the variant does.
    const variant = variants.length > 0 ? variants[standing.variants[index]] : -1;
    if (variant >= 0) table.setVariant(row, variant);
    if (layer.ground === undefined && layer.rules.common.flat === undefined && !layer.rules.isSpatial)
      table.rows[row * ROW_LENGTH + ROW.position + 1] = standing.heights[index] - layer.rules.sink;
    const isEdited = layer.editedIds.size > 0 && layer.editedIds.has(table.idAt(row));
    if (
      isEdited ||
      layer.tools.isExcluded(
        source.eastOf(table, row),
        source.northOf(table, row),
        source.heightOf(table, row),
      )
    )
      plan.setAbsence(standing.keys[index], "excluded");
  }

  private standOdd(index: number): void {
    const { source, plan, standing, dug } = this;
    const { layer } = source;
    const { tools, rules } = layer;
    const key = standing.keys[index];
    const footing = standing.heights[index];
    const slot = source.edition.slotOf(key);
    const surfaces = this.surfacesUnder(slot);
    const storey = storeyOf(surfaces, footing);
    if (storey < 0 || tools.ground === undefined || plan.absenceOf(key) === "excluded") return;
    const { height, id } = surfaces[storey];
    const isDug = dug !== undefined && this.isIn(dug, index);
    if (height > footing + TOLERANCE) {
      // The ground was raised, or this is a roof over ground that is gone or has not arrived.
      if (plan.absenceOf(key) === "missing") plan.misses.push(missOf(layer, slot, footing + TOLERANCE));
      else if (!isDug) return;
      if (dug !== undefined && this.grounds.size === 0) this.findGroundsBeside(dug);
      if (this.grounds.size > 0 ? !this.grounds.has(id) : this.hasHoles && !isDug) return;
    }
    if (storey > 0) tools.ground.ceiling = surfaces[storey - 1].height - STEP_BELOW;
    if (rules.surface === "bottom" && storey < surfaces.length - 1)
      tools.ground.floor = surfaces[storey + 1].height + STEP_BELOW;
    this.standAt(index, slot, height);
  }

  /** A slot follows its face along its line, for less than the spacing. Any farther, another slot has the face. */
  private standOnFace(index: number): void {
    const { source, plan, standing } = this;
    const { layer, edition } = source;
    const { judge } = layer.tools.poser();
    const key = standing.keys[index];
    const footing = standing.heights[index];
    const slot = edition.slotIn(standing, index);
    const { front, normal } = slot.tile.aim as Aim;
    const depthBy = (aimed: Slot): number | undefined =>
      judgeOne(judge, aimed, this.surroundings) === "valid" ? judge.sites.hits[1] : undefined;
    if (plan.absenceOf(key) === "excluded") return;
    const own = depthBy(slot);
    if (own !== undefined && (normal !== undefined || Math.abs(own - footing) <= SAME_HEIGHT))
      return this.standAt(index, slot, own);
    const reach = front === Infinity ? layer.rules.common.rayDepth : FOLLOWED * edition.data.pattern.spacing;
    const shift = depthBy(reaimed(slot, footing, reach));
    if (shift !== undefined) {
      // It is posed by a ray that follows from its seen height, so that it has the same pose after a reload.
      const found = reaimed(slot, toSeenHeight(footing + shift), 2 * SAME_HEIGHT);
      this.standAt(index, found, footing + shift);
    } else if (plan.absenceOf(key) === "missing")
      for (const miss of stillMissing(layer, [missOf(layer, reaimed(slot, footing, TOLERANCE))]))
        plan.misses.push(miss);
  }

  /** Stands a slot on ground that was found at a height, if the rules allow. */
  private standAt(index: number, slot: Slot, height: number): void {
    const { source, plan, standing, dug } = this;
    const { layer } = source;
    const { tools } = layer;
    const key = standing.keys[index];
    const isMoved = Math.abs(height - standing.heights[index]) > TOLERANCE;
    // Today's rules judge a slot that was chosen by others only where its ground has moved.
    const isByTodaysRules = standing.stamp?.rules === layer.stamp().rules;
    const isInDoubt = isMoved || (isByTodaysRules && plan.absenceOf(key) === "lost");
    if (isInDoubt && (isByTodaysRules ? tools.verdictOn(slot) : tools.groundVerdictOn(slot)) !== "valid")
      return plan.setAbsence(key, "lost");

    const { judge, pose } = tools.poser();
    if (judgeOne(judge, slot, this.surroundings) !== "valid") return;
    const posed = plan.table.emptyCopy();
    judge.chosen[0] = 0;
    pose(posed, 1);
    plan.table.copyRow(posed, 0, this.firstRow + index);
    plan.setAbsence(key, undefined);
    this.dress(index);
    // A small move leaves the footing as it was, so that many small moves add up.
    if (dug === undefined || !this.isIn(dug, index) || !isMoved) return;
    plan.moved ??= new NumberMap<number>();
    plan.moved.set(key, toSeenHeight(height));
  }

  /** A dig may have left no slot of the chunk on its ground, so its corners show which colliders are ground. */
  private findGroundsBeside(dug: Bounds): void {
    const { minX, minZ, maxX, maxZ } = widen(this.source.layout.boundsOf(this.key), -0.1);
    for (const x of [minX, maxX]) {
      for (const z of [minZ, maxZ]) {
        const lowest = distanceTo(dug, x, z) > 0 ? this.surfacesUnder({ x, z }).pop() : undefined;
        if (lowest !== undefined) this.grounds.add(lowest.id);
      }
    }
  }

  /** From the top down. */
  private surfacesUnder({ x, z }: Pick<Slot, "x" | "z">): Surface[] {
    const { ground, rules } = this.source.layer;
    const { rayHeight, rayDepth } = rules.common;
    const surfaces: Surface[] = [];
    if (ground === undefined) return surfaces;
    const probe = new GroundProbe(
      ground,
      { layerMask: rules.layerMask, hitTriggers: false, bottom: rayHeight - rayDepth },
      "top",
      1,
    );
    for (
      let top = rayHeight;
      top > rayHeight - rayDepth && surfaces.length < MOST_SURFACES_STACKED;
      top = probe.hits[1] - STEP_BELOW
    ) {
      probe.aim(0, x, top, z);
      probe.cast(1);
      if (probe.hits[0] === NO_SURFACE) break;
      surfaces.push({ height: probe.hits[1], id: probe.hits[0] });
    }
    return surfaces;
  }
}

/** A slot that looks for the face nearest to a depth on its own line. */
function reaimed(slot: Slot, depth: number, reach: number): Slot {
  const aim = slot.tile.aim as Aim;
  return withAim(slot, {
    ...aim,
    point: groundOf(slot, depth),
    front: reach,
    back: reach,
    seeksNearest: true,
  });
}

/** The surface nearest to a footing if one is within the tolerance, or else the first below it, or else the lowest. */
function storeyOf(surfaces: readonly Surface[], footing: number): number {
  let storey = surfaces.findIndex(({ height }) => height <= footing + TOLERANCE);
  if (storey < 0) return surfaces.length - 1;
  while (
    storey + 1 < surfaces.length &&
    Math.abs(surfaces[storey + 1].height - footing) < Math.abs(surfaces[storey].height - footing)
  )
    storey++;
  return storey;
}
