import type { ScatterLayer } from "../../ts-src/index.js";
import { createHerd, createWorld, scatter } from "../../ts-src/index.js";
import { Digest } from "./digest.js";
import type { Solid } from "./solid-ground.js";
import { SolidGround } from "./solid-ground.js";

const area = { x: -16, z: -16, width: 32, length: 32 };
const SPACE = { seed: 9, rayHeight: 20, rayDepth: 40, up: { awayFrom: [0, 0, 0] } } as const;

// prettier-ignore
const SOLIDS: readonly Solid[] = [
  { centre: [0, 0, 0], radius: 8 },
  { centre: [0, 11, 0], half: [6, 0.5, 3] },
  { centre: [7, -5, 0], half: [4, 1, 4] },
];

// prettier-ignore
const LAYERS: readonly ScatterLayer[] = [
  { name: "start", points: [[0, 0], { position: [0, -8, 0], normal: [0, -1, 0] }], tilt: 1 },
  { name: "camp", surface: "all", spacing: 9, maxSlope: 20, children: [{ name: "tent", count: [1, 2], distance: [1.5, 2.5], spacing: 1 }] },
  { name: "moss", surface: "all", spacing: 2.5, radius: 0.3, tilt: 0.5, embed: true, weights: [{ by: "noise", size: 6 }] },
];

export function surfaces(): string {
  const digest = new Digest();
  const ground = new SolidGround(SOLIDS);
  const baked = scatter({ ...SPACE, area, layers: LAYERS }, ground);
  digest.placements(baked.placements);
  for (const { message } of baked.explain([0, -5.6, 5.6])) digest.text(message);
  const outline = { name: "lamp", surface: "all", count: 20, tilt: 1 } as const;
  digest.placements(scatter({ flat: "xy", area, layers: [outline] }, ground).placements);

  const layers = [{ name: "ore", surface: "all", spacing: 3, chunks: { size: 16, area } }] as const;
  const world = createWorld({ ...SPACE, layers }, { ground });
  world.tick(11);
  world.harvest(world.plants()[3].id);
  ground.solids = [{ centre: [0, 0, 0], radius: 7.5 }, SOLIDS[1]];
  world.groundChanged(area);
  world.restore(world.savePacked());
  world.tick(10);
  digest.placements(world.plants());

  for (const kind of ["air", "ledge"] as const) {
    const space = ground.space(kind === "air" ? 3 : 2);
    const herd = createHerd({ ground: kind, agents: 2, home: [0, 13, 0] }, { space });
    for (let frame = 0; frame < 60; frame++) herd.tick(0.25);
    for (const { position } of herd.walkers) digest.numbers(position);
  }
  return `${baked.placements.length} ${world.plants().length} ${digest.digits()}`;
}
