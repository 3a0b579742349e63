// Things that respawn elsewhere in their chunk.
import { expect, test } from "vitest";
import { around, grove } from "../support/groves.js";
import { sorted } from "../support/worlds.js";
import { square } from "../support/grounds.js";

const MOVING = { chunks: [square(30)], respawnIn: "chunk" };

test("a thing does not move under a blocker, and returns to its place if all else is blocked", () => {
  const spares = grove({ ...MOVING, perChunk: 99, capPerChunk: 99 }).world.plants();
  const { world, tree } = grove(MOVING);
  const standing = new Set(world.plants().map(({ id }) => id));
  world.block(
    "huts",
    spares.filter(({ id }) => !standing.has(id)).map((spare) => around(spare)),
  );
  world.harvest(tree.id);
  world.tick(100);
  expect(new Set(world.plants().map(({ id }) => id))).toEqual(standing);
});

test.each([{ respawn: undefined }, { respawnIn: "place" }, { capPerChunk: 2 }, { spacing: 9 }])(
  "what has moved stays where it went under %j",
  (change) => {
    const { world } = grove(MOVING);
    for (const { id } of world.plants()) world.harvest(id);
    world.tick(100);
    const later = grove({ ...MOVING, ...change }).world;
    later.restore(world.savePacked());
    later.tick(1000);
    expect(sorted(later.plants())).toEqual(sorted(world.plants()));
  },
);
