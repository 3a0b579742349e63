// The errands that are bound for one place: going there, coming home, and following.
import type { Vector3 } from "../../core/values.js";
import { distanceInSpace } from "../../core/vectors.js";
import type { WanderCause } from "../agents/states.js";
import { lengthOf } from "../agents/agent.js";
import type { Errand, Mark, Step, Turn } from "../agents/errand.js";
import type { Runner } from "./runner.js";
import { ended } from "../agents/errand.js";
import { MeshJourney } from "./mesh-journey.js";
import { PlaneJourney } from "./plane-journey.js";

/** Seconds between a follower's looks at its leader. */
const GLANCE = 0.4;

function journeyTo(runner: Runner, goal: Vector3): Pick<Errand, "next"> {
  const { settings, medium } = runner.agent;
  return settings.isPlanar && medium === undefined
    ? new PlaneJourney(runner, goal)
    : new MeshJourney(runner, goal);
}

/** A path without its last metres. It keeps at least where it starts. */
function shortened(corners: readonly Vector3[], metres: number): Vector3[] {
  const kept = corners.slice();
  let left = metres;
  while (kept.length > 1 && left > 0) {
    const last = kept.pop() as Vector3;
    const before = kept[kept.length - 1];
    const leg = distanceInSpace(before, last);
    const share = left / leg;
    if (share < 1)
      kept.push([
        last[0] + (before[0] - last[0]) * share,
        last[1] + (before[1] - last[1]) * share,
        last[2] + (before[2] - last[2]) * share,
      ]);
    left -= leg;
  }
  return kept;
}

export class Trip implements Errand {
  readonly cause: WanderCause = "sent";
  private point?: Vector3;
  private journey?: Pick<Errand, "next">;

  /** The mark is read once, when the body is ready. */
  constructor(
    private readonly runner: Runner,
    private readonly mark: Mark,
    readonly speed: number,
  ) {}

  goal(): Vector3 | undefined {
    this.point ??= this.mark();
    return this.point;
  }

  next(from: Vector3, turn: Turn, now: number): Step {
    const goal = this.goal();
    if (goal === undefined) return ended("unreachable");
    this.journey ??= journeyTo(this.runner, goal);
    return this.journey.next(from, turn, now);
  }
}

/** Follows the path home, until half a leash of it is left. */
export class Homecoming implements Errand {
  readonly cause: WanderCause = "returning";
  readonly speed: number;
  private readonly journey: Pick<Errand, "next">;
  private hasSetOut = false;

  /** An agent that `isAstray` is outside its leash or area. Any other stays where it is, unless its way home leaves the leash. */
  constructor(
    private readonly runner: Runner,
    private readonly home: Vector3,
    private readonly isAstray: boolean,
  ) {
    const { homeSpeed, speed } = runner.agent.settings;
    this.speed = homeSpeed ?? speed;
    this.journey = journeyTo(runner, home);
  }

  next(from: Vector3, turn: Turn, now: number): Step {
    const step = this.journey.next(from, turn, now);
    if (step.is !== "walk" || step.isAside === true) return step;
    const { leash, fence, isPlanar } = this.runner.agent.settings;
    const isOff = (corner: Vector3): boolean =>
      distanceInSpace(isPlanar ? [corner[0], corner[1], this.home[2]] : corner, this.home) > leash;
    if (!this.isAstray && !this.hasSetOut && !step.corners.some((corner) => isOff(corner)))
      return ended("arrived");
    this.hasSetOut = true;
    const corners = shortened(step.corners, fence === undefined ? leash / 2 : 0);
    return corners.length > 1 ? { ...step, corners } : ended("arrived");
  }
}

export class Following implements Errand {
  readonly cause: WanderCause = "following";
  private journey?: Pick<Errand, "next">;
  /** Where the leader was when that began. */
  private aim: Vector3 = [0, 0, 0];

  constructor(
    private readonly runner: Runner,
    private readonly leader: Mark,
    readonly speed: number,
    private readonly distance: number,
    private readonly until: number,
  ) {}

  next(from: Vector3, turn: Turn, now: number): Step {
    const found = this.leader();
    if (found === undefined || now >= this.until) return ended("resumed");
    const leader: Vector3 = this.runner.agent.settings.isPlanar ? [found[0], found[1], from[2]] : found;
    const hasMoved =
      distanceInSpace(leader, this.aim) > Math.max(this.distance, distanceInSpace(from, leader)) / 3;
    if (turn === "review" && !hasMoved) return { is: "walkOn", review: GLANCE };
    // A search is left to finish, however the leader moves meanwhile.
    if (this.journey === undefined || (turn !== "ready" && (hasMoved || turn === "arrived"))) {
      this.aim = leader;
      this.journey = journeyTo(this.runner, leader);
    }
    const step = this.journey.next(from, turn === "blocked" || turn === "late" ? turn : "ready", now);
    if (step.is === "walk" && step.isAside === true) return step;
    if (step.is === "walk" && lengthOf(step.corners) > 1.2 * this.distance)
      return { ...step, corners: shortened(step.corners, this.distance), review: GLANCE };
    if (step.is !== "walk" && step.is !== "end") return step;
    this.journey = undefined;
    return step.is === "end" && step.cause !== "arrived"
      ? step
      : { is: "wait", seconds: GLANCE, isIdle: true };
  }
}
