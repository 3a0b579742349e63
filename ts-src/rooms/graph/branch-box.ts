// A branch of a tree, laid out in a box of its own, with one corridor that leads out of it. Boxes never overlap, so any
// tree can be built from its leaves up with no search.
import { sortBy } from "../../core/sort.js";
import type { TileRect } from "../recipe/recipe.js";
import { boundsOfRects, movedBy } from "../recipe/tile-rects.js";
import type { Opening } from "../shapes/openings.js";
import type { Outline, Tile } from "../shapes/outline.js";
import type { Spacing } from "./route.js";
import { shapeOf } from "./route.js";

/** A corridor from a doorway of the branch's first room. All coordinates count from that room's least corner. */
export interface Arm {
  readonly opening: Opening;
  readonly corners: readonly Tile[];
}

/** A doorway, with the branch that its link leads to. The way out of the box has none. */
export interface Fork {
  readonly link: number;
  readonly opening: Opening;
  readonly branch?: Branch;
}

export interface Child extends Arm {
  readonly link: number;
  readonly branch: Branch;
  /** Where the child's own room lies. */
  readonly at: Tile;
}

export interface Branch {
  readonly outline: Outline;
  /** It holds every floor of the branch. */
  readonly box: TileRect;
  readonly children: readonly Child[];
  /** Its last square lies just inside the box's edge. The whole tree has none. */
  readonly exit?: Arm;
  /** About how many tiles of corridor it has. */
  readonly length: number;
}

/** A rectangle as it is seen from a wall: x grows away from the wall, and y runs along it. */
export function facing({ x, y, width, height }: TileRect, way: number): TileRect {
  const turned = way < 2 ? { x, y, width, height } : { x: y, y: x, width: height, height: width };
  if ((way & 1) === 0) turned.x = -turned.x - turned.width;
  return turned;
}

/** Undoes `facing`. */
export function unfacing({ x, y, width, height }: TileRect, way: number): TileRect {
  const out = (way & 1) === 0 ? -x - width : x;
  return way < 2 ? { x: out, y, width, height } : { x: y, y: out, width: height, height: width };
}

export function squareAt({ x, y }: Tile, side: number): TileRect {
  return { x, y, width: side, height: side };
}

function endOf({ corners }: Arm): Tile {
  return corners[corners.length - 1];
}

/** Runs an arm straight on to the edge of a box. */
function toEdge(arm: Arm, box: TileRect, way: number, width: number): Arm {
  const { x, width: depth } = facing(box, way);
  const { y } = facing(squareAt(endOf(arm), width), way);
  return {
    opening: arm.opening,
    corners: [...arm.corners, unfacing(squareAt({ x: x + depth - width, y }, width), way)],
  };
}

/** The same branch, with its way out led round one corner of its box. */
export function turned(branch: Branch, from: number, to: number, { corridorWidth }: Spacing): Branch {
  const inner = branch.box;
  const seen = facing(inner, from);
  const box = unfacing({ ...seen, width: seen.width + 1 + corridorWidth }, from);
  const exit = toEdge(toEdge(branch.exit as Arm, box, from, corridorWidth), box, to, corridorWidth);
  return {
    ...branch,
    box,
    exit,
    length: branch.length + shapeOf(exit.corners.slice(-3), corridorWidth).length,
  };
}

/** One fork of a wall, as it is seen from that wall. */
interface Slot {
  readonly fork: Fork;
  readonly door: TileRect;
  readonly box: TileRect;
  /** From the side of the box to its corridor. */
  readonly offset: number;
  /** Where the side of the box lies along the wall. */
  y: number;
}

