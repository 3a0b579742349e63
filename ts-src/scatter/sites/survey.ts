// Finds a layer's slots on all surfaces, in their order, with rays alone. Lines are cast from every side, and a hit counts
// only from the side that its face mostly looks to. A slanted face meets fewer lines, so its hits come that much
// earlier in the order. Where sides meet, a hit that is within the spacing of an earlier one is dropped.
import type { Bounds, Volume } from "../../core/bounds.js";
import { distanceTo, intersection, squareAround, widen, withHeights } from "../../core/bounds.js";
import { figureOfBox } from "../../core/figures.js";
import type { Ground } from "../../core/ground.js";
import { HIT_STRIDE, NO_SURFACE } from "../../core/ground.js";
import { combine, HASH_RANGE } from "../../core/hash.js";
import type { Queued } from "../../core/heap.js";
import { Heap, NOT_QUEUED } from "../../core/heap.js";
import { badValue } from "../../core/input-error.js";
import { LIMITS } from "../../core/limits.js";
import { clamp, cosDegrees, quickAcosDegrees } from "../../core/math.js";
import { sortBy } from "../../core/sort.js";
import { SpaceIndex } from "../../core/space-index.js";
import { SpaceProbe } from "../../core/space-probe.js";
import type { Range, Vector3 } from "../../core/values.js";
import { distanceInSpace, dot } from "../../core/vectors.js";
import { axesOf, FIRST_SIDE_ON_MAP, sideOf, SIDES } from "../placements/aim.js";
import { densestOf } from "../rules/layer-slots.js";
import type { Rules } from "../rules/rules.js";
import { withRayHeights } from "../rules/rules.js";
import type { FaceSlots, Lines } from "../slots/face-slots.js";
import type { Slot, SlotReader, SlotSource } from "../slots/slots.js";
import { SlotBatch } from "../slots/slots.js";
import { askIfBuried, upRangeOf } from "./stances.js";

/** A face is at most this many degrees off the side that it mostly looks to. The cosine allows for `sideOf`'s weights. */
const SLANT = { degrees: 54.9, cosine: 0.575, cosineOnMap: 0.706, slack: 1 } as const;
const LINES_TO_A_STEP = { least: 48, most: 512 } as const;
/** Metres. It covers the rounding between a survey's ray and the slot's own. */
const ROUNDING = 0.001;

/** What to survey. */
export interface Brief {
  /** Holds every slot that is wanted. */
  readonly box: Bounds;
  /** The survey ends at this density. */
  readonly density?: number;
  /** True if the reader will stop at a count, and so may not need all the rays. */
  readonly isCounted?: boolean;
  wants(this: void, slot: Slot): boolean;
}

/** The lines from one side. */
interface Lane {
  readonly side: number;
  readonly lines: Lines;
  readonly source: SlotSource;
  /** Where its rays start and end, measured toward the side. */
  readonly start: number;
  readonly end: number;
  /** The least cosine between its rays and a face that the layer can use. */
  readonly leastCosine: number;
  /** The place in the order before which all its hits are known. */
  reached: number;
}

/** A face that waits until every hit before it in the order is known. */
interface Hit extends Queued {
  readonly slot: Slot;
  readonly side: number;
  /** True on the very end of its band, where its own ray might miss it. It only keeps others away. */
  readonly isOnEnd: boolean;
}

let sharedLines: SlotBatch | undefined;

export class Survey implements SlotReader {
  private readonly probe: SpaceProbe;
  private readonly waiting = new Heap<Hit>();
  private readonly earlier: SpaceIndex;
  /** By a hit's side, the distance that it keeps from the hits of each side. One side's lines are spaced already. */
  private readonly gaps: readonly (readonly number[])[];
  private readonly limit: number;
  private readonly upRange: Range;
  private readonly heights: Volume;
  private lanes?: Lane[];
  private released = 0;

