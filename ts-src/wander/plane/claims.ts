// Keeps bodies apart: each claims the short stretch that it is about to walk, and no two claims come too near.
// Unity's BodyClaims.cs repeats this, so that a frame of walking makes no call into the script.
// tests/wander/claims.json holds both to the same answers.

/** Metres. Anything that reaches into a cell is listed there. */
const CELL = 4;
/** Cells that lie this many apart share a list, which only costs a comparison. */
const WRAP = 128;

function listOf(column: number, row: number): number {
  return (row & (WRAP - 1)) * WRAP + (column & (WRAP - 1));
}

/**
 * A stretch that a body has to itself. Both ends are the same for one that stands.
 * Its x and y lie on the map, and only one in the air has a height.
 */
export class Claim {
  x = 0;
  y = 0;
  height = 0;
  dx = 0;
  dy = 0;
  rise = 0;
  reach = 0;
  /** The cells that list it. */
  west = 0;
  south = 0;
  east = -1;
  north = -1;

  /** The axis of the world that its y follows. */
  readonly yAxis: 1 | 2;

  constructor(
    public radius: number,
    readonly isInAir = false,
  ) {
    this.yAxis = isInAir ? 2 : 1;
  }
}

/** No part of a claim is farther than this from its start. */
function reachOf(radius: number, dx: number, dy: number, rise: number): number {
  return radius + Math.abs(dx) + Math.abs(dy) + Math.abs(rise);
}

/** From a point to a stretch that starts at the origin. */
export function squaredDistance(x: number, y: number, dx: number, dy: number, z = 0, dz = 0): number {
  const length = dx * dx + dy * dy + dz * dz;
  const share = length > 0 ? Math.min(Math.max((x * dx + y * dy + z * dz) / length, 0), 1) : 0;
  const offX = x - dx * share;
  const offY = y - dy * share;
  const offZ = z - dz * share;
  return offX * offX + offY * offY + offZ * offZ;
}

/** The stretch starts at x, y, z from the other's start. A body that is already too near may move away. */
function meets(
  other: Claim,
  x: number,
  y: number,
  z: number,
  dx: number,
  dy: number,
  dz: number,
  gap: number,
): boolean {
  const { dx: ex, dy: ey, rise: ez } = other;
  let least = Math.min(
    squaredDistance(x + dx, y + dy, ex, ey, z + dz, ez),
    squaredDistance(-x, -y, dx, dy, -z, dz),
    squaredDistance(ex - x, ey - y, dx, dy, ez - z, dz),
  );
  // Where the two cross as seen along their common normal, they are nearest between their ends.
  const nx = dy * ez - dz * ey;
  const ny = dz * ex - dx * ez;
  const nz = dx * ey - dy * ex;
  const whole = nx * nx + ny * ny + nz * nz;
  const mine = (ey * z - ez * y) * nx + (ez * x - ex * z) * ny + (ex * y - ey * x) * nz;
  const theirs = (dy * z - dz * y) * nx + (dz * x - dx * z) * ny + (dx * y - dy * x) * nz;
  const apart = x * nx + y * ny + z * nz;
  if (mine > 0 && mine < whole && theirs > 0 && theirs < whole)
    least = Math.min(least, (apart * apart) / whole);
  const stands = dx === 0 && dy === 0 && dz === 0;
  return least < gap * gap && (stands || least < squaredDistance(x, y, ex, ey, z, ez) - 1e-9);
}

export class Claims {
  private readonly cells: (Claim[] | false)[] = [];

  constructor() {
    for (let list = 0; list < WRAP * WRAP; list++) this.cells.push(false);
  }

  /** Whether a stretch meets no claim but `own`. */
  isFree(own: Claim, x: number, y: number, dx: number, dy: number, height = 0, rise = 0): boolean {
    const { radius } = own;
    const ownReach = reachOf(radius, dx, dy, rise);
    const east = Math.floor((x + Math.max(dx, 0) + radius) / CELL);
    const north = Math.floor((y + Math.max(dy, 0) + radius) / CELL);
    for (let row = Math.floor((y + Math.min(dy, 0) - radius) / CELL); row <= north; row++) {
      for (let column = Math.floor((x + Math.min(dx, 0) - radius) / CELL); column <= east; column++) {
        const claims = this.cells[listOf(column, row)];
        if (claims === false) continue;
        for (const other of claims) {
          const fromX = x - other.x;
          const fromY = y - other.y;
          const fromZ = height - other.height;
          const reach = ownReach + other.reach;
          if (other === own || fromX * fromX + fromY * fromY + fromZ * fromZ > reach * reach) continue;
          if (meets(other, fromX, fromY, fromZ, dx, dy, rise, radius + other.radius)) return false;
        }
      }
    }
    return true;
  }

  set(claim: Claim, x: number, y: number, dx: number, dy: number, height = 0, rise = 0): void {
    const { radius } = claim;
    claim.x = x;
    claim.y = y;
    claim.dx = dx;
    claim.dy = dy;
    claim.height = height;
    claim.rise = rise;
    claim.reach = reachOf(radius, dx, dy, rise);
    const west = Math.floor((x + Math.min(dx, 0) - radius) / CELL);
    const south = Math.floor((y + Math.min(dy, 0) - radius) / CELL);
    const east = Math.floor((x + Math.max(dx, 0) + radius) / CELL);
    const north = Math.floor((y + Math.max(dy, 0) + radius) / CELL);
    if (west === claim.west && south === claim.south && east === claim.east && north === claim.north) return;
    this.remove(claim);
    claim.west = west;
    claim.south = south;
    claim.east = east;
    claim.north = north;
    for (let row = south; row <= north; row++) {
      for (let column = west; column <= east; column++) {
        const claims = this.cells[listOf(column, row)];
        if (claims === false) this.cells[listOf(column, row)] = [claim];
        else claims.push(claim);
      }
    }
  }

  remove(claim: Claim): void {
    for (let row = claim.south; row <= claim.north; row++) {
      for (let column = claim.west; column <= claim.east; column++) {
        const claims = this.cells[listOf(column, row)] as Claim[];
        claims[claims.indexOf(claim)] = claims[claims.length - 1];
        claims.pop();
      }
    }
    claim.north = claim.south - 1;
  }
}
