// Compiled to JavaScript and to Lua. Each scene boils a result down to a hash.
import type { Ground, ScatterRecipe, World, WorldRecipe } from "../../ts-src/index.js";
import {
  createHerd,
  createWorld,
  checkDungeon,
  furnishDungeon,
  generateFloors,
  generateRooms,
  roomArea,
  InputError,
  scatter,
} from "../../ts-src/index.js";
import { Digest } from "./digest.js";
import { LANDSCAPE, LAYERS } from "./landscapes.js";
import { rollingGround } from "./rolling-ground.js";

export { sharedGame } from "./shared-game.js";
export { surfaces } from "./surfaces.js";

function scattered(recipe: ScatterRecipe): string {
  const digest = new Digest();
  const result = scatter(recipe, rollingGround);
  digest.placements(result.placements);
  for (const warning of result.report.warnings) digest.text(warning);
  for (const { message } of result.explain(3, -4)) digest.text(message);
  return `${result.placements.length} ${digest.digits()}`;
}

export function forest(): string {
  return scattered({
    seed: -7,
    area: [
      { x: -60, z: -45.5, width: 100, length: 80 },
      {
        points: [
          [50, 0],
          [120, 10],
          [70, 90],
        ],
      },
    ],
    exclude: { x: 0, z: 0, radius: 12 },
    layers: [
      { name: "erz ö 森", count: 99, spacing: 4, maxSlope: 30, tilt: 0.8, sink: 0.1, tags: ["Ground"] },
      {
        name: "tree",
        count: 9000,
        spacing: 2.3,
        clumps: { size: 30 },
        variants: ["a", { name: "b", weight: 2 }],
      },
      { name: "crop", density: 0.05, sampler: "grid", scale: [0.5, 2], maxUnevenness: 0.03, minHeight: 8 },
    ],
    edits: [
      { kind: "add", id: "mine", layer: "tree", position: [1, 2, 3] },
      { kind: "delete", id: "gone" },
    ],
  });
}

export function landscape(): string {
  const field = { cells: ["##.#", ".###", "#.##"], x: 46, z: -9, cellWidth: 2.5, layout: "hexagon" } as const;
  const crop = { name: "crop", sampler: "cells", area: field } as const;
  return scattered({
    ...LANDSCAPE,
    seed: 11,
    area: { x: -45, z: -45, width: 90, length: 90 },
    layers: [...LAYERS, crop],
  });
}

export function continent(): string {
  const area = { x: -99000, z: -99000, width: 120000, length: 120000 };
  return scattered({
    seed: 4294967295,
    flat: "xy",
    area,
    layers: [{ name: "town", count: 300, yaw: [-30, 30] }],
  });
}

export function seasons(): string {
  const stages = [
    { name: "stump", from: 0 },
    { name: "sapling", from: 0.5 },
  ];
  const recipe: WorldRecipe = {
    seed: 3,
    viewDistance: 45,
    playerDistance: 9,
    layers: [
      {
        name: "tree",
        chunks: { size: 30 },
        chunksPerWave: 5,
        maxSlope: 30,
        respawn: [5, 50],
        respawnIn: "chunk",
        stages,
      },
      {
        name: "herb",
        chunks: [
          { x: -20, z: 0, size: 25 },
          { x: 0, z: 0, radius: 15 },
        ],
        interval: 2.5,
        respawn: 7,
      },
    ],
  };
  const digest = new Digest();
  const world = createWorld(recipe, { ground: rollingGround });
  world.on(({ type, cause, plant }) => {
    digest.text(type + cause + (plant.stage ?? ""));
    digest.placements([plant]);
  });
  for (let round = 0; round < 12; round++) {
    world.setViewers([[round * 7 - 50, 0, -3]]);
    world.setPlayers([[round * 7 - 50, 0, -3]]);
    world.tick(7.3);
    world.harvest(world.plants()[round].id);
    if (round === 4) world.plant({ layer: "tree", position: [1, 2, 3] });
    if (round === 6) world.block("hut", { x: -9, z: -9, width: 12, length: 12 });
    if (round === 8) world.restore(world.snapshot());
  }
  return `${world.snapshot().checksum} ${digest.digits()}`;
}