  constructor(
    private readonly rules: Rules,
    private readonly slots: FaceSlots,
    ground: Ground,
    private readonly brief: Brief,
  ) {
    const { common, spacing } = rules;
    const { range, isSideView } = slots.pattern;
    const whole = squareAround(0, 0, range, 0) as Volume;
    this.probe = new SpaceProbe(ground, common.frame, rules.layerMask);
    this.earlier = new SpaceIndex(3 * spacing);
    this.gaps = SIDES.map((_, own) => SIDES.map((__, other) => spacing + (other === own ? -1e-6 : ROUNDING)));
    this.upRange = upRangeOf(rules);
    this.limit = brief.density ?? Infinity;
    this.heights = isSideView ? whole : (intersection(withRayHeights(whole, common), whole) as Volume);
  }

  isFinished(): boolean {
    return this.lanes !== undefined && this.lanes.length === 0 && this.waiting.size() === 0;
  }

  isAmongHeads(): boolean {
    return false;
  }

  progress(): number {
    return this.isFinished() ? 1 : Math.min(this.released / Math.min(this.limit, densestOf(this.rules)), 1);
  }

  place(): number {
    return this.isFinished() ? this.limit : this.released;
  }

  /** The budget is in rays. */
  read(batch: SlotBatch, budget: number): number {
    this.lanes ??= this.begin();
    const { lanes } = this;
    const most = Math.min(budget, batch.capacity);
    let spent = 1;
    batch.count = 0;
    for (;;) {
      let last = 0;
      for (let lane = 1; lane < lanes.length; lane++)
        if (lanes[lane].reached < lanes[last].reached) last = lane;
      spent += this.release(batch, most, lanes.length === 0 ? Infinity : lanes[last].reached);
      if (lanes.length === 0 || batch.count >= most || spent > budget) return spent;
      spent += this.advance(
        lanes[last],
        clamp(Math.ceil(budget / 4), LINES_TO_A_STEP.least, LINES_TO_A_STEP.most),
      );
      if (lanes[last].reached === Infinity) lanes.splice(last, 1);
    }
  }

  private begin(): Lane[] {
    const { rules, slots, brief, heights } = this;
    const { isSideView } = slots.pattern;
    // A hit beside the box can be in the way of one inside it.
    const wide = intersection(widen(brief.box, rules.spacing + slots.band), heights) as Volume;
    const isEmpty = wide.minX >= wide.maxX || wide.minY >= wide.maxY || wide.minZ >= wide.maxZ;
    const used = isEmpty
      ? undefined
      : this.probe.trimmed(isSideView ? withHeights(wide, -1, 1) : wide, this.worthTrimming(wide));
    if (used === undefined) return [];
    const box = widen(used, ROUNDING) as Volume;
    const [least, most] = [
      [box.minX, box.minY, box.minZ],
      [box.maxX, box.maxY, box.maxZ],
    ];
    const lanes: Lane[] = [];
    let rays = 0;
    for (let side = isSideView ? FIRST_SIDE_ON_MAP : 0; side < SIDES.length; side++) {
      const leastCosine = this.leastCosineOf(side, box);
      if (leastCosine === undefined) continue;
      const { along, first, second } = axesOf(side);
      const face = { minX: least[first], minZ: least[second], maxX: most[first], maxZ: most[second] };
      const [start, end] =
        SIDES[side][along] > 0 ? [most[along], least[along]] : [-least[along], -most[along]];
      const lines = slots.lines[side];
      lanes.push({
        side,
        lines,
        source: lines.inChunk(figureOfBox(face)),
        start,
        end,
        leastCosine,
        reached: 0,
      });
      const size = (face.maxX - face.minX) * (isSideView ? 1 : face.maxZ - face.minZ);
      rays += size * Math.min(this.limit / leastCosine, densestOf(rules));
    }
    if (rays <= LIMITS.surfaceRays || brief.isCounted === true) return lanes;
    const fix = `The limit is ${LIMITS.surfaceRays}. Raise its spacing, lower its density, or narrow the area, rayHeight and rayDepth.`;
    throw badValue(`The number of rays for all surfaces of layer "${rules.name}"`, Math.floor(rays), fix);
  }

