import type PhysX from "physx-js-webidl";
import { InputError } from "../../core/input-error.js";
import type { Vector3 } from "../../core/values.js";
import type { HeightGrid, TriangleMesh } from "../terrain/terrain.js";
import { spanOf } from "../terrain/terrain.js";
import type { PhysXModule } from "./physx-api.js";

/** A box around the collider's position. */
export interface Box {
  /** Tells it from a terrain. */
  readonly kind: "box";
  /** Metres along x, y and z. */
  readonly size: Vector3;
}

/** A ball around the collider's position. */
export interface Sphere {
  /** Tells it from a terrain. */
  readonly kind: "sphere";
  /** In metres. */
  readonly radius: number;
}

export interface Geometry {
  readonly geometry: PhysX.PxGeometry;
  /** How far above the collider's position the geometry's origin lies. */
  readonly lift: number;
  /** The cooked data, to release once a shape holds it. */
  readonly data?: { release(): void };
}

// A height field's sample is a signed 16-bit height and a material byte for each of its cell's triangles.
const HEIGHT_STEPS = 32767;
const BOTH_TRIANGLES_ARE_HOLES = 0x7f7f;

export function geometryOf(px: PhysXModule, shape: HeightGrid | TriangleMesh | Box | Sphere): Geometry {
  if (shape.kind === "grid") return heightField(px, shape);
  if (shape.kind === "mesh") return triangleMesh(px, shape);
  if (shape.kind === "sphere") return { geometry: new px.PxSphereGeometry(shape.radius), lift: 0 };
  const [width, height, length] = shape.size;
  return { geometry: new px.PxBoxGeometry(width / 2, height / 2, length / 2), lift: 0 };
}

function copyIn(px: PhysXModule, array: ArrayBufferView): number {
  const pointer = px._webidl_malloc(array.byteLength);
  px.HEAPU8.set(new Uint8Array(array.buffer, array.byteOffset, array.byteLength), pointer);
  return pointer;
}

function heightField(px: PhysXModule, grid: HeightGrid): Geometry {
  const { columns, rows, heights } = grid;
  const [lowest, highest] = spanOf(heights);
  const lift = lowest <= highest ? Math.fround((lowest + highest) / 2) : 0;
  const step = Math.max((highest - lowest) / (2 * HEIGHT_STEPS - 2), 1e-6);
  const isHole = (column: number, row: number): boolean =>
    column < columns && row < rows && Number.isNaN(heights[row * columns + column]);
  // PhysX's rows run along x.
  const samples = new Int16Array(columns * rows * 2);
  for (let column = 0; column < columns; column++) {
    for (let row = 0; row < rows; row++) {
      const at = (column * rows + row) * 2;
      const steps = Math.round((heights[row * columns + column] - lift) / step);
      samples[at] = Math.max(-HEIGHT_STEPS, Math.min(steps, HEIGHT_STEPS));
      if (
        isHole(column, row) ||
        isHole(column + 1, row) ||
        isHole(column, row + 1) ||
        isHole(column + 1, row + 1)
      ) {
        samples[at + 1] = BOTH_TRIANGLES_ARE_HOLES;
      }
    }
  }
  const pointer = copyIn(px, samples);
  const description = new px.PxHeightFieldDesc();
  description.nbRows = columns;
  description.nbColumns = rows;
  description.samples.data = pointer;
  description.samples.stride = 4;
  const data = px.CreateHeightField(description);
  const flags = new px.PxMeshGeometryFlags(0);
  const geometry = new px.PxHeightFieldGeometry(data, flags, step, grid.cellWidth, grid.cellLength);
  px._webidl_free(pointer);
  for (const temporary of [description, flags]) px.destroy(temporary);
  return { geometry, lift, data };
}

function triangleMesh(px: PhysXModule, mesh: TriangleMesh): Geometry {
  const description = new px.PxTriangleMeshDesc();
  const pointers = (
    [
      [description.points, mesh.vertices],
      [description.triangles, mesh.triangles],
    ] as const
  ).map(([target, source]) => {
    const pointer = copyIn(px, source);
    target.data = pointer;
    target.count = source.length / 3;
    target.stride = 12;
    return pointer;
  });
  const scale = new px.PxTolerancesScale();
  const settings = new px.PxCookingParams(scale);
  const data = px.CreateTriangleMesh(settings, description);
  for (const pointer of pointers) px._webidl_free(pointer);
  for (const temporary of [description, settings, scale]) px.destroy(temporary);
  if (px.getPointer(data) === 0) {
    throw new InputError("mesh", "The mesh has no triangle with any area. Export the ground again.");
  }
  return { geometry: new px.PxTriangleMeshGeometry(data), lift: 0, data };
}
