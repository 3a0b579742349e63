// Keeps bodies apart: each claims the short stretch that it is about to walk, and no two claims come too near.
// Unity's PlaneClaims.cs repeats this, so that a frame of walking makes no call into the script.
// tests/wander/claims.json holds both to the same answers.

/** Metres. Anything that reaches into a cell is listed there. */
const CELL = 4;
/** Cells that lie this many apart share a list, which only costs a comparison. */
const WRAP = 128;

function listOf(column: number, row: number): number {
  return (row & (WRAP - 1)) * WRAP + (column & (WRAP - 1));
}

/** A stretch that a disc has to itself. Both ends are the same for one that stands. */
export class Claim {
  x = 0;
  y = 0;
  dx = 0;
  dy = 0;
  /** The cells that list it. */
  west = 0;
  south = 0;
  east = -1;
  north = -1;

  constructor(public radius: number) {}
}

/** From a point to a stretch that starts at 0, 0. */
export function squaredDistance(x: number, y: number, dx: number, dy: number): number {
  const length = dx * dx + dy * dy;
  const share = length > 0 ? Math.min(Math.max((x * dx + y * dy) / length, 0), 1) : 0;
  return (x - dx * share) * (x - dx * share) + (y - dy * share) * (y - dy * share);
}

/** A body that is already too near may move away. */
function meets(other: Claim, x: number, y: number, dx: number, dy: number, gap: number): boolean {
  const fromX = x - other.x;
  const fromY = y - other.y;
  const reach = gap + Math.abs(dx) + Math.abs(dy) + Math.abs(other.dx) + Math.abs(other.dy);
  if (fromX * fromX + fromY * fromY > reach * reach) return false;
  const atStart = squaredDistance(fromX, fromY, other.dx, other.dy);
  const least = Math.min(
    squaredDistance(fromX + dx, fromY + dy, other.dx, other.dy),
    squaredDistance(-fromX, -fromY, dx, dy),
    squaredDistance(other.dx - fromX, other.dy - fromY, dx, dy),
  );
  if (least < gap * gap && (least < atStart - 1e-9 || (dx === 0 && dy === 0))) return true;
  const side = other.dx * fromY - other.dy * fromX;
  const ahead = dy * fromX - dx * fromY;
  return (
    side * (side + other.dx * dy - other.dy * dx) < 0 && ahead * (ahead + dx * other.dy - dy * other.dx) < 0
  );
}

export class Claims {
  private readonly cells: (Claim[] | false)[] = [];

  constructor() {
    for (let list = 0; list < WRAP * WRAP; list++) this.cells.push(false);
  }

  /** Whether a stretch meets no claim but `own`. */
  isFree(own: Claim, x: number, y: number, dx: number, dy: number): boolean {
    const { radius } = own;
    const east = Math.floor((x + Math.max(dx, 0) + radius) / CELL);
    const north = Math.floor((y + Math.max(dy, 0) + radius) / CELL);
    for (let row = Math.floor((y + Math.min(dy, 0) - radius) / CELL); row <= north; row++) {
      for (let column = Math.floor((x + Math.min(dx, 0) - radius) / CELL); column <= east; column++) {
        const claims = this.cells[listOf(column, row)];
        if (claims === false) continue;
        for (const other of claims)
          if (other !== own && meets(other, x, y, dx, dy, radius + other.radius)) return false;
      }
    }
    return true;
  }

  set(claim: Claim, x: number, y: number, dx: number, dy: number): void {
    const { radius } = claim;
    claim.x = x;
    claim.y = y;
    claim.dx = dx;
    claim.dy = dy;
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