  /** The thickness of a box's slice that is crossed by more lines than it takes queries to cut it off. */
  private worthTrimming(box: Volume): number {
    const density = Math.min(this.limit, densestOf(this.rules));
    const width = this.slots.pattern.isSideView ? 1 : Math.min(box.maxX - box.minX, box.maxZ - box.minZ);
    return Math.max(2 / (density * width), this.rules.spacing);
  }

  /** Undefined if no face in the box that looks to the side can have a slope that the layer takes. */
  private leastCosineOf(side: number, box: Volume): number | undefined {
    const { minSlope, maxSlope, common } = this.rules;
    const { frame } = common;
    const middle: Vector3 = [(box.minX + box.maxX) / 2, (box.minY + box.maxY) / 2, (box.minZ + box.maxZ) / 2];
    const share = distanceInSpace(middle, [box.maxX, box.maxY, box.maxZ]) / frame.heightAt(middle);
    const sway = frame.centre === undefined ? 0 : share < 1 ? 90 - quickAcosDegrees(share) : 180;
    const slope = quickAcosDegrees(dot(SIDES[side], frame.upAt(middle)));
    if (slope - SLANT.degrees - sway > maxSlope || slope + SLANT.degrees + sway < minSlope) return undefined;
    const widest = Math.min(slope + maxSlope, 360 - slope - minSlope) + sway + SLANT.slack;
    return Math.max(cosDegrees(Math.min(widest, 90)), frame.isSideView ? SLANT.cosineOnMap : SLANT.cosine);
  }

  /** Casts a lane's next lines through every storey. Returns how many rays that took. */
  private advance(lane: Lane, most: number): number {
    const { lines, source } = lane;
    sharedLines ??= new SlotBatch(LINES_TO_A_STEP.most);
    const batch = sharedLines;
    const { limit } = this;
    const soonestOf = (index: number): number =>
      (lines.placeOf(batch.tiles[index], batch.ranks[index]) / lines.placesToDensity) * lane.leastCosine;
    source.read(batch, most);
    if (batch.count > 0) lane.reached = soonestOf(batch.count - 1);
    while (batch.count > 0 && soonestOf(batch.count - 1) >= limit) batch.count--;
    if (lane.reached >= limit || source.isFinished()) lane.reached = Infinity;
    const hits: Hit[] = [];
    const rays = this.castThrough(lane, batch, hits);
    const { probe, waiting } = this;
    probe.overlap();
    for (let index = 0; index < hits.length; index++)
      if (probe.found[index] === 0) waiting.set(hits[index], hits[index].slot.tile.place as number);
    return 1 + rays + hits.length;
  }

  private castThrough(lane: Lane, batch: SlotBatch, found: Hit[]): number {
    const { probe, slots } = this;
    const { side, end } = lane;
    const { band } = slots;
    const { xs, zs, tiles, ranks } = batch;
    const { along, first, second } = axesOf(side);
    const facing = SIDES[side];
    const sign = facing[along];
    const point: [number, number, number] = [0, 0, 0];
    // For each ray: its line, that line's phase, and the band that it starts in.
    const owners: number[] = [];
    const phases: number[] = [];
    const bands: number[] = [];
    for (let index = 0; index < batch.count; index++) {
      const phase = slots.phaseOf(tiles[index], ranks[index]);
      owners.push(index);
      phases.push(phase);
      bands.push(Math.floor(lane.start / band - phase));
    }
    let rays = 0;
    for (let active = batch.count, kept = 0; active > 0; active = kept) {
      for (let ray = 0; ray < active; ray++) {
        const start = (bands[ray] + 1 + phases[ray]) * band;
        point[along] = start * sign;
        point[first] = xs[owners[ray]];
        point[second] = zs[owners[ray]];
        probe.addRay(point, facing, 0, start - end);
      }
      probe.cast();
      rays += active;
      kept = 0;
      const { hits } = probe;
      for (let ray = 0; ray < active; ray++) {
        const at = ray * HIT_STRIDE;
        if (hits[at] === NO_SURFACE) continue;
        const inBands = bands[ray] + 1 - hits[at + 1] / band;
        const own = Math.min(Math.floor(inBands), bands[ray]);
        if (hits[at + 1] > 0 && sideOf(hits[at + 2], hits[at + 3], hits[at + 4]) === side)
          this.consider(lane, batch.at(owners[ray]), own, inBands - own, probe.normalOf(ray), found);
        if ((own + phases[ray]) * band <= end) continue;
        owners[kept] = owners[ray];
        phases[kept] = phases[ray];
        bands[kept] = own - 1;
        kept++;
      }
    }
    return rays;
  }

