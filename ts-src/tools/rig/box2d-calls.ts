import type { BodyOptions } from "../../headless/box2d/box2d-world.js";
import { Box2DWorld } from "../../headless/box2d/box2d-world.js";
import { loadBox2D } from "../../headless/box2d/load-box2d.js";

type Point = [x: number, y: number];

const worlds: Box2DWorld[] = [];

export const box2DCalls = {
  newWorld2D: async (): Promise<number> => worlds.push(new Box2DWorld(await loadBox2D())) - 1,
  addBody: (world: number, options: BodyOptions): number => worlds[world].add(options),
  removeBody: (world: number, body: number): void => worlds[world].remove(body),

  /** A move is a body, x and y. */
  moveBodies(world: number, moves: number[][]): void {
    for (const [body, x, y] of moves) worlds[world].moveTo(body, x, y);
  },

  /** Answers with x, y and 1 if it is awake, for each of these bodies. */
  step2D(world: number, seconds: number, bodies: number[]): number[][] {
    worlds[world].step(seconds);
    return bodies.map((body) => [...worlds[world].positionOf(body), Number(worlds[world].isAwake(body))]);
  },

  /** Answers with each shape that the ray meets, as its body, the share of the way and the normal. */
  castRay2D: (world: number, from: Point, to: Point): number[][] =>
    worlds[world].castRay(from, to).map(({ body, share, normal }) => [body, share, ...normal]),
  overlapBox2D: (world: number, centre: Point, half: Point): number[] =>
    worlds[world].overlapBox(centre, half),

  /** Answers with each body that the disc touches, and how far it had gone. */
  sweepDisc: (world: number, from: Point, to: Point, radius: number): number[][] =>
    worlds[world]
      .touching(from, to, radius)
      .map((body) => [body, worlds[world].distanceTo(body, from, to, radius)]),
};
