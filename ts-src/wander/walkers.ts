import type { Vector3 } from "../core/values.js";
import { distanceInSpace, moved } from "../core/vectors.js";
import type { Ball } from "./media/ball.js";
import { Claim, Claims } from "./plane/claims.js";
import type { Movers, Obstacles } from "./agents/ports.js";
import { SKIN } from "./agents/ports.js";

/** Seconds between a walker's looks ahead. */
const LOOK_INTERVAL = 0.1;
/** Seconds of walking that it claims at once, where there is room. */
const CLAIM_SECONDS = 0.25;

/** A body that walks its path in straight lines. */
export interface Walker {
  /** Where it is now. The numbers change in place. */
  readonly position: Vector3;
  /** The direction in which it last moved, of length 1. The numbers change in place. */
  readonly heading: Vector3;
  /** Metres a second. 0 while it stands. */
  readonly speed: number;
}

export class Body implements Walker {
  readonly heading: [number, number, number] = [1, 0, 0];
  speed = 0;
  corners: readonly Vector3[] = [];
  next = 0;
  /** Metres to the next corner. */
  left = 0;
  /** Metres of that which it has claimed. */
  claimed = 0;
  nextLook = 0;
  isGone = false;
  /** Set for a body in the air or on a ledge. */
  ball?: Ball;

  /** A body on a mesh has no claim. */
  constructor(
    readonly position: [number, number, number],
    readonly claim: Claim | undefined,
  ) {}
}

/** Hears of walkers as they go. */
export interface WalkWatcher {
  ended(this: void, agent: number, signal: "arrived" | "blocked"): void;
  /** It has started, stopped or reached a corner. */
  turned?(this: void, agent: number, time: number, position: Vector3): void;
}

/**
 * The movers port for hosts that have no engine to move bodies. Unity's Wanderer2D.cs repeats its stride and its look
 * ahead, and tests/wander/walks.json holds both to the same walks.
 */
export class Walkers implements Movers {
  readonly bodies: Body[] = [];
  readonly claims = new Claims();
  time = 0;

  /** With `obstacles`, each walker in the plane sweeps its disc ahead, and stops for what has moved into its way. */
  constructor(
    private readonly obstacles: Obstacles | undefined,
    private readonly watcher: WalkWatcher,
  ) {}

  /** A body with a radius keeps apart from the others, in the plane or in the air. */
  put(agent: number, [x, y, z]: Vector3, radius: number | undefined, isInAir = false): Body {
    this.take(agent);
    const body = new Body([x, y, z], radius === undefined ? undefined : new Claim(radius, isInAir));
    this.bodies[agent] = body;
    this.stand(body);
    return body;
  }

  take(agent: number): void {
    if (agent >= this.bodies.length) return;
    const body = this.bodies[agent];
    body.speed = 0;
    body.isGone = true;
    if (body.claim !== undefined) this.claims.remove(body.claim);
  }

  locate(agent: number): Vector3 {
    const { position } = this.bodies[agent];
    return [position[0], position[1], position[2]];
  }

  hasRoom(agent: number, fromX: number, fromY: number, toX: number, toY: number): boolean {
    const { claim } = this.bodies[agent];
    return claim === undefined || this.claims.isFree(claim, fromX, fromY, toX - fromX, toY - fromY);
  }

  walk(agent: number, corners: readonly Vector3[], speed: number): void {
    const body = this.bodies[agent];
    body.corners = corners;
    body.next = 0;
    body.left = 0;
    body.speed = speed;
    body.nextLook = this.time + LOOK_INTERVAL;
    this.watcher.turned?.(agent, this.time, body.position);
    this.aim(body);
  }

  stop(agent: number): void {
    const body = this.bodies[agent];
    if (body.speed === 0) return;
    this.watcher.turned?.(agent, this.time, body.position);
    this.stand(body);
  }

