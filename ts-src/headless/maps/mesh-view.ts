// Draws a mesh as it looks from one direction, for the ground that a map of heights cannot show.
import type { Vector3 } from "../../core/values.js";
import { cross, moved, unit } from "../../core/vectors.js";
import type { TriangleMesh } from "../terrain/terrain.js";
import { spanOf } from "../terrain/terrain.js";
import type { MapSheet } from "./map-sheet.js";

/** A way of looking at the world. */
export interface Eye {
  /** The axes that run across and up the page. */
  readonly across: number;
  readonly up: number;
  /** The axis that it looks along, and 1 or -1 for which way. */
  readonly along: number;
  readonly sign: number;
}

export const EYES = {
  above: { across: 0, up: 2, along: 1, sign: -1 },
  south: { across: 0, up: 1, along: 2, sign: 1 },
} as const;

const INKS = { face: [214, 203, 180], far: [96, 98, 112], cut: [62, 56, 54] } as const;
/** In the page's axes: to the right, up, and toward the eye. */
const LIGHT = [-0.45, 0.6, 0.66];

/** What each pixel of a sheet's frame sees of a mesh, from behind a cut. */
export class MeshView {
  /** Metres along the eye's direction. Infinity where it sees nothing, and `cut` where it sees the inside. */
  private readonly depths: Float32Array;
  /** From 0 to 1, or -1 for the inside. */
  private readonly lights: Float32Array;

  /** With `isFlat`, every triangle shows, as one of a 2D level does whichever way it is wound. */
  constructor(
    private readonly sheet: MapSheet,
    { vertices, triangles }: TriangleMesh,
    private readonly eye: Eye,
    readonly cut: number,
    private readonly isFlat = false,
  ) {
    const { width, height } = sheet.frame;
    this.depths = new Float32Array(width * height).fill(Infinity);
    this.lights = new Float32Array(width * height);
    for (let at = 0; at < triangles.length; at += 3) {
      const [a, b, c] = [0, 1, 2].map((corner) => {
        const start = 3 * triangles[at + corner];
        return this.onPage([vertices[start], vertices[start + 1], vertices[start + 2]]);
      });
      this.fill(a, b, c);
    }
  }

  /** A point's place in the frame, in pixels, and its depth in metres. */
  onPage(point: Vector3): Vector3 {
    const { sheet, eye } = this;
    const { left, top } = sheet.frame;
    return [sheet.x(point[eye.across]) - left, sheet.y(point[eye.up]) - top, point[eye.along] * eye.sign];
  }

  /** Whether a point is no more than `slack` metres behind what shows there. */
  shows(point: Vector3, slack: number): boolean {
    const [x, y, depth] = this.onPage(point);
    const { width, height } = this.sheet.frame;
    if (this.isFlat) return true;
    if (x < 0 || y < 0 || x >= width || y >= height || depth < this.cut) return false;
    const pixel = Math.floor(y) * width + Math.floor(x);
    return depth <= (this.lights[pixel] < 0 ? this.cut : this.depths[pixel]) + slack;
  }

  /** True from outside a cave, whose faces all look away. */
  isMostlyInside(): boolean {
    const { depths, lights } = this;
    return (
      lights.reduce((sum, light, pixel) => sum + (depths[pixel] === Infinity ? 0 : light < 0 ? 1 : -1), 0) > 0
    );
  }

  /** With `isInRock`, what lies round the mesh is drawn as its inside. */
  draw(isInRock: boolean): void {
    const { sheet, depths, lights } = this;
    const { left, top, width, height } = sheet.frame;
    const image = sheet.pen.getImageData(left, top, width, height);
    const [near, far] = spanOf(depths.filter((depth, pixel) => depth < Infinity && lights[pixel] >= 0));
    for (let pixel = 0; pixel < depths.length; pixel++) {
      if (depths[pixel] === Infinity && !isInRock) continue;
      const haze = (0.45 * (depths[pixel] - near)) / Math.max(far - near, 1);
      const light = depths[pixel] === Infinity ? -1 : lights[pixel];
      for (let part = 0; part < 3; part++) {
        const lit = INKS.face[part] * (0.5 + 0.55 * light);
        image.data[4 * pixel + part] = light < 0 ? INKS.cut[part] : lit + (INKS.far[part] - lit) * haze;
      }
    }
    sheet.pen.putImageData(image, left, top);
  }

  private fill(a: Vector3, b: Vector3, c: Vector3): void {
    const { depths, lights, cut } = this;
    const { width, height } = this.sheet.frame;
    const inPixels = ([x, y, depth]: Vector3): Vector3 => [x, y, depth * this.sheet.pixelsPerMetre];
    const normal = cross(inPixels(moved(b, a, -1)), inPixels(moved(c, a, -1)));
    const area = normal[2];
    if (Math.abs(area) < 1e-9) return;
    const [right, down, toward] = unit(normal) ?? [0, 0, 1];
    const facing = Math.max(-right * LIGHT[0] + down * LIGHT[1] + toward * LIGHT[2], 0);
    const light = this.isFlat ? 0.4 : area > 0 ? facing : -1;
    const [west, east] = [Math.min(a[0], b[0], c[0]), Math.max(a[0], b[0], c[0])];
    const [north, south] = [Math.min(a[1], b[1], c[1]), Math.max(a[1], b[1], c[1])];
    for (let row = Math.max(Math.ceil(north - 0.5), 0); row + 0.5 <= south && row < height; row++) {
      for (
        let column = Math.max(Math.ceil(west - 0.5), 0);
        column + 0.5 <= east && column < width;
        column++
      ) {
        const [x, y] = [column + 0.5 - a[0], row + 0.5 - a[1]];
        const ofB = (x * (c[1] - a[1]) - y * (c[0] - a[0])) / area;
        const ofC = (y * (b[0] - a[0]) - x * (b[1] - a[1])) / area;
        const depth = a[2] + ofB * (b[2] - a[2]) + ofC * (c[2] - a[2]);
        const pixel = row * width + column;
        if (ofB < -1e-6 || ofC < -1e-6 || ofB + ofC > 1 + 1e-6 || depth < cut || depth >= depths[pixel])
          continue;
        depths[pixel] = depth;
        lights[pixel] = light;
      }
    }
  }
}
