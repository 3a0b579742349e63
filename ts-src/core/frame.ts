// How a recipe's map lies in the world, and which way is up there.
import { lookRotation } from "./quaternions.js";
import type { Quaternion, Vector3 } from "./values.js";
import { across, cross, distanceInSpace } from "./vectors.js";

/** Makes up point away from a centre, as on a planet. */
export interface Up {
  /** The centre, in world space. */
  readonly awayFrom: Vector3;
}

const Y: Vector3 = [0, 1, 0];
const Z: Vector3 = [0, 0, 1];

/**
 * In map space, x runs east, z runs north and y stands off the map. That is the world itself, unless the map lies in the
 * XY plane, where y and z change places.
 */
export class Frame {
  /** The part of a world position that runs north on the map. */
  readonly north: number;
  /** The part that stands off the map. */
  readonly lift: number;
  /** What up points away from, in map space. */
  readonly centre?: Vector3;

  constructor(
    readonly isSideView: boolean,
    awayFrom?: Vector3,
  ) {
    this.north = isSideView ? 1 : 2;
    this.lift = isSideView ? 2 : 1;
    if (awayFrom !== undefined) this.centre = this.mapped(awayFrom);
  }

  /** From the world to map space, or back. */
  mapped(point: Vector3): Vector3 {
    return this.isSideView ? [point[0], point[2], point[1]] : point;
  }

  /** The rotation of a thing that stands upright at a point of the world, and faces north. */
  uprightAt(point: Vector3): Quaternion {
    const [, up, north] = this.compassAt(this.mapped(point));
    return lookRotation(this.mapped(north), this.mapped(up));
  }

  /** Takes and gives map space. */
  upAt(point: Vector3): Vector3 {
    const usual = this.isSideView ? Z : Y;
    if (this.centre === undefined) return usual;
    const centre = this.centreBeside(point);
    const far = distanceInSpace(point, centre);
    if (far < 1e-6) return usual;
    return [(point[0] - centre[0]) / far, (point[1] - centre[1]) / far, (point[2] - centre[2]) / far];
  }

  heightAt(point: Vector3): number {
    if (this.centre !== undefined) return distanceInSpace(point, this.centreBeside(point));
    return this.isSideView ? point[2] : point[1];
  }

  /** The directions east, up and north at a point of map space. North is toward z, or else into a side view. */
  compassAt(point: Vector3): readonly [east: Vector3, up: Vector3, north: Vector3] {
    const up = this.upAt(point);
    if (this.isSideView) return [[up[2], 0, -up[0]], up, Y];
    const north = across(up, Z);
    return [cross(up, north), up, north];
  }

  /** In a side view, up lies in the plane wherever that is. */
  private centreBeside(point: Vector3): Vector3 {
    const centre = this.centre as Vector3;
    return this.isSideView ? [centre[0], point[1], centre[2]] : centre;
  }
}
