import { basename } from "node:path";
import { badValue } from "../core/input-error.js";
import { LIMITS } from "../core/limits.js";
import type { Box2DGround } from "../headless/box2d/box2d-ground.js";
import { createGround2D } from "../headless/box2d/box2d-ground.js";
import { createObstacles } from "../headless/box2d/box2d-obstacles.js";
import { figure } from "../headless/maps/map-sheet.js";
import { drawTrackMap } from "../headless/maps/track-map.js";
import type { PhysXGround } from "../headless/physx/physx-ground.js";
import { createGround } from "../headless/physx/physx-ground.js";
import { createNavigation } from "../headless/recast/detour-navigation.js";
import { recordTracks } from "../headless/record-tracks.js";
import type { Terrain } from "../headless/terrain/terrain.js";
import { meshOf } from "../headless/terrain/terrain.js";
import type { Track } from "../wander/check-tracks.js";
import type { HerdSettings } from "../wander/herd-recipe.js";
import { readHerdRecipe } from "../wander/herd-recipe.js";
import type { Command } from "./command.js";
import { OUT_FLAG, SECONDS_FLAG } from "./command.js";
import { FILE_FLAGS, terrainOf } from "./land.js";
import { writeOutputs } from "./write-outputs.js";

const MOST_AGENT_SECONDS = 5_000_000;
const WATER_LAYER = 4;
/** Metres. */
const WATER_DEPTH = 10_000;

export const wanderCommand: Command = {
  usage: "wildseed wander RECIPE [--level FILE.obj] --seconds N --out DIR",
  summary: "Lets agents wander in 2D or on a level, and writes DIR/tracks.json and DIR/map.png.",
  flags: {
    ...OUT_FLAG,
    ...SECONDS_FLAG,
    level: {
      value: "FILE",
      help: "a mesh or terrain to build a NavMesh on, or to fly over (without one, 2D)",
    },
    water: { value: "HEIGHT", help: "for swimmers: all below this height is water" },
    go: { value: "X,Y[,Z]", help: "sends every agent there first, by a path" },
    ...FILE_FLAGS,
  },
  outputs: ["tracks.json", "map.png"],

  async run(call, { print, progress }) {
    const folder = call.text("out");
    const [seconds] = call.numbers("seconds", [1], 0, LIMITS.seconds);
    const settings = call.readRecipe((recipe) => readHerdRecipe(recipe, !call.has("level")));
    const { agent, count, bounds } = settings;
    const goal = call.has("go")
      ? call.numbers("go", [agent.isPlanar ? 2 : 3], -LIMITS.coordinate, LIMITS.coordinate)
      : undefined;
    if (seconds * count > MOST_AGENT_SECONDS) {
      throw badValue(
        "--seconds",
        seconds,
        `With ${count} agents the limit is ${Math.floor(MOST_AGENT_SECONDS / count)}. Lower one of them.`,
      );
    }
    const level = terrainOf(call, "level", progress);
    const water = call.has("water")
      ? call.numbers("water", [1], -LIMITS.coordinate, LIMITS.coordinate)[0]
      : undefined;
    if (agent.depth !== undefined && water === undefined)
      throw badValue(
        "depth",
        agent.depth,
        "A level file holds no water. Add --water with the height of its surface.",
      );
    const ground =
      agent.ground === "air" || agent.ground === "ledge"
        ? await collidersOf(settings, level, water)
        : undefined;
    if (level !== undefined && ground === undefined) progress("Building the NavMesh");
    const navigation = ground
      ? undefined
      : level && (await createNavigation(level, { radius: agent.radius }));
    const obstacles = (navigation ?? ground) ? undefined : await createObstacles();
    try {
      for (const shape of settings.obstacles) obstacles?.addChecked(shape);
      const { tracks, report } = recordTracks(
        settings,
        { navigation, obstacles, space: ground?.space() },
        seconds,
        (share) => progress("Wandering", share),
        goal && [goal[0], goal[1], goal[2] ?? 0],
      );
      const [x, y, z] = agent.home ?? [0, 0, 0];
      progress("Drawing the map");
      const paths = await writeOutputs(folder, progress, {
        "tracks.json": tracksText(tracks, report),
        "map.png": drawTrackMap({
          title: basename(call.recipePath),
          subtitle: `${figure(count)} agents for ${figure(seconds)} s ${level ? `on ${basename(call.text("level"))}` : "in 2D"}, with seed ${agent.seed}`,
          tracks,
          limits: bounds.length > 0 ? bounds : [{ x, z: level ? z : y, radius: agent.leash }],
          limitName: bounds.length > 0 ? "Bounds" : "Leash",
          obstacles: settings.obstacles,
          surface: navigation?.surface() ?? (level && meshOf(level)),
          surfaceName: navigation ? "Walkable" : "Ground",
        }),
      });
      print(
        `${figure(count)} agents chose ${figure(report.causes.chose ?? 0)} targets and reached ${figure(report.causes.arrived ?? 0)}`,
      );
      for (const warning of report.warnings) call.warn(warning);
      print(`Wrote ${paths.join(" and ")}`);
    } finally {
      (navigation ?? obstacles ?? ground)?.dispose();
    }
  },
};

/** The colliders for creatures in the air or on ledges: a level, or else the recipe's obstacles. */
async function collidersOf(
  { obstacles }: HerdSettings,
  level: Terrain | undefined,
  water: number | undefined,
): Promise<PhysXGround | Box2DGround> {
  const asWater = { layer: WATER_LAYER, isTrigger: true };
  const half = LIMITS.coordinate;
  if (level !== undefined) {
    const ground = await createGround(level);
    if (water !== undefined)
      ground.add(
        { kind: "box", size: [2 * half, WATER_DEPTH, 2 * half] },
        { ...asWater, position: [0, water - WATER_DEPTH / 2, 0] },
      );
    return ground;
  }
  const ground = await createGround2D();
  for (const shape of obstacles) ground.addChecked(shape);
  if (water !== undefined)
    ground.addChecked({ x: -half, z: water - WATER_DEPTH, width: 2 * half, length: WATER_DEPTH }, asWater);
  return ground;
}

function* tracksText(tracks: readonly Track[], report: unknown): Generator<string> {
  yield '{\n  "version": 1,\n  "tracks": [';
  for (const [index, track] of tracks.entries())
    yield `${index > 0 ? "," : ""}\n    ${JSON.stringify(track)}`;
  yield `\n  ],\n  "report": ${JSON.stringify(report)}\n}\n`;
}
