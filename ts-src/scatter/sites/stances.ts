// The ground under a batch of slots, for a layer whose up or whose normals can point anywhere.
import type { IndexBuffer, NumberBuffer } from "#platform";
import { allocate, allocateIndexes } from "#platform";
import { GroundProbe, MOST_SURFACES_STACKED, STEP_BELOW } from "../../core/ground-probe.js";
import type { Ground } from "../../core/ground.js";
import { HIT_STRIDE, NO_SURFACE } from "../../core/ground.js";
import { cosDegrees, sinDegrees } from "../../core/math.js";
import { SpaceProbe } from "../../core/space-probe.js";
import type { Range, Vector3 } from "../../core/values.js";
import { across, cross, dot, moved, scaled } from "../../core/vectors.js";
import type { Aim, Stance } from "../placements/aim.js";
import { FIRST_SIDE_ON_MAP, sideOf, SIDES } from "../placements/aim.js";
import type { Rules } from "../rules/rules.js";
import { DEEPEST_SEAT } from "../rules/rules.js";
import type { SlotBatch } from "../slots/slots.js";

/** The surface of a point that stands as it was given. */
export const GIVEN_SURFACE = -2;
/** Metres off a face at which it is tested for being inside another collider, and half the side of that test's cube. */
const BURIAL = { lift: 0.05, half: 0.005 } as const;
// Level ground must pass a slope limit of 0, though its float32 normal can be a step short of 1.
const NORMAL_SLACK = 1.3e-7;

/** What it takes to find the ground under a spot. */
export type Footing = Pick<Rules, "name" | "common" | "layerMask" | "surface" | "isSpatial">;

/** The least and the most that a normal of the layer's slopes has of up. */
export function upRangeOf({ minSlope, maxSlope }: Rules): Range {
  const least = maxSlope === 180 ? -Infinity : cosDegrees(maxSlope) - (maxSlope === 0 ? NORMAL_SLACK : 0);
  return [least, minSlope === 0 ? Infinity : cosDegrees(minSlope) + (minSlope === 180 ? NORMAL_SLACK : 0)];
}

export function askIfBuried(probe: SpaceProbe, position: Vector3, normal: Vector3): void {
  probe.addCube(moved(position, normal, BURIAL.lift), BURIAL.half);
}

/** For the rays from above. Undefined on a flat plane. */
export function probeFor(
  footing: Footing,
  ground: Ground | undefined,
  capacity: number,
): GroundProbe | undefined {
  const { common, layerMask, surface } = footing;
  if (ground === undefined || common.flat !== undefined) return undefined;
  const query = { layerMask, hitTriggers: false, bottom: common.rayHeight - common.rayDepth };
  return new GroundProbe(ground, query, surface === "bottom" ? surface : "top", capacity);
}

/** A circle around a spot, in the plane that `axis` stands on. */
export interface Rim {
  readonly centre: Vector3;
  readonly axis: Vector3;
  readonly radius: number;
}

export class Stances {
  /** For each slot: its surface, how far its ground lies in front of its aim's point or else its y, and its normal. */
  readonly hits: NumberBuffer;
  /** The same against the layer's up: the surface, the height, and the normal's parts east, up and north. */
  readonly local: NumberBuffer;
  readonly hitOffsets: IndexBuffer;
  private readonly probe?: SpaceProbe;
  private readonly fromAbove?: GroundProbe;

  /** With no ground, each slot stands on its aim's point. */
  constructor(
    private readonly footing: Footing,
    ground: Ground | undefined,
    private readonly batch: SlotBatch,
  ) {
    const { capacity } = batch;
    this.hits = allocate(capacity * HIT_STRIDE);
    this.local = allocate(capacity * HIT_STRIDE);
    this.hitOffsets = allocateIndexes(capacity);
    for (let index = 0; index < capacity; index++) this.hitOffsets[index] = index * HIT_STRIDE;
    if (ground !== undefined) this.probe = new SpaceProbe(ground, footing.common.frame, footing.layerMask);
    if (!footing.isSpatial) this.fromAbove = probeFor(footing, ground, capacity);
  }

