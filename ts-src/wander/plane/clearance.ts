import type { Vector3 } from "../../core/values.js";
import type { Agent } from "../agents/agent.js";
import type { Fence } from "../agents/fence.js";
import type { Movers, Obstacles } from "../agents/ports.js";
import { SKIN } from "../agents/ports.js";

/** Where one agent's body fits in the plane. It counts its questions, by which work is measured. */
export class Clearance {
  queries = 0;
  readonly radius: number;

  constructor(
    private readonly agent: Agent,
    private readonly obstacles: Obstacles | undefined,
    private readonly movers: Movers,
    readonly fence: Fence | undefined,
  ) {
    this.radius = agent.settings.radius + SKIN;
  }

  /** Whether no obstacle touches a disc that is `extra` wider than the body. Agents and the fence do not count. */
  isBare(x: number, y: number, extra = 0): boolean {
    this.queries++;
    return this.obstacles?.isWayOpen(this.agent.number, x, y, x, y, this.radius + extra) ?? true;
  }

  fits(x: number, y: number): boolean {
    return this.fence?.holds(x, y) !== false && this.isBare(x, y);
  }

  /** Whether the body could slide between two points if no agent were there. */
  isOpen(fromX: number, fromY: number, toX: number, toY: number): boolean {
    const { obstacles, radius } = this;
    const { number } = this.agent;
    this.queries++;
    if (this.fence?.holdsWay(fromX, fromY, toX, toY) === false) return false;
    return obstacles?.isWayOpen(number, fromX, fromY, toX, toY, radius) ?? true;
  }

  joins(from: Vector3, to: Vector3): boolean {
    return this.isOpen(from[0], from[1], to[0], to[1]);
  }

  /** Whether no other agent is in the way. */
  hasRoom(from: Vector3, to: Vector3): boolean {
    this.queries++;
    return this.movers.hasRoom?.(this.agent.number, from[0], from[1], to[0], to[1]) ?? true;
  }
}
