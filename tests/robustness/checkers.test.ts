// Most other tests end in a checker that finds nothing. Each of its findings is provoked here, so that they can fail.
import { expect, test } from "vitest";
import {
  checkDungeon,
  checkScatter,
  checkWorld,
  createWorld,
  generateRooms,
  scatter,
} from "../../ts-src/index.js";
import { AGE, checkSpacing } from "../../ts-src/scatter/check-spacing.js";
import { readScatterRecipe } from "../../ts-src/scatter/read-recipe.js";
import { NOTHING } from "../../ts-src/world/chunks/thing.js";
import { groundFrom, square } from "../support/grounds.js";
import { open, things, TREE } from "../support/seen-land.js";

function put(dungeon, x, y, tile) {
  dungeon.tiles[y] = dungeon.tiles[y].slice(0, x) + tile + dungeon.tiles[y].slice(x + 1);
}

/** Walls up the tile outside a door. */
function wallUp(dungeon, { x, y, room }) {
  const { x: west, y: south, width, height } = dungeon.rooms[room];
  put(
    dungeon,
    x + (x < west ? -1 : x >= west + width ? 1 : 0),
    y + (y < south ? -1 : y >= south + height ? 1 : 0),
    "#",
  );
}

const DUNGEON = { seed: 3, count: 8, separation: "solver", locks: 1 };

test.each([
  ["has no floor", (dungeon, { x, y }) => put(dungeon, x + 1, y + 1, "#")],
  ["off the tile grid", (_, room) => (room.x += 0.5)],
  ["nearer to another than the padding", (dungeon) => (dungeon.padding = 9)],
  ["is on a corner", (dungeon, { x, y }) => put(dungeon, x - 1, y - 1, ".")],
  ["is no listed door", (dungeon) => (dungeon.doors[0].room = 7)],
  ["is not listed", (dungeon) => dungeon.doors.pop()],
  ["doors and", (dungeon) => dungeon.doors.push({ room: 0, x: 0, y: 0 })],
  ["has no wall beside it", (dungeon, { x, y }) => put(dungeon, x - 1, y - 1, " ")],
  ["cuts a corner", (dungeon, { x, y }) => (put(dungeon, x + 1, y, "#"), put(dungeon, x, y + 1, "#"))],
  [
    "cannot be reached before its lock",
    (dungeon) => Object.assign(dungeon.keys[0], dungeon.rooms[dungeon.exit]),
  ],
  ["can be walked round", (dungeon) => dungeon.doors.forEach((door) => delete door.lock)],
  [
    "cannot be reached from the start",
    (dungeon) => dungeon.doors.forEach(({ x, y }) => put(dungeon, x, y, "#")),
  ],
])("a dungeon's checker notices: %s", (fault, damage) => {
  const dungeon = generateRooms(DUNGEON);
  damage(dungeon, dungeon.rooms[0]);
  expect(checkDungeon(dungeon).join("\n")).toContain(fault);
});

test("a dungeon's checker notices a door that leads nowhere, in any wall", () => {
  for (const door of generateRooms(DUNGEON).doors) {
    const dungeon = generateRooms(DUNGEON);
    wallUp(dungeon, door);
    expect(checkDungeon(dungeon)).toContain(
      `The opening of room ${door.room} at ${door.x}, ${door.y} leads nowhere.`,
    );
  }
});

test("a dungeon's checker names the floor that a wall is missing from", () => {
  const dungeon = generateRooms({ count: 1, separation: "solver" });
  put(dungeon, 0, 0, " ");
  expect(checkDungeon(dungeon)).toEqual(["The floor at 1, 1 has no wall beside it."]);
});

const ramp = () => groundFrom((x) => x / 2);