  /** Finds the ground of all the batch's slots, and moves each there. */
  find(): void {
    const { batch, fromAbove, probe, footing } = this;
    if (fromAbove !== undefined) return this.findFromAbove(fromAbove);
    const { rayHeight, rayDepth } = footing.common;
    let seekers: number[] = [];
    let fronts: number[] = [];
    for (let index = 0; index < batch.count; index++) {
      const { normal, side, front } = batch.tiles[index].aim as Aim;
      this.hits[index * HIT_STRIDE] = NO_SURFACE;
      if (normal !== undefined || probe === undefined)
        this.take(index, GIVEN_SURFACE, 0, normal ?? SIDES[side]);
      else {
        seekers.push(index);
        fronts.push(front === Infinity ? rayHeight : front);
      }
    }
    for (let pass = 0; probe !== undefined && seekers.length > 0 && pass < MOST_SURFACES_STACKED; pass++) {
      for (let ray = 0; ray < seekers.length; ray++) {
        const { point, side, back } = batch.tiles[seekers[ray]].aim as Aim;
        probe.addRay(point, SIDES[side], fronts[ray], back === Infinity ? rayDepth : fronts[ray] + back);
      }
      probe.cast();
      [seekers, fronts] = this.takeHits(probe, seekers, fronts);
    }
  }

  at(index: number): Stance {
    const { hits } = this;
    const { xs, ys, zs } = this.batch;
    const at = index * HIT_STRIDE;
    return {
      position: [xs[index], ys[index], zs[index]],
      normal: [hits[at + 2], hits[at + 3], hits[at + 4]],
    };
  }

  /** The rim of a slot, in the plane of its face. */
  rimOf(index: number, radius: number): Rim {
    const { position, normal } = this.at(index);
    return { centre: position, axis: normal, radius };
  }

  /** How far the ground rises along each rim's axis at `spokes` points around it, opposite ones side by side. NaN for none. */
  reliefOf(rims: readonly Rim[], spokes: number): number[] {
    const { probe } = this;
    if (probe === undefined) return [];
    const { isSideView } = this.footing.common.frame;
    for (const { centre, axis, radius } of rims) {
      const north = across(axis, isSideView ? [0, 1, 0] : [0, 0, 1]);
      const east = cross(axis, north);
      for (let spoke = 0; spoke < spokes; spoke++) {
        const angle = isSideView ? 0 : (360 * (spoke >>> 1)) / spokes;
        const outward = moved(scaled(east, cosDegrees(angle)), north, sinDegrees(angle));
        const point = moved(centre, outward, (spoke & 1) === 0 ? radius : -radius);
        probe.addRay(point, axis, radius + BURIAL.lift, (1 + DEEPEST_SEAT) * radius + 2 * BURIAL.lift);
      }
    }
    probe.cast();
    const rises: number[] = [];
    for (let ray = 0; ray < rims.length * spokes; ray++)
      rises.push(rims[Math.floor(ray / spokes)].radius + BURIAL.lift - (probe.distanceOf(ray) ?? NaN));
    return rises;
  }

  /** Whether each of these slots lies inside a collider. One that a survey found, or that was given, is taken not to. */
  areBuried(indexes: readonly number[]): boolean[] {
    const { probe, batch, hits } = this;
    const isDoubtful = (index: number): boolean =>
      batch.tiles[index].place === undefined && hits[index * HIT_STRIDE] !== GIVEN_SURFACE;
    if (probe === undefined) return [];
    for (const { position, normal } of indexes
      .filter((index) => isDoubtful(index))
      .map((index) => this.at(index)))
      askIfBuried(probe, position, normal);
    probe.overlap();
    let next = 0;
    return indexes.map((index) => isDoubtful(index) && probe.found[next++] !== 0);
  }

  /** Whether each lies in a blocking collider, or has one between itself and whatever ground is overhead. */
  areCovered(indexes: readonly number[], blockers: SpaceProbe): boolean[] {
    const { probe } = this;
    const { frame, rayDepth } = this.footing.common;
    if (probe === undefined) return [];
    const points = indexes.map((index) => {
      const { position, normal } = this.at(index);
      return moved(position, normal, BURIAL.lift);
    });
    for (const point of points) probe.addRay(point, scaled(frame.upAt(point), -1), 0, rayDepth);
    probe.cast();
    points.forEach((point, ray) => {
      const headroom = probe.distanceOf(ray) ?? rayDepth;
      blockers.addRay(point, frame.upAt(point), headroom, headroom);
      blockers.addCube(point, BURIAL.half);
    });
    blockers.cast();
    blockers.overlap();
    return points.map((_, ray) => blockers.distanceOf(ray) !== undefined || blockers.found[ray] !== 0);
  }