/** Stacks the boxes along a wall. The largest lies straight ahead of its door, and pushes the others aside. */
function slotsOf(forks: readonly Fork[], way: number, { padding, corridorWidth }: Spacing): Slot[] {
  const slots = sortBy(
    forks.map((fork): Slot => {
      const door = facing(squareAt(fork.opening, corridorWidth), way);
      const box = fork.branch === undefined ? door : facing(fork.branch.box, way);
      const end =
        fork.branch === undefined
          ? door
          : facing(squareAt(endOf(fork.branch.exit as Arm), corridorWidth), way);
      return { fork, door, box, offset: end.y - box.y, y: door.y - end.y + box.y };
    }),
    ({ door }) => door.y,
  );
  const largest = slots.findIndex(({ fork }) => fork === forks[0]);
  for (let at = largest + 1; at < slots.length; at++)
    slots[at].y = Math.max(slots[at].y, slots[at - 1].y + slots[at - 1].box.height + padding);
  for (let at = largest - 1; at >= 0; at--)
    slots[at].y = Math.min(slots[at].y, slots[at + 1].y - padding - slots[at].box.height);
  return slots;
}

/** The lane in which each corridor runs along the wall. The outermost turn first, so that none crosses another. */
function lanesOf(slots: readonly Slot[]): number[] {
  const lanes = slots.map(() => -1);
  for (const sign of [-1, 1]) {
    let lane = 0;
    for (let step = 0; step < slots.length; step++) {
      const at = sign < 0 ? step : slots.length - 1 - step;
      if (sign * (slots[at].y + slots[at].offset - slots[at].door.y) > 0) lanes[at] = lane++;
    }
  }
  return lanes;
}

/** Puts the branches around a room. `core` holds the room and the mouths of its corridors. List the largest branch first. */
export function branchOf(outline: Outline, core: TileRect, forks: readonly Fork[], spacing: Spacing): Branch {
  const { padding, corridorWidth } = spacing;
  const exitWay = forks.find(({ branch }) => branch === undefined)?.opening.way;
  const taken = [core];
  const children: Child[] = [];
  let exit: Arm | undefined;
  let length = 0;
  // Small branches go first, so that they lie near the room. The way out comes last, so that nothing is put across it.
  const ways = [...new Set(forks.map(({ opening }) => opening.way))]
    .filter((way) => way !== exitWay)
    .reverse();
  for (const way of exitWay === undefined ? ways : [...ways, exitWay]) {
    const slots = slotsOf(
      forks.filter(({ opening }) => opening.way === way),
      way,
      spacing,
    );
    const lanes = lanesOf(slots);
    const last = slots[slots.length - 1];
    const [low, high] = [slots[0].y, last.y + last.box.height];
    let edge = -Infinity;
    for (const { x, y, width, height } of taken.map((rect) => facing(rect, way)))
      if (y < high + padding && y + height + padding > low) edge = Math.max(edge, x + width);
    const front = edge + Math.max(padding, 1 + (Math.max(...lanes) + 1) * (corridorWidth + 1));
    let depth = 0;
    slots.forEach(({ fork: { link, opening, branch }, door, box, offset, y }, index) => {
      const x = edge + 1 + Math.max(lanes[index], 0) * (corridorWidth + 1);
      const bends = [door.y, y + offset].map((along) =>
        unfacing(squareAt({ x, y: along }, corridorWidth), way),
      );
      const corners = [opening, ...bends];
      if (branch === undefined) {
        exit = { opening, corners };
        return;
      }
      length += front - door.x + Math.abs(y + offset - door.y) + branch.length;
      const placed = unfacing(movedBy(box, front - box.x, y - box.y), way);
      children.push({
        link,
        opening,
        corners,
        branch,
        at: { x: placed.x - branch.box.x, y: placed.y - branch.box.y },
      });
      depth = Math.max(depth, box.width);
    });
    // A way out that is alone and straight takes no space of its own.
    if (depth > 0)
      taken.push(unfacing({ x: edge + 1, y: low, width: front + depth - edge - 1, height: high - low }, way));
  }
  const isAlone = exitWay !== undefined && children.every(({ opening }) => opening.way !== exitWay);
  const mouth = isAlone ? [squareAt((exit as Arm).opening, corridorWidth)] : [];
  const box = boundsOfRects([...taken, ...mouth]);
  if (exit === undefined || exitWay === undefined) return { outline, box, children, length };
  const arm = isAlone ? { opening: exit.opening, corners: [exit.opening] } : exit;
  const whole = toEdge(arm, box, exitWay, corridorWidth);
  return {
    outline,
    box,
    children,
    exit: whole,
    length: length + shapeOf(whole.corners, corridorWidth).length,
  };
}