test.each([
  ["is on the wrong slope", { maxSlope: 26 }],
  ["is on the wrong slope", { minSlope: 27 }],
  ["is too high or low", { minHeight: 99 }],
  ["is too high or low", { maxHeight: -1 }],
  ["is on the wrong tag", { tags: ["Rock"] }],
  ["is in an exclusion", { exclude: square(50) }],
  ["has an unknown variant", { variants: [{ name: "a", weight: 0 }, "b"] }],
  ["misses its count and states no shortfall", { count: 10 }],
  ["does not add up", {}, (result) => result.report.layers[0].examined++],
  ["is not on the ground", { sink: 0.5 }],
  ["is not on the ground", { sink: -0.5 }],
  ["has no valid rotation", {}, (result) => (result.placements[0].rotation = [0, 1, 0, 1])],
])("a scatter's checker notices: %s, %o", (fault, rules, damage) => {
  const recipeWith = (more) => ({ area: square(50), layers: [{ name: "a", count: 9, ...more }] });
  const result = scatter(recipeWith({}), ramp());
  expect(checkScatter(recipeWith({ minSlope: 26, maxSlope: 27 }), result, ramp())).toEqual([]);
  damage?.(result);
  expect(checkScatter(recipeWith(rules), result, ramp()).join("\n")).toContain(fault);
});

test.each([
  ["fresh", "fresh", 1],
  ["fresh", "saved", 1],
  ["fresh", "older", 1],
  ["saved", "saved", 1],
  ["saved", "older", 0],
  ["older", "older", 0],
])("two things on one spot, %s and %s, make %i faults in either order", (one, other, faults) => {
  const { layers } = readScatterRecipe({ area: square(50), layers: [{ name: "a", count: 2 }] });
  for (const ages of [
    [one, other],
    [other, one],
  ]) {
    const things = ages.map((_, id) => ({ id, layer: "a", position: [1, 0, 1] }));
    expect(checkSpacing(layers, things, (id) => AGE[ages[id]])).toHaveLength(faults);
  }
});

test.each([
  ["share an id", (_, chunk) => chunk.things.push(chunk.thingAt(0))],
  ["is too near", (_, chunk) => chunk.things.push(chunk.thingAt(0))],
  ["over its cap", (_, { source }) => (source.cap = 2)],
  ["is outside its chunk", (_, chunk) => (chunk.thingAt(0).east = -1)],
  ["stands under a blocker", ({ lifecycle }) => (lifecycle.isCovered = () => true)],
  ["is due and does not show", (_, chunk) => (chunk.thingAt(0).shown = NOTHING)],
  ['rule "filter"', ({ blueprint }) => (blueprint.filters.sunny.isSunny = false)],
  ["stands in an obstacle", ({ blueprint }) => (blueprint.ground.findObstacles = (...all) => all[3].fill(1))],
  ["stands before its time", ({ clock }) => (clock.time = -1)],
  ["is not on the ground", (_, { plan }) => plan.table.setPose(0, { position: [1, 9, 1] })],
])("a world's checker notices: %s", (fault, damage) => {
  const sunny = Object.assign(() => sunny.isSunny, { isSunny: true });
  const world = createWorld(
    { obstacleMask: 256, layers: [{ name: "a", chunks: [square(20)], filter: "sunny" }] },
    { ground: { ...ramp(), findObstacles: () => undefined }, filters: { sunny } },
  );
  world.tick(0);
  expect(checkWorld(world)).toEqual([]);
  damage(world.owner.state, world.owner.state.chunks.at(world.owner.state.sources[0], 0));
  expect(checkWorld(world).join("\n")).toContain(fault);
});

test("a world's checker notices a new thing that is too near an older one", () => {
  const trees = (spacing) => [{ ...TREE, spacing, viewDistance: 1 }];
  const save = open(trees(4), undefined, { viewers: [[48, 0, 48]] }).save();
  const world = open(trees(3), save);
  const [older] = things(world).filter(({ position: [x, , z] }) => Math.hypot(x - 48, z - 48) < 15);
  world.owner.state.layers[0].rules.spacing = 9;
  expect(checkWorld(world).join()).toContain(older.id.split(":")[1]);
});
