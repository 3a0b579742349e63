import type { PlainShape } from "../../core/shapes.js";
import type { Pair } from "../../core/values.js";
import type { Crowd } from "../../wander/herd.js";
import type { Shape2D } from "../../wander/agents/shape-2d.js";
import { readShape2D } from "../../wander/agents/shape-2d.js";
import { Box2DWorld } from "./box2d-world.js";
import { loadBox2D } from "./load-box2d.js";

/** The share of a disc's radius that stands for its centre. */
const CORE = 0.25;
const MOVES_TO_A_STEP = 4096;

/** The obstacles port on Box2D. Agents' own discs count as obstacles to each other. Call `dispose` to free it. */
export class Box2DObstacles implements Crowd {
  private readonly bodyOfAgent = new Map<number, number>();
  private moves = 0;
  private changes = 0;

  /** @internal Use `createObstacles`. The discs have a world of their own, so that a path search never wades through a crowd. */
  constructor(
    private readonly world: Box2DWorld,
    private readonly discs: Box2DWorld,
  ) {}

  /** Adds an obstacle, and returns its number. */
  add(shape: Shape2D): number {
    return this.addChecked(readShape2D(shape, "shape"));
  }

  /** @internal */
  addChecked(shape: PlainShape): number {
    this.changes++;
    return this.world.addShape(shape);
  }

  /** Takes an obstacle away. To move one, remove it and add it again. */
  remove(obstacle: number): void {
    this.world.remove(obstacle);
    this.changes++;
  }

  /** All agents meet the same obstacles. */
  groupOf(): number {
    return 0;
  }

  /** Goes up whenever an obstacle is added or removed. */
  version(): number {
    return this.changes;
  }

  /** Puts an agent's disc at a point. */
  place(agent: number, x: number, y: number, radius: number): void {
    const body = this.bodyOfAgent.get(agent);
    if (body === undefined) this.bodyOfAgent.set(agent, this.discs.add({ x, y, shape: { radius } }));
    else this.discs.moveTo(body, x, y);
    // Box2D keeps a list of every move until its next step, which here has no other use.
    if (++this.moves % MOVES_TO_A_STEP === 0) this.discs.step(0);
  }

  /** Takes an agent's disc away. */
  forget(agent: number): void {
    const body = this.bodyOfAgent.get(agent);
    if (body === undefined) return;
    this.bodyOfAgent.delete(agent);
    this.discs.remove(body);
  }

  /** Whether a disc touches nothing but the agent's own. */
  isClear(agent: number, x: number, y: number, radius: number): boolean {
    return this.countMet([x, y], [x, y], radius, agent) === 0;
  }

  /** Whether a disc can slide from one point to another. It may leave what it starts on. */
  isWayClear(agent: number, fromX: number, fromY: number, toX: number, toY: number, radius: number): boolean {
    return this.canSlide([fromX, fromY], [toX, toY], radius, agent);
  }

  /** The same, with no agent's disc counting. If the two points are the same, whether the disc touches no obstacle. */
  isWayOpen(_agent: number, fromX: number, fromY: number, toX: number, toY: number, radius: number): boolean {
    const [from, to] = [
      [fromX, fromY],
      [toX, toY],
    ] as const;
    return fromX === toX && fromY === toY
      ? this.countMet(from, to, radius) === 0
      : this.canSlide(from, to, radius);
  }

  /** Frees the Box2D worlds. */
  dispose(): void {
    this.world.dispose();
    this.discs.dispose();
  }

  /** With an agent, the discs of all others count too. */
  private countMet(from: Pair, to: Pair, radius: number, agent?: number): number {
    const discs =
      agent === undefined
        ? []
        : this.discs.touching(from, to, radius).filter((disc) => disc !== this.bodyOfAgent.get(agent));
    return discs.length + this.world.touching(from, to, radius).length;
  }

  private canSlide(from: Pair, to: Pair, radius: number, agent?: number): boolean {
    const met = (end: Pair, size: number): number => this.countMet(from, end, size, agent);
    const onWay = met(to, radius);
    return (
      onWay === 0 || (onWay === met(from, radius) && met(to, radius * CORE) === met(from, radius * CORE))
    );
  }
}

/**
 * Makes a Box2D world with these obstacles in it.
 * @example
 * ```ts
 * const obstacles = await createObstacles([{ x: 5, y: 5, width: 2, height: 3 }]);
 * const herd = createHerd({ bounds: { x: 0, y: 0, width: 30, height: 20 } }, { obstacles });
 * ```
 */
export async function createObstacles(shapes: readonly Shape2D[] = []): Promise<Box2DObstacles> {
  const checked = shapes.map((shape, index) => readShape2D(shape, `obstacles[${index}]`));
  const box2D = await loadBox2D();
  const obstacles = new Box2DObstacles(new Box2DWorld(box2D), new Box2DWorld(box2D));
  for (const shape of checked) obstacles.addChecked(shape);
  return obstacles;
}