  step(seconds: number): void {
    const { bodies, obstacles } = this;
    this.time += seconds;
    for (let agent = 0; agent < bodies.length; agent++) {
      const body = bodies[agent];
      if (body.speed === 0) continue;
      let stride = body.speed * seconds;
      let isBlocked =
        this.time >= body.nextLook &&
        (body.ball !== undefined || (obstacles !== undefined && body.claim !== undefined)) &&
        !this.mayGoOn(agent, seconds);
      while (!isBlocked && body.speed > 0 && stride >= body.left) {
        isBlocked = !this.claimAhead(body, body.left);
        if (isBlocked) break;
        stride -= body.left;
        this.reachCorner(agent, this.time - stride / body.speed);
      }
      if (body.speed === 0) this.watcher.ended(agent, "arrived");
      else if (isBlocked || !this.claimAhead(body, stride)) {
        this.watcher.turned?.(agent, this.time - stride / body.speed, body.position);
        this.stand(body);
        this.watcher.ended(agent, "blocked");
      } else {
        const { position, heading } = body;
        body.left -= stride;
        body.claimed -= stride;
        position[0] += heading[0] * stride;
        position[1] += heading[1] * stride;
        position[2] += heading[2] * stride;
      }
    }
  }

  private stand(body: Body): void {
    body.speed = 0;
    const { claim, position } = body;
    if (claim !== undefined)
      this.claims.set(claim, position[0], position[claim.yAxis], 0, 0, claim.isInAir ? position[1] : 0);
  }

  /** Returns false if another has some of the next `metres`. */
  private claimAhead(body: Body, metres: number): boolean {
    const { claim, position, heading } = body;
    if (claim === undefined || metres <= body.claimed) return true;
    const { claims } = this;
    const x = position[0];
    const y = position[claim.yAxis];
    const east = heading[0];
    const north = heading[claim.yAxis];
    const height = claim.isInAir ? position[1] : 0;
    const up = claim.isInAir ? heading[1] : 0;
    let length = Math.min(Math.max(metres, body.speed * CLAIM_SECONDS), body.left);
    if (!claims.isFree(claim, x, y, east * length, north * length, height, up * length)) {
      if (
        length === metres ||
        !claims.isFree(claim, x, y, east * metres, north * metres, height, up * metres)
      )
        return false;
      length = metres;
    }
    claims.set(claim, x, y, east * length, north * length, height, up * length);
    body.claimed = length;
    return true;
  }

  private reachCorner(agent: number, time: number): void {
    const body = this.bodies[agent];
    const corner = body.corners[body.next];
    for (let axis = 0; axis < 3; axis++) body.position[axis] = corner[axis];
    this.watcher.turned?.(agent, time, body.position);
    if (body.next === body.corners.length - 1) this.stand(body);
    else {
      this.aim(body);
      // What has moved since the path was planned may lie just round the corner.
      body.nextLook = Math.min(body.nextLook, this.time);
    }
  }

  private aim(body: Body): void {
    body.next = Math.min(body.next + 1, body.corners.length - 1);
    const corner = body.corners[body.next];
    body.left = distanceInSpace(body.position, corner);
    body.claimed = 0;
    for (let axis = 0; axis < 3 && body.left > 0; axis++)
      body.heading[axis] = (corner[axis] - body.position[axis]) / body.left;
  }

  private mayGoOn(agent: number, seconds: number): boolean {
    const body = this.bodies[agent];
    const { ball, claim, position, heading } = body;
    const [x, y] = body.position;
    // Twice its own stride, for something that is coming head on.
    const ahead = Math.min(2 * body.speed * (LOOK_INTERVAL + seconds), body.left);
    const toX = x + body.heading[0] * ahead;
    const toY = y + body.heading[1] * ahead;
    body.nextLook = this.time + LOOK_INTERVAL;
    if (ahead === 0) return true;
    if (ball !== undefined) return ball.reach(position, moved(position, heading, ahead), 0.5) === undefined;
    return this.obstacles?.isWayOpen(agent, x, y, toX, toY, (claim as Claim).radius + SKIN / 2) !== false;
  }
}
