// Things that respawn elsewhere in their chunk.
import { expect, test } from "vitest";
import { overruledAmong } from "../../ts-src/world/chunks/balance.js";
import { around, grove } from "../support/groves.js";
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

// Each slot is written as its kind, planned or spare, and then its record's state. Earlier ones are older.
test.each([
  [["planned vacated", "spare arriving"], []],
  [["planned vacated", "gone arriving"], [0]],
  [["gone vacated", "spare arriving"], [1]],
  [["planned vacated", "planned vacated", "spare arriving"], [0]],
  [["planned vacated", "spare removed"], []],
  [["planned removed", "spare arriving"], []],
  [["spare removed"], []],
  [["planned harvested", "spare vacated"], []],
])("of %j, the records %j are overruled to keep the count", (slots, overruled) => {
  const parts = slots.map((slot) => slot.split(" "));
  const entries = parts.map(([, state], key) => ({ key, record: { id: "", state, since: key } }));
  const found = overruledAmong(entries, (key) => ({ planned: false, spare: true })[parts[key][0]]);
  expect(entries.map(({ key }) => key).filter((key) => found?.has(key))).toEqual(overruled);
});

test("a move whose emptied slot is not on record adds nothing to the chunk", () => {
  const { world, tree } = grove(MOVING);
  const later = grove(MOVING).world;
  world.onChange((change) => later.apply({ ...change, records: change.records.slice(1) }));
  world.harvest(tree.id);
  later.tick(100);
  expect([later.save().changes.length, later.plants()]).toEqual([1, grove(MOVING).world.plants()]);
});
