// Bodies that all press on would wedge in a gate for good. This settles who goes first, and the others make way.
import { NumberMap } from "#platform";
import { floorMod } from "../../core/math.js";
import { gridKey } from "../../core/cells.js";
import type { Vector3 } from "../../core/values.js";
import { distanceInSpace } from "../../core/vectors.js";

/** An agent that has lately been held up. */
export interface Notice {
  /** Where it stood, and a point some way along its path. */
  readonly from: Vector3;
  readonly ahead: Vector3;
  /** From there to its goal. */
  readonly east: number;
  readonly north: number;
  /** When its journey began. The number of the agent settles a tie. */
  readonly since: number;
  readonly agent: number;
  readonly time: number;
  /** Metres to its goal. */
  readonly left: number;
  /** When it, or one that it made way for, last got nearer. */
  readonly lastGain: number;
  readonly isWedged: boolean;
  /** Metres around it within which its own crowd then makes way. */
  readonly reach: number;
}

/** Metres. A notice is seen in its own cell and those around. */
const CELL = 4;
/** Seconds for which a notice holds against those who come the other way, and against its own crowd. */
const LIFE = 2;
const SHORT_LIFE = 0.5;
/** Past this many cells, all notices are dropped. Those that matter are soon posted again. */
const MOST_CELLS = 4096;

/** Of two that meet, it is the one that set out first. In one crowd it is the foremost, once that is wedged. */
function hasRightOver(one: Notice, other: Notice): boolean {
  if (one.east * other.east + one.north * other.north < 0)
    return one.since < other.since || (one.since === other.since && one.agent < other.agent);
  const isNear = Math.abs(one.from[0] - other.from[0]) + Math.abs(one.from[1] - other.from[1]) < one.reach;
  return one.isWedged && isNear && one.time + SHORT_LIFE >= other.time && one.left < other.left;
}

export class RightOfWay {
  private readonly cells = new NumberMap<Notice[]>();
  private latest = 0;

  /** Returns the notice that this one has to make way for. If there is none, it is posted itself. */
  post(notice: Notice): Notice | undefined {
    const { cells } = this;
    const { from, time, agent } = notice;
    if (time > this.latest + LIFE || cells.size > MOST_CELLS) cells.clear();
    this.latest = time;
    const column = Math.floor(from[0] / CELL);
    const row = Math.floor(from[1] / CELL);
    const holds = (other: Notice): boolean => other.agent !== agent && other.time + LIFE >= time;
    let first: Notice | undefined;
    for (let near = 0; near < 9; near++) {
      for (const other of cells.get(
        gridKey(column - 1 + floorMod(near, 3), row - 1 + Math.floor(near / 3)),
      ) ?? [])
        if (
          holds(other) &&
          hasRightOver(other, notice) &&
          (first === undefined || distanceInSpace(other.from, from) < distanceInSpace(first.from, from))
        )
          first = other;
    }
    const kept = (cells.get(gridKey(column, row)) ?? []).filter((other) => holds(other));
    cells.set(gridKey(column, row), first === undefined ? [...kept, notice] : kept);
    return first;
  }
}
