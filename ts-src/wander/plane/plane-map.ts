// What agents of one size have found out about the plane. An obstacles port only answers questions, so the map is a
// quadtree that is surveyed as searches reach it: open ground is a few large cells, and small ones line the obstacles.

import { NumberMap } from "#platform";
import { gridKey } from "../../core/cells.js";
import { clamp } from "../../core/math.js";
import type { Pair } from "../../core/values.js";
import type { Clearance } from "./clearance.js";

/** The largest cell is this many of the smallest across. */
const WIDEST = 16;
/** The middle of a cell comes first. The others find a gap that is only a third of a cell wider than the body. */
const SPOT_X = [0, 1, -1, 0, 0, 1, -1, 1, -1];
const SPOT_Y = [0, 0, 0, 1, -1, 1, -1, -1, 1];
/** Where a step may bend, in cells along the side that it crosses. */
const ELBOWS = [0, 1 / 3, -1 / 3];

/** A square of the plane. Its column, row and width count the smallest cells. */
export class Cell {
  /** In an open cell the body fits anywhere. In a tight one it fits on the spot `x`, `y`, and a split one has quarters. */
  ground: "open" | "tight" | "shut" | "split" = "shut";
  x = 0;
  y = 0;
  quarters?: (Cell | false)[];
  /** To the cells around it in which the body fits, as far as they have been looked for. */
  readonly links: Link[] = [];
  /** How many of the smallest cells around it have been looked at. */
  looked = 0;

  constructor(
    readonly column: number,
    readonly row: number,
    readonly width: number,
  ) {}
}

export interface Link {
  readonly to: Cell;
  /** Undefined until it has been tried. */
  isOpen: boolean | undefined;
  /** A corner on the step between two tight cells. */
  elbow: Pair | undefined;
}

export class PlaneMap {
  size = 0;
  private readonly roots = new NumberMap<Cell>();

  /** `side` is that of the smallest cell, in metres. */
  constructor(readonly side: number) {}

  /** The undivided cell that holds one of the smallest. */
  cellAt(clearance: Clearance, column: number, row: number): Cell {
    const [rootColumn, rootRow] = [Math.floor(column / WIDEST), Math.floor(row / WIDEST)];
    let cell = this.roots.get(gridKey(rootColumn, rootRow));
    if (cell === undefined) {
      cell = this.survey(clearance, new Cell(rootColumn * WIDEST, rootRow * WIDEST, WIDEST));
      this.roots.set(gridKey(rootColumn, rootRow), cell);
    }
    while (cell.quarters !== undefined) {
      const half: number = cell.width >>> 1;
      const east: number = column - cell.column >= half ? 1 : 0;
      const north: number = row - cell.row >= half ? 1 : 0;
      let quarter: Cell | false = cell.quarters[east + 2 * north];
      if (quarter === false) {
        quarter = this.survey(clearance, new Cell(cell.column + east * half, cell.row + north * half, half));
        cell.quarters[east + 2 * north] = quarter;
      }
      cell = quarter;
    }
    return cell;
  }

  /** Looks for one more of a cell's neighbours, going round it. Returns false once it has been all round. */
  findLink(clearance: Clearance, cell: Cell): boolean {
    const { column, row, width, links, looked } = cell;
    if (looked >= 4 * (width + 1)) return false;
    const side = Math.floor(looked / (width + 1));
    const along = looked - side * (width + 1);
    const east = side === 0 ? along - 1 : side === 1 ? width : side === 2 ? width - along : -1;
    const north = side === 0 ? -1 : side === 1 ? along - 1 : side === 2 ? width : width - along;
    const to = this.cellAt(clearance, column + east, row + north);
    const [at, first] = side === 0 || side === 2 ? [column + east, to.column] : [row + north, to.row];
    cell.looked += Math.min(side < 2 ? first + to.width - at : at - first + 1, width + 1 - along);
    const isKnown = links.length > 0 && (links[0].to === to || links[links.length - 1].to === to);
    const isSure = cell.ground === "open" && to.ground === "open";
    if (to.ground !== "shut" && !isKnown)
      links.push({ to, isOpen: isSure ? true : undefined, elbow: undefined });
    return true;
  }

  /** The place in a cell that is nearest to a point, along x and along y. */
  nearestX(cell: Cell, x: number): number {
    return cell.ground === "open"
      ? clamp(x, cell.column * this.side, (cell.column + cell.width) * this.side)
      : cell.x;
  }

  nearestY(cell: Cell, y: number): number {
    return cell.ground === "open"
      ? clamp(y, cell.row * this.side, (cell.row + cell.width) * this.side)
      : cell.y;
  }

  /** Whether the body can take a link. It asks only the first time. */
  isOpen(clearance: Clearance, from: Cell, link: Link): boolean {
    if (link.isOpen !== undefined) return link.isOpen;
    const { to } = link;
    const [tight, other] = from.ground === "tight" ? [from, to] : [to, from];
    link.isOpen = clearance.isOpen(
      tight.x,
      tight.y,
      this.nearestX(other, tight.x),
      this.nearestY(other, tight.y),
    );
    if (link.isOpen || other.ground === "open") return link.isOpen;
    link.elbow = this.elbowBetween(clearance, from, to);
    link.isOpen = link.elbow !== undefined;
    return link.isOpen;
  }

  private survey(clearance: Clearance, cell: Cell): Cell {
    const { side } = this;
    const length = cell.width * side;
    const [minX, minZ] = [cell.column * side, cell.row * side];
    const [x, y] = [minX + length / 2, minZ + length / 2];
    const cover = clearance.fence?.cover({ minX, minZ, maxX: minX + length, maxZ: minZ + length }) ?? "all";
    this.size++;
    if (cover === "none") return cell;
    if (cover === "all" && clearance.isBare(x, y, 0.71 * length)) cell.ground = "open";
    else if (cell.width > 1) {
      cell.ground = "split";
      cell.quarters = [false, false, false, false];
    } else {
      for (let spot = 0; spot < 9 && cell.ground === "shut"; spot++) {
        // An obstacle this near the middle leaves room on no spot.
        if (spot === 1 && !clearance.isBare(x, y, -0.48 * side)) break;
        cell.x = x + (SPOT_X[spot] * side) / 3;
        cell.y = y + (SPOT_Y[spot] * side) / 3;
        if (clearance.fits(cell.x, cell.y)) cell.ground = "tight";
      }
    }
    return cell;
  }

  /** A gap in a thin wall may lie between two cells, and out of line with their spots. */
  private elbowBetween(clearance: Clearance, from: Cell, to: Cell): Pair | undefined {
    const east = to.column - from.column;
    const north = to.row - from.row;
    if (east !== 0 && north !== 0) return undefined;
    for (const aside of ELBOWS) {
      const x = (from.column + 0.5 + east / 2 + north * aside) * this.side;
      const y = (from.row + 0.5 + north / 2 + east * aside) * this.side;
      if (clearance.isOpen(from.x, from.y, x, y) && clearance.isOpen(x, y, to.x, to.y)) return [x, y];
    }
    return undefined;
  }
}