  /** Lists a hit that the layer could use, and asks whether it is buried. `share` is how far up its band it lies. */
  private consider(
    { side, lines }: Lane,
    line: Slot,
    band: number,
    share: number,
    normal: Vector3,
    found: Hit[],
  ): void {
    const { rules, slots, heights } = this;
    const { along, first, second } = axesOf(side);
    // The storeys of one line would tie, so chance orders them.
    const chance = 1 + (1e-9 * combine(line.tile.hash, line.rank + band)) / HASH_RANGE;
    const place =
      (lines.placeOf(line.tile, line.rank) / lines.placesToDensity) * Math.abs(normal[along]) * chance;
    if (place >= this.limit) return;
    const position: [number, number, number] = [0, 0, 0];
    const depth = (band + share + slots.phaseOf(line.tile, line.rank)) * slots.band;
    position[along] = depth * SIDES[side][along];
    position[first] = line.x;
    position[second] = line.z;
    if (position[1] < heights.minY || position[1] > heights.maxY) return;
    const up = dot(normal, rules.common.frame.upAt(position));
    if (up < this.upRange[0] || up > this.upRange[1]) return;
    const margin = 1 / 512 + (Math.abs(depth) * 2.4e-7) / slots.band;
    const slot = slots.slotOn(side, line, band, place, position);
    found.push({
      slot,
      side,
      isOnEnd: share < margin || share > 1 - margin,
      priority: Infinity,
      heapIndex: NOT_QUEUED,
    });
    askIfBuried(this.probe, position, normal);
  }

  /** Moves the hits that come before a place in the order to the batch. Returns how many it looked at. */
  private release(batch: SlotBatch, most: number, before: number): number {
    const { waiting, earlier, gaps, brief } = this;
    const reach = this.rules.spacing + ROUNDING;
    let count = 0;
    for (; batch.count < most && waiting.least() < before; count++) {
      const hit = waiting.first() as Hit;
      const { slot, side } = hit;
      const { x, z, y } = slot;
      this.released = hit.priority;
      waiting.remove(hit);
      if (!hit.isOnEnd && brief.wants(slot) && earlier.findWithin(x, z, reach, gaps[side], y) === undefined)
        batch.add(slot);
      // A dropped hit still counts. Otherwise a slot would depend on a chain of others, which may leave its chunk.
      earlier.add(x, z, side, y);
    }
    return count;
  }
}

/** The slot on faces that is nearest to a point, if one is within a few spacings. */
export function nearestOnFaces(
  rules: Rules,
  slots: FaceSlots,
  ground: Ground,
  { x, z, y = 0 }: Slot,
): Slot | undefined {
  const box = squareAround(x, z, 3 * (rules.spacing + 2 * rules.jitter), y);
  const survey = new Survey(rules, slots, ground, {
    box,
    wants: (slot) => distanceTo(box, slot.x, slot.z, slot.y) === 0,
  });
  const batch = new SlotBatch(64);
  const found: Slot[] = [];
  while (!survey.isFinished()) {
    survey.read(batch, batch.capacity);
    for (let index = 0; index < batch.count; index++) found.push(batch.at(index));
  }
  return sortBy(found, (slot) => -distanceInSpace([x, y, z], [slot.x, slot.y ?? y, slot.z])).pop();
}
