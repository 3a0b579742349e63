// Which parts of a chunk on all surfaces hold any ground. Empty air cannot be told from ground that has yet to arrive, so
// the empty parts stay open, and are looked at again.
import type { Bounds } from "../../core/bounds.js";
import { enclose, isVolume, widen, withHeights } from "../../core/bounds.js";
import type { Ground } from "../../core/ground.js";
import { floorMod } from "../../core/math.js";
import { SpaceProbe } from "../../core/space-probe.js";
import type { Range } from "../../core/values.js";
import type { Aim } from "../../scatter/placements/aim.js";
import { slotKey, slotOfKey } from "../../scatter/placements/slot-id.js";
import { withRayHeights } from "../../scatter/rules/rules.js";
import { Survey } from "../../scatter/sites/survey.js";
import type { FaceSlots } from "../../scatter/slots/face-slots.js";
import type { Slot } from "../../scatter/slots/slots.js";
import type { PlacementSource } from "../sources/source.js";
import type { Miss } from "../sources/watched-ground.js";

/** Along each side of a chunk. */
const CELLS = 3;

export interface Occupancy {
  /** Around the cells that hold ground. Undefined if none does. */
  readonly box?: Bounds;
  /** The empty cells, as keys for `SeenRows.open`. */
  readonly open: readonly number[];
  readonly misses: readonly Miss[];
}

/** All that the bands of a chunk's slots cross. */
function spaceOf({ tract, layer, edition }: PlacementSource, key: number): Bounds {
  const { common } = layer.rules;
  const own = widen(tract.frames.boundsOf(key), (edition.slots as FaceSlots).band);
  return common.frame.isSideView || isVolume(own) ? own : withRayHeights(own, common);
}

/** A chunk's cell, by its key. */
export function cellOf(source: PlacementSource, chunk: number, key: number): Bounds {
  return cellIn(spaceOf(source, chunk), slotOfKey(key).rank);
}

function cellIn(space: Bounds, index: number): Bounds {
  const part = (least: number, most: number, stride: number): Range => {
    const step = floorMod(Math.floor(index / stride), CELLS);
    return [least + ((most - least) * step) / CELLS, least + ((most - least) * (step + 1)) / CELLS];
  };
  const [minX, maxX] = part(space.minX, space.maxX, 1);
  const [minZ, maxZ] = part(space.minZ, space.maxZ, CELLS);
  const square = { minX, minZ, maxX, maxZ };
  if (!isVolume(space)) return square;
  const [minY, maxY] = part(space.minY, space.maxY, CELLS * CELLS);
  return withHeights(square, minY, maxY);
}

export function occupancyOf(source: PlacementSource, key: number): Occupancy {
  const { layerMask, common } = source.layer.rules;
  const probe = new SpaceProbe(source.layer.ground as Ground, common.frame, layerMask);
  const space = spaceOf(source, key);
  if (!probe.touches([space])[0]) return { open: [], misses: [{ layerMask, box: space }] };
  const cells: Bounds[] = [];
  for (let index = 0; index < CELLS * CELLS * (isVolume(space) ? CELLS : 1); index++)
    cells.push(cellIn(space, index));
  const isUsed = probe.touches(cells);
  const empty = cells.map((_, index) => index).filter((index) => !isUsed[index]);
  return {
    box: enclose(cells.filter((_, index) => isUsed[index])),
    open: empty.map((index) => slotKey(0, 0, index)),
    misses: emptyBoxesOf(cells, isUsed).map((box) => ({ layerMask, box })),
  };
}

/** The empty cells in few boxes, since each box is asked about again and again: whole layers, then rows, then cells. */
function emptyBoxesOf(cells: readonly Bounds[], isUsed: readonly boolean[]): Bounds[] {
  if (!isUsed.includes(true)) return [enclose(cells)];
  const boxes: Bounds[] = [];
  const third = cells.length / CELLS;
  for (let first = 0; cells.length > 1 && first < cells.length; first += third)
    boxes.push(...emptyBoxesOf(cells.slice(first, first + third), isUsed.slice(first, first + third)));
  return boxes;
}

/** The length or the area that a chunk's count is for. */
export function floorOf({ tract, frame }: PlacementSource, key: number): number {
  const { minX, minZ, maxX, maxZ } = tract.frames.boundsOf(key);
  return (maxX - minX) * (frame.isSideView ? 1 : maxZ - minZ);
}

/** A chunk's slots on the faces in a box, for as many turns. */
export function surveyOf(source: PlacementSource, key: number, box: Bounds, turns: number): Survey {
  const { rules, ground } = source.layer;
  const wants = ({ tile, x, z, y }: Slot): boolean => {
    const { point } = tile.aim as Aim;
    return (
      source.chunkOf({ x: point[0], z: point[2], y: point[1] }) === key &&
      source.isInArea(x, z, source.isInSpace ? y : undefined)
    );
  };
  const density = source.countsBySurface() ? turns / floorOf(source, key) : undefined;
  return new Survey(rules, source.edition.slots as FaceSlots, ground as Ground, { box, density, wants });
}