  /** Returns the slots whose rays go on, and how far in front of its point each does. */
  private takeHits(
    probe: SpaceProbe,
    seekers: readonly number[],
    fronts: readonly number[],
  ): [number[], number[]] {
    const { hits, batch } = this;
    const onward: [number[], number[]] = [[], []];
    for (let ray = 0; ray < seekers.length; ray++) {
      const index = seekers[ray];
      const surface = probe.hits[ray * HIT_STRIDE];
      if (surface === NO_SURFACE) continue;
      const distance = probe.distanceOf(ray);
      // A ray that starts inside a collider tries again from half as far.
      const depth = distance === undefined ? fronts[ray] / 2 : fronts[ray] - distance;
      const isNearer =
        hits[index * HIT_STRIDE] === NO_SURFACE || Math.abs(depth) < Math.abs(hits[index * HIT_STRIDE + 1]);
      if (distance !== undefined && isNearer) this.take(index, surface, depth, probe.normalOf(ray));
      if (batch.tiles[index].aim?.seeksNearest !== true || depth <= 2 * STEP_BELOW) continue;
      onward[0].push(index);
      onward[1].push(depth - STEP_BELOW);
    }
    return onward;
  }

  private take(index: number, surface: number, depth: number, normal: Vector3): void {
    const { batch } = this;
    const { common } = this.footing;
    const { point, side } = batch.tiles[index].aim as Aim;
    const position = moved(point, SIDES[side], depth);
    batch.xs[index] = position[0];
    batch.ys[index] = common.frame.isSideView && surface !== GIVEN_SURFACE ? common.level : position[1];
    batch.zs[index] = position[2];
    this.write(index, surface, depth, position, normal);
  }

  private findFromAbove(probe: GroundProbe): void {
    const { xs, ys, zs, count } = this.batch;
    const { hits } = probe;
    for (let index = 0; index < count; index++)
      probe.aim(index, xs[index], this.footing.common.rayHeight, zs[index]);
    probe.cast(count);
    for (let index = 0, at = 0; index < count; index++, at += HIT_STRIDE) {
      ys[index] = hits[at + 1];
      this.write(
        index,
        hits[at],
        ys[index],
        [xs[index], ys[index], zs[index]],
        [hits[at + 2], hits[at + 3], hits[at + 4]],
      );
    }
  }

  private write(index: number, surface: number, depth: number, position: Vector3, normal: Vector3): void {
    const { hits, local } = this;
    const { frame } = this.footing.common;
    const compass = frame.compassAt(position);
    const at = index * HIT_STRIDE;
    hits[at] = surface;
    hits[at + 1] = depth;
    local[at + 1] = frame.heightAt(position);
    for (let part = 0; part < 3; part++) {
      hits[at + 2 + part] = normal[part];
      local[at + 2 + part] = dot(normal, compass[part]);
    }
  }
}

/** The aim at the face that is nearest to a point of map space, if one is within `reach`. */
export function aimNear(
  { common, layerMask }: Footing,
  ground: Ground | undefined,
  point: Vector3,
  reach: number,
): Aim | undefined {
  if (ground === undefined) return undefined;
  const probe = new SpaceProbe(ground, common.frame, layerMask);
  const first = common.frame.isSideView ? FIRST_SIDE_ON_MAP : 0;
  // The point may be a little under its face, as a sunk thing is. The second ray of a side looks for that.
  for (let side = first; side < SIDES.length; side++) {
    probe.addRay(point, SIDES[side], BURIAL.lift, reach + BURIAL.lift);
    probe.addRay(point, SIDES[side], reach, reach);
  }
  probe.cast();
  let best: Aim | undefined;
  let least = Infinity;
  for (let ray = 0; ray < 2 * (SIDES.length - first); ray++) {
    const side = first + (ray >>> 1);
    const depth = ((ray & 1) === 0 ? BURIAL.lift : reach) - (probe.distanceOf(ray) ?? Infinity);
    const normal = probe.normalOf(ray);
    if (Math.abs(depth) >= least || sideOf(normal[0], normal[1], normal[2]) !== side) continue;
    least = Math.abs(depth);
    best = { point: moved(point, SIDES[side], depth), side, front: BURIAL.lift, back: BURIAL.lift };
  }
  return best;
}