export function homestead(): string {
  const land = { west: 0 };
  const ground: Ground = {
    ...rollingGround,
    castDown(query, rays, count, hits) {
      rollingGround.castDown(query, rays, count, hits);
      for (let ray = 0; ray < count; ray++) if (rays[ray * 3] < -20) hits[ray * 5 + 1] += land.west;
    },
  };
  const planted = { chunks: { size: 30, area: { x: -30, z: -30, width: 60, length: 60 } }, perChunk: 12 };
  const weed = { name: "weed", respawn: [3, 9], respawnIn: "chunk", minHeight: 0, health: 3 } as const;
  const clover = { name: "clover", refill: true, respawnPeriod: 20.5, startsInactive: true };
  const layers = [weed, ...LAYERS.slice(1), clover].map((layer) => ({ ...planted, ...layer }));
  const world = createWorld({ ...LANDSCAPE, seed: 8, layers }, { ground });
  const digest = new Digest();
  world.onChange(({ type, time }) => digest.text(`${type} ${Math.floor(time * 10)}`));
  world.on(({ type, cause, plant }) => digest.text(type + cause + plant.id));
  const west = { x: -30, z: -30, width: 10, length: 60 };
  let save = "";
  for (let round = 0; round < 10; round++) {
    world.tick(3.7);
    const near = world.nearest([round * 5 - 25, 0, 4], { layer: "weed" });
    digest.numbers([world.damage(near?.id ?? "none", 1.5 + (round % 2) * 2) ?? -1]);
    world.setData(world.find({ x: 0, z: 0, radius: 30 })[round].id, { by: "Zoë" });
    if (round === 1) world.setLayerActive("clover", true);
    if (round === 2 || round === 6) {
      land.west = round === 2 ? -40 : 0;
      world.groundChanged(west);
    }
    if (round === 4 || round === 5) world.setGroundReady(west, round === 5);
    if (round === 7) save = world.savePacked();
  }
  world.restore(save, { onlyDifferences: true });
  digest.placements(world.plants());
  digest.text((world.biomeAt(-9, 2) ?? "") + world.explain(3, -4)[2].reason);
  return `${world.snapshot().checksum} ${digest.digits()}`;
}

/** A save of some land is opened by a recipe with other slots, a higher count and a new layer. */
export function update(): string {
  const layer = {
    chunks: { size: 30 },
    perChunk: 30,
    capPerChunk: 6,
    radius: 0.5,
    variants: ["a", "b", "c"],
  };
  const camp = {
    ...layer,
    name: "camp",
    capPerChunk: 1,
    children: [{ name: "tent", count: [1, 3], distance: [2, 5] }],
  } as const;
  const open = (layers: WorldRecipe["layers"], x: number, save?: string): World => {
    const world = createWorld({ viewDistance: 35, layers }, { ground: rollingGround });
    if (save !== undefined) world.restore(save);
    world.setViewers([[x, 0, 0]]);
    world.tick(1);
    return world;
  };
  const first = open([camp, { ...layer, name: "tree", maxSlope: 25 }, { ...layer, name: "fern" }], 0);
  first.harvest(first.plants()[20].id);
  const layers = [
    { ...layer, name: "ore" },
    { ...layer, name: "tree", spacing: 3 },
    camp,
    { ...layer, name: "fern", capPerChunk: 8 },
  ];
  const second = open(layers, 30, first.savePacked());
  second.regenerate({ x: 20, z: 0, radius: 15 }, { layer: "tree" });
  const digest = new Digest();
  digest.text(second.savePacked());
  const third = open(layers, 15, second.savePacked());
  digest.placements(third.plants());
  return `${third.plants().length} ${digest.digits()}`;
}

export function dungeon(): string {
  const templates = [
    {
      name: "hall",
      width: 12,
      height: 9,
      least: 1,
      most: 2,
      doors: [
        [-1, 4],
        [12, 4],
      ] as const,
    },
    { name: "cell", width: 3, height: 4, weight: 3 },
  ];
  const digest = new Digest();
  const keys = new Digest();
  for (const level of [
    generateRooms({ seed: 9, count: 120, separation: "solver", locks: 3, start: "ellipse" }),
    generateRooms({
      seed: -1,
      count: 25,
      separation: "solver",
      templates,
      corridorWidth: 2,
      rooms: [{ x: -30, y: 4, template: "hall", pinned: true }],
    }),
  ]) {
    for (const row of level.tiles) digest.text(row);
    for (const { x, y, room, lock } of level.doors) digest.numbers([x, y, room, lock ?? -1]);
    digest.numbers([level.start, level.exit, ...level.rooms.map(({ depth }) => depth)]);
    keys.numbers(level.keys.map(({ room }) => room));
  }
  return `${digest.digits()} ${keys.digits()}`;
}

