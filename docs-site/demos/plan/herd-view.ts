import type { Herd, Vector3, WanderCause } from "wildseed";
import { distanceToLine } from "../../../ts-src/wander/check-tracks.js";
import { counted } from "../shell/counted.js";
import type { PlanCanvas, Point } from "./plan-canvas.js";

const INKS = ["#d9480f", "#1971c2", "#9c36b5", "#087f5b", "#c2255c", "#5f3dc4"];
const MOST_MARKS = 600;
const STEP_SECONDS = 0.1;

/** Draws a herd with its routes and the targets that it has reached, and counts its events. */
export class HerdView {
  /** The corners of each walking agent's way. */
  private readonly routes = new Map<number, readonly Point[]>();
  private readonly marks: Point[] = [];
  private readonly counts = new Map<WanderCause, number>();

  /** `flatten` gives a position as seen from above. */
  constructor(
    readonly herd: Herd,
    private readonly radius: number,
    private readonly flatten: (position: Vector3) => Point,
  ) {
    herd.system.on(({ agent, cause, path, error }) => {
      if (cause === "failed") throw error;
      const { position } = herd.walkers[agent];
      this.counts.set(cause, (this.counts.get(cause) ?? 0) + 1);
      if (cause === "arrived" && this.marks.push(flatten(position)) > MOST_MARKS) this.marks.shift();
      if (path === undefined) this.routes.delete(agent);
      else this.routes.set(agent, path.map(flatten));
    });
  }

  skip(seconds: number): void {
    for (let step = 0; step < seconds / STEP_SECONDS; step++) this.herd.tick(STEP_SECONDS);
  }

  /** Tells an agent that its way has closed. One that is on an errand takes another way, with no event to count. */
  block(agent: number): void {
    const count = this.count("blocked") + 1;
    this.herd.system.signal(agent, "blocked");
    this.counts.set("blocked", count);
  }

  /** The part of an agent's route that it has yet to walk. */
  wayAhead(agent: number): Point[] {
    const [route, here] = [this.routes.get(agent) ?? [], this.flatten(this.herd.walkers[agent].position)];
    const gaps = route.slice(1).map((corner, at) => distanceToLine(here, route[at], corner));
    return [here, ...route.slice(gaps.indexOf(Math.min(...gaps)) + 1)];
  }

  private count(cause: WanderCause): number {
    return this.counts.get(cause) ?? 0;
  }

  figures(): string[] {
    return [
      counted(this.herd.walkers.length, "agent"),
      `${counted(this.count("arrived"), "target")} reached`,
      `${counted(this.count("blocked"), "way")} blocked`,
    ];
  }

  paint(plan: PlanCanvas): void {
    const { radius } = this;
    for (const [x, y] of this.marks) plan.fill({ x, y, radius: 0.1 }, "#00000038");
    for (const agent of this.routes.keys()) {
      const [ink, route] = [INKS[agent % INKS.length], this.wayAhead(agent)];
      plan.line(route, `${ink}80`, 0.09);
      for (const [x, y] of route.slice(-1)) plan.outline({ x, y, radius: 0.2 }, ink, 0.09);
    }
    this.herd.walkers.forEach(({ position, heading }, agent) => {
      const [[x, y], [aheadX, aheadY]] = [this.flatten(position), this.flatten(heading)];
      plan.fill({ x, y, radius }, INKS[agent % INKS.length]);
      plan.fill({ x: x + 0.5 * radius * aheadX, y: y + 0.5 * radius * aheadY, radius: 0.3 * radius }, "#fff");
    });
  }
}
