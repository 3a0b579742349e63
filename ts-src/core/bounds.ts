/** An axis-aligned box on the ground plane. With no `minY` and `maxY`, it has every height. */
export interface Bounds {
  readonly minX: number;
  readonly minZ: number;
  readonly maxX: number;
  readonly maxZ: number;
  readonly minY?: number;
  readonly maxY?: number;
}

/** A box that has a floor and a top. */
export type Volume = Required<Bounds>;

/** With a `y`, it is a cube. */
export function squareAround(x: number, z: number, reach: number, y?: number): Bounds {
  const square = { minX: x - reach, minZ: z - reach, maxX: x + reach, maxZ: z + reach };
  return y === undefined ? square : withHeights(square, y - reach, y + reach);
}

export function withHeights({ minX, minZ, maxX, maxZ }: Bounds, minY: number, maxY: number): Volume {
  return { minX, minZ, maxX, maxZ, minY, maxY };
}

export function isVolume(box: Bounds): box is Volume {
  return box.minY !== undefined;
}

/** A box's longer side on the map. */
export function extentOfBox(box: Bounds): number {
  return Math.max(box.maxX - box.minX, box.maxZ - box.minZ);
}

export function overlaps(a: Bounds, b: Bounds): boolean {
  return (
    a.minX <= b.maxX &&
    a.maxX >= b.minX &&
    a.minZ <= b.maxZ &&
    a.maxZ >= b.minZ &&
    (a.minY === undefined ||
      b.minY === undefined ||
      (a.minY <= (b.maxY as number) && b.minY <= (a.maxY as number)))
  );
}

/** How far a point is from a box, or with no `y` how far it is on the map. 0 inside it. */
export function distanceTo(box: Bounds, x: number, z: number, y?: number): number {
  const dx = Math.max(box.minX - x, x - box.maxX, 0);
  const dz = Math.max(box.minZ - z, z - box.maxZ, 0);
  const dy =
    y === undefined || box.minY === undefined ? 0 : Math.max(box.minY - y, y - (box.maxY as number), 0);
  return Math.sqrt(dx * dx + dz * dz + dy * dy);
}

/** A box made larger by `margin` on every side. */
export function widen(box: Bounds, margin: number): Bounds {
  const { minX, minZ, maxX, maxZ, minY, maxY } = box;
  if (minY === undefined || maxY === undefined)
    return { minX: minX - margin, minZ: minZ - margin, maxX: maxX + margin, maxZ: maxZ + margin };
  return {
    minX: minX - margin,
    minZ: minZ - margin,
    maxX: maxX + margin,
    maxZ: maxZ + margin,
    minY: minY - margin,
    maxY: maxY + margin,
  };
}

/** The least box that holds all of these. */
export function enclose(boxes: readonly Bounds[]): Bounds {
  const all = { minX: Infinity, minZ: Infinity, maxX: -Infinity, maxZ: -Infinity };
  let [minY, maxY] = [Infinity, -Infinity];
  for (const box of boxes) {
    if (box.minX > box.maxX) continue;
    all.minX = Math.min(all.minX, box.minX);
    all.minZ = Math.min(all.minZ, box.minZ);
    all.maxX = Math.max(all.maxX, box.maxX);
    all.maxZ = Math.max(all.maxZ, box.maxZ);
    minY = Math.min(minY, box.minY ?? -Infinity);
    maxY = Math.max(maxY, box.maxY ?? Infinity);
  }
  return Math.abs(minY) === Infinity ? all : withHeights(all, minY, maxY);
}

/** The box that two boxes share. */
export function intersection(a: Bounds, b: Bounds): Bounds {
  const shared = {
    minX: Math.max(a.minX, b.minX),
    minZ: Math.max(a.minZ, b.minZ),
    maxX: Math.min(a.maxX, b.maxX),
    maxZ: Math.min(a.maxZ, b.maxZ),
  };
  if ((a.minY ?? b.minY) === undefined) return shared;
  return withHeights(
    shared,
    Math.max(a.minY ?? -Infinity, b.minY ?? -Infinity),
    Math.min(a.maxY ?? Infinity, b.maxY ?? Infinity),
  );
}
