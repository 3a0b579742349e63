import type { Bounds } from "../../core/bounds.js";
import { enclose } from "../../core/bounds.js";

/** Boxes that only touch do not count: a chunk need not wait for the tile beside it. */
function intersects(a: Bounds, b: Bounds): boolean {
  return a.minX < b.maxX && a.maxX > b.minX && a.minZ < b.maxZ && a.maxZ > b.minZ;
}

function sharesSide(a: Bounds, b: Bounds): boolean {
  const isSameRow = a.minZ === b.minZ && a.maxZ === b.maxZ && (a.maxX === b.minX || a.minX === b.maxX);
  return isSameRow || (a.minX === b.minX && a.maxX === b.maxX && (a.maxZ === b.minZ || a.minZ === b.maxZ));
}

/** Where the game has said that the ground is not there yet. It is no part of a save. */
export class Readiness {
  /** Goes up with each change. */
  version = 0;
  /** No two overlap. */
  private missing: Bounds[] = [];

  isAllReady(): boolean {
    return this.missing.length === 0;
  }

  isReady(box: Bounds): boolean {
    return !this.missing.some((hole) => intersects(hole, box));
  }

  isReadyAt(x: number, z: number): boolean {
    return !this.missing.some(({ minX, minZ, maxX, maxZ }) => x >= minX && x < maxX && z >= minZ && z < maxZ);
  }

  set(box: Bounds, isReady: boolean): void {
    const cut = this.missing.filter((hole) => intersects(hole, box));
    this.missing = this.missing.filter((hole) => !intersects(hole, box));
    for (const hole of cut) {
      const minZ = Math.max(hole.minZ, box.minZ);
      const maxZ = Math.min(hole.maxZ, box.maxZ);
      this.add({ ...hole, maxZ: minZ });
      this.add({ ...hole, minZ: maxZ });
      this.add({ minX: hole.minX, minZ, maxX: box.minX, maxZ });
      this.add({ minX: box.maxX, minZ, maxX: hole.maxX, maxZ });
    }
    if (!isReady) this.add(box);
    this.version++;
  }

  /** Joins it with its neighbours, so that tiles which come and go leave few boxes behind. */
  private add(box: Bounds): void {
    if (box.minX >= box.maxX || box.minZ >= box.maxZ) return;
    const index = this.missing.findIndex((other) => sharesSide(other, box));
    if (index < 0) this.missing.push(box);
    else this.add(enclose([box, this.missing.splice(index, 1)[0]]));
  }
}
