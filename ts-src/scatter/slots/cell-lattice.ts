import type { CellGrid } from "../../core/cell-grid.js";
import { columnOf, rowOf } from "../../core/cells.js";
import { hashCell, hashText } from "../../core/hash.js";
import { floorMod } from "../../core/math.js";
import { doubledAreaOf, gapBetween } from "../../core/polyline.js";
import type { Bounds } from "../../core/bounds.js";
import { widen } from "../../core/bounds.js";
import type { SlotSettings } from "./lattice.js";
import { Lattice, slotsPerSquareMetre } from "./lattice.js";
import type { Tile } from "./slot-stream.js";
import type { Slot } from "./slots.js";

/** The distance between the centres of a grid's nearest cells. */
export function pitchOf(grid: CellGrid): number {
  const first = grid.centreOf(0, 0);
  const others = [grid.centreOf(1, 0), grid.centreOf(0, 1), grid.centreOf(1, 1), grid.centreOf(1, -1)];
  return Math.min(
    ...others.map((centre) => gapBetween(first, centre)),
    gapBetween(first, grid.centreOf(0, 2)),
  );
}

export function cellSlotsPerSquareMetre(grid: CellGrid, spacing: number): number {
  return spacing > pitchOf(grid)
    ? slotsPerSquareMetre(settingsOf(grid, 0, spacing))
    : 2 / doubledAreaOf(grid.corners);
}

/** Where the points lie, in metres, that stand for a lattice's points at 0 and for each step of 1. */
interface Axis {
  readonly origin: number;
  readonly step: number;
}

/**
 * Points a step apart, each in a cell of its own. Where every other line of cells is shifted by half a step, the points
 * lie between the two lines' centres. The origin stays put as a grid gains cells, and so do the ids.
 */
function axisThrough(centre: number, step: number, isStaggered: boolean): Axis {
  const period = isStaggered ? step / 2 : step;
  // Centres often lie on whole periods, where rounding would tip the remainder either way.
  const margin = 0.137 * period;
  const phase = floorMod(centre + (isStaggered ? step / 4 : 0) + margin, period) - margin;
  return { origin: phase - step / 2, step };
}

const IN_METRES: Axis = { origin: 0, step: 1 };

/**
 * Slots on the centres of a grid's cells. Within a cell's pitch there is one to a cell. At a wider spacing they are blue
 * noise, so far apart that moving each to its cell's centre keeps the spacing.
 */
export class CellLattice extends Lattice {
  private readonly east: Axis;
  private readonly north: Axis;
  private readonly margin: number;

  constructor(
    private readonly grid: CellGrid,
    seed: number,
    spacing: number,
  ) {
    super(settingsOf(grid, seed, spacing), true);
    const { layout, width, length } = grid;
    const [x, z] = grid.centreOf(0, 0);
    const stepX = layout === "flatHexagon" ? 0.75 * width : width;
    const stepZ = layout === "isometric" ? length / 2 : layout === "hexagon" ? 0.75 * length : length;
    const isSparse = spacing > pitchOf(grid);
    this.east = isSparse ? IN_METRES : axisThrough(x, stepX, stepZ < length);
    this.north = isSparse ? IN_METRES : axisThrough(z, stepZ, stepX < width);
    this.margin = Math.max(width, length);
  }

  override slotsPerTileAt(density: number): number {
    return super.slotsPerTileAt(density * this.east.step * this.north.step);
  }

  override slotAt(tile: Tile, rank: number): Slot {
    const { east, north, grid } = this;
    const point = super.slotAt(tile, rank);
    const cell = grid.cellAt(east.origin + point.x * east.step, north.origin + point.z * north.step);
    const centre = grid.centreOf(columnOf(cell), rowOf(cell));
    return { tile, rank, x: centre[0], z: centre[1] };
  }

  override toTiles(box: Bounds): Bounds {
    const { east, north } = this;
    const { minX, minZ, maxX, maxZ } = widen(box, this.margin);
    return super.toTiles({
      minX: (minX - east.origin) / east.step,
      minZ: (minZ - north.origin) / north.step,
      maxX: (maxX - east.origin) / east.step,
      maxZ: (maxZ - north.origin) / north.step,
    });
  }

  override toMetres(box: Bounds): Bounds {
    const { east, north } = this;
    const { minX, minZ, maxX, maxZ } = super.toMetres(box);
    const points = {
      minX: east.origin + minX * east.step,
      minZ: north.origin + minZ * north.step,
      maxX: east.origin + maxX * east.step,
      maxZ: north.origin + maxZ * north.step,
    };
    return widen(points, this.margin);
  }
}

function settingsOf(grid: CellGrid, layerSeed: number, spacing: number): SlotSettings {
  const [width, length] = [grid.width, grid.length].map((side) => Math.floor(side * 1e4 + 0.5));
  const seed = hashCell(hashText(layerSeed, grid.layout), width, length);
  if (spacing <= pitchOf(grid)) return { seed, spacing: 1, sampler: "grid", jitter: 0 };
  const across = 2 * Math.max(...grid.corners.map((corner) => gapBetween([0, 0], corner)));
  return { seed, spacing: spacing + across, sampler: "blueNoise", jitter: 0 };
}