export function directed(): string {
  const digest = new Digest();
  const recipe = {
    seed: 4,
    corridorWidth: 2,
    size: [6, 10] as const,
    templates: [
      {
        name: "ell",
        tiles: ["......", "......", "......", "...", "...", "..."],
        rotate: true,
        mirror: true,
        markers: [{ name: "chest", x: 1, y: 4 }],
      },
      { name: "hall", width: 9, height: 6, rotate: true },
      { name: "cell", width: 6, height: 6 },
      { name: "den", width: 8, height: 8 },
      { name: "lair", width: 7, height: 7, namedDoors: [{ name: "boss", x: 3, y: -1 }] },
    ],
    graph: {
      exit: "e",
      sameNextDoor: false,
      rooms: [
        { name: "a" },
        { name: "b", key: "é" },
        { name: "c" },
        { name: "d" },
        { name: "e", templates: ["lair"] },
        { name: "f" },
      ],
      links: [
        { from: "a", to: "b", between: [1, 3] as const },
        { from: "a", to: "c", between: 2 },
        { from: "a", to: "d" },
        { from: "b", to: "c" },
        { from: "b", to: "d", between: 1 },
        { from: "c", to: "d" },
        { from: "d", to: "e", lock: "é", door: "boss" },
        { from: "c", to: "f", secret: true },
      ],
    },
  };
  for (const level of generateFloors([recipe, recipe])) {
    for (const row of [
      ...level.tiles,
      ...checkDungeon(level),
      ...(roomArea(level, 2, { keepClear: true }).cells ?? []),
    ])
      digest.text(row);
    for (const { x, y, room, lock, secret } of level.doors)
      digest.numbers([x, y, room, lock ?? -1, secret ?? -1]);
    for (const { name, turn } of level.rooms) digest.text(`${name ?? ""} ${turn ?? 0}`);
    digest.numbers([level.origin.x, level.origin.y]);
  }
  return digest.digits();
}

/** Links with rules under gravity, and a hub that the search gives up on. */
export function sideView(): string {
  const digest = new Digest();
  const names = ["a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m"];
  const hall = {
    name: "hall",
    width: 9,
    height: 12,
    doors: [
      [-1, 0],
      [9, 8],
      [4, 12],
      [4, -1],
    ] as const,
    mirror: true,
  };
  const castle = generateRooms({
    seed: 6,
    gravity: { jump: 3 },
    templates: [hall],
    graph: {
      length: [0, 7],
      straight: true,
      rooms: [{ name: "a", templates: ["hall"] }, { name: "b", key: "k" }, { name: "c" }, { name: "d" }],
      links: [
        { from: "a", to: "b", side: "east", length: 0 },
        { from: "b", to: "c", between: 1 },
        { from: "c", to: "a", between: 2 },
        { from: "c", to: "d", lock: "k", straight: false, length: [5, 12] },
      ],
    },
  });
  const star = generateRooms({
    seed: 6,
    effort: 0,
    size: 5,
    graph: { rooms: names.map((name) => ({ name })), links: names.slice(1).map((to) => ({ from: "a", to })) },
  });
  for (const level of [castle, star]) {
    for (const row of [...level.tiles, ...checkDungeon(level)]) digest.text(row);
    for (const { x, y } of furnishDungeon(level).fittings) digest.numbers([x, y]);
  }
  return digest.digits();
}

export function pasture(): string {
  const herd = createHerd({
    seed: 5,
    agents: 6,
    forwardBias: 0.5,
    bounds: [
      { x: 0, y: 0, width: 30, height: 6 },
      { x: 4, y: 9, radius: 7 },
    ],
  });
  const digest = new Digest();
  for (let frame = 0; frame < 300; frame++) herd.tick(0.25);
  for (const { position } of herd.walkers) digest.numbers(position);
  return digest.digits();
}

export function refusal(): string {
  try {
    return scattered({ area: { x: 0, z: 0, radius: 5 }, layers: [{ name: "a", scale: [2.5, 1] }] });
  } catch (error) {
    return error instanceof InputError ? error.message : "another error";
  }
}

/** An undefined field replaces one that was spread before it, and not one spread after. */
export function spread(): string {
  const old: { a?: number; b?: number; c?: number; d?: number } = { a: 1, b: 2, c: 3, d: 4 };
  const late: typeof old = { b: 5 };
  const { a, b, c, d } = { ...old, a: late.a, b: late.a, ...late, c: late.c };
  return `${a ?? "none"} ${b ?? "none"} ${c ?? "none"} ${d ?? "none"}`;
}
