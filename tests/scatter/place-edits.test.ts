import { expect, test } from "vitest";
import { createWorld, scatter } from "../../ts-src/index.js";
import { groundFrom, square } from "../support/grounds.js";
import { sorted } from "../support/worlds.js";

const PEG = { name: "peg", count: 1, distance: [1, 1.5] };
const TENT = { name: "tent", count: [2, 4], distance: [4, 8], spacing: 3, sink: 0.25, children: [PEG] };
const RECIPE = { area: square(300), layers: [{ name: "camp", count: 4, spacing: 40, children: [TENT] }] };
const heightAt = (x) => x / 10;
const edited = (...edits) => scatter({ ...RECIPE, edits }, groundFrom(heightAt));
const childrenOf = (placements, id) => placements.filter(({ parent }) => parent === id);
const familyOf = (placements, id) =>
  childrenOf(placements, id).flatMap((child) => [child, ...familyOf(placements, child.id)]);

const plain = edited().placements;
const [camp] = plain;
const family = familyOf(plain, camp.id);
const MOVE = { kind: "transform", id: camp.id, position: [camp.position[0] + 20, 0, camp.position[2] - 7] };
const ADD = { kind: "add", id: "mine", layer: "camp", position: [150, 15, 150] };

test("a deleted camp takes its tents and their pegs, and nothing else", () => {
  expect(edited({ kind: "delete", id: camp.id }).placements).toEqual(
    plain.filter((each) => each !== camp && !family.includes(each)),
  );
});

test("a moved camp carries them, each onto its own ground", () => {
  expect(familyOf(edited(MOVE).placements, camp.id).map(({ id, position }) => [id, ...position])).toEqual(
    family.map(({ id, position: [x, y, z] }) => [
      id,
      ...[x + 20, y + 2, z - 7].map((part) => expect.closeTo(part, 3)),
    ]),
  );
});

test("a camp that is turned half round swings its tents to the other side", () => {
  const [x, y, z, w] = camp.rotation;
  const tents = childrenOf(
    edited({ kind: "transform", id: camp.id, rotation: [z, w, -x, -y] }).placements,
    camp.id,
  );
  expect(tents.map(({ position }) => [position[0], position[2]])).toEqual(
    childrenOf(plain, camp.id).map(({ position }) =>
      [0, 2].map((axis) => expect.closeTo(2 * camp.position[axis] - position[axis], 3)),
    ),
  );
});

test("the tents of a turned camp turn as far", () => {
  const halfRound = ([x, y, z, w]) => [z, w, -x, -y];
  const { placements } = edited({ kind: "transform", id: camp.id, rotation: halfRound(camp.rotation) });
  const alikeness = familyOf(placements, camp.id).map(({ rotation }, at) =>
    Math.abs(halfRound(family[at].rotation).reduce((sum, part, axis) => sum + part * rotation[axis], 0)),
  );
  expect(alikeness).toEqual(family.map(() => expect.closeTo(1, 4)));
});

test("a tent's own edit holds, whichever is listed first", () => {
  const own = { kind: "transform", id: family[0].id, position: [1, 2, 3] };
  for (const edits of [
    [own, MOVE],
    [MOVE, own],
  ])
    expect(edited(...edits).placements.find(({ id }) => id === own.id).position).toEqual([1, 2, 3]);
});

test("an added camp gets tents and pegs, which can be edited in turn", () => {
  const { placements } = edited(ADD);
  const tents = childrenOf(placements, "mine");
  expect(tents.length).toBeOneOf([2, 3, 4]);
  for (const {
    id,
    position: [x, y, z],
  } of tents) {
    expect([Math.abs(Math.hypot(x - 150, z - 150) - 6) <= 2, y, childrenOf(placements, id).length]).toEqual([
      true,
      expect.closeTo(heightAt(x) - 0.25, 3),
      1,
    ]);
  }
  expect(familyOf(edited(ADD, { kind: "delete", id: tents[0].id }).placements, "mine")).toHaveLength(
    2 * tents.length - 2,
  );
});

test("an added camp whose tents find no ground says so", () => {
  const { report } = scatter(
    { ...RECIPE, edits: [ADD] },
    groundFrom((x, z) => (Math.hypot(x - 150, z - 150) < 20 ? NaN : 0)),
  );
  expect(report.warnings).toEqual([expect.stringContaining('"mine" has no children')]);
});

test("a world shows an edited bake as it is, also from a save that saw the bake before the edits", () => {
  const worldOf = (...edits) => {
    const baked = { recipe: { ...RECIPE, edits }, placements: edited(...edits).placements };
    return createWorld({}, { baked, ground: groundFrom(heightAt) });
  };
  const describe = (things) =>
    sorted(things).map(({ id, parent, position }) => [id, parent, position.map((part) => part.toFixed(2))]);
  const [before, fresh, restored] = [worldOf(), worldOf(MOVE, ADD), worldOf(MOVE, ADD)];
  before.tick(0);
  restored.restore(before.savePacked());
  for (const world of [fresh, restored]) {
    world.tick(0);
    expect(describe(world.plants())).toEqual(describe(edited(MOVE, ADD).placements));
  }
});
