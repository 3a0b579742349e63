// What makes a dungeon good, beyond its being valid.
import { describe, expect, test } from "vitest";
import { createBodies } from "../../ts-src/headless/index.js";
import { checkDungeon, generateRooms, roomArea, startRooms } from "../../ts-src/index.js";

const SEEDS = Array.from({ length: 12 }, (_, seed) => seed);
const solved = (recipe) => generateRooms({ seed: 1, separation: "solver", ...recipe });
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const room = (x, y, more = {}) => ({ x, y, width: 5, height: 5, ...more });
const placesOf = ({ rooms, origin }) => rooms.map(({ x, y }) => [x + origin.x, y + origin.y]);

/** Bodies that sleep at once, with their centres where `move` puts them. */
function bodiesThat(move) {
  const boxes = [];
  return {
    boxes,
    open(numbers, count) {
      for (let box = 0; box < count; box++) boxes.push([...numbers.subarray(box * 5, box * 5 + 5)]);
      return true;
    },
    step: () => true,
    readCentres: (centres) => centres.set(boxes.flatMap(move)),
    close() {},
  };
}

describe("physics", () => {
  const rooms = [room(0, 0, { pinned: true }), room(20, -30, { width: 7 })];
  const after = (move) => generateRooms({ seed: 1, rooms }, bodiesThat(move));

  test("gets each room as a padded box", () => {
    const bodies = bodiesThat(([x, y]) => [x, y]);
    generateRooms({ rooms }, bodies);
    expect(bodies.boxes).toEqual([
      [2.5, 2.5, 8, 8, 1],
      [23.5, -27.5, 10, 8, 0],
    ]);
  });

  test.each([
    ["rounds to the nearest tile", ([x, y]) => [x + 10.4, y - 10.6], [30, -41], "physics"],
    ["is not believed at NaN", () => [NaN, 0], [20, -30], "physics"],
    ["is not believed far away", () => [9e4, -9e4], [20, -30], "physics"],
    ["is nudged out of a small overlap", () => [10.5, 2.5], [8, -1], "physics"],
    ["leaves a deep overlap to the solver", () => [2.5, 2.5], expect.anything(), "both"],
  ])("%s, and moves no pinned room", (_, move, place, separatedBy) => {
    const dungeon = after(move);
    expect([placesOf(dungeon), dungeon.report.separatedBy, checkDungeon(dungeon)]).toEqual([
      [[0, 0], place],
      separatedBy,
      [],
    ]);
  });

  test.each([
    ["disc", 1],
    ["ellipse", 3],
    ["strip", 4],
  ])("starts from a %s as large as the rooms need", (start, aspect) => {
    const bodies = bodiesThat(([x, y]) => [x, y]);
    startRooms({ seed: 1, count: 900, size: 7, start, aspect }, bodies).step(1);
    const [east, north] = [0, 1].map((axis) => Math.max(...bodies.boxes.map((box) => Math.abs(box[axis]))));
    const offCentre = [0, 1].map(
      (axis) => Math.abs(mean(bodies.boxes.map((box) => box[axis]))) / [east, north][axis],
    );
    expect(east / north / aspect).toBeCloseTo(1, 1);
    expect(((start === "strip" ? 4 : Math.PI) * east * north) / (900 * 100)).toBeCloseTo(1, 0.8);
    expect(Math.max(...offCentre)).toBeLessThan(0.06);
  });
});

test("the solver packs tightly, and the report gives the fill", () => {
  const { rooms, report } = solved({ count: 500, padding: 2, connect: false });
  const [width, height] = [
    ["x", "width"],
    ["y", "height"],
  ].map(
    ([at, size]) =>
      Math.max(...rooms.map((each) => each[at] + each[size])) - Math.min(...rooms.map((each) => each[at])),
  );
  expect(report.fill).toBeCloseTo(
    (500 * mean(rooms.map((each) => each.width * each.height))) / (width * height),
    9,
  );
  expect(report.fill).toBeGreaterThan(0.48);
});

test("a strip can run north", () => {
  const { tiles } = solved({ count: 200, start: "strip", aspect: 0.25 });
  expect(tiles.length / tiles[0].length).toBeCloseTo(4, -0.3);
});

test("templates are drawn by weight", () => {
  const templates = [1, 3, 6].map((weight) => ({ name: `${weight}`, width: 3, height: 3, weight }));
  const { rooms } = solved({ count: 1000, templates, connect: false });
  expect(
    templates.map(({ name }) => Math.round(rooms.filter(({ template }) => template === name).length / 100)),
  ).toEqual([1, 3, 6]);
});

test.each([
  [20, 0],
  [-20, 0],
  [0, 20],
  [0, -20],
])("rooms that face each other, %i and %i apart, get a straight way between their middles", (x, y) => {
  const { passages, origin } = solved({ rooms: [room(0, 0), room(x, y)], corridorWidth: 3, padding: 5 });
  const [across, along] = [1, Math.min(x + y, 0) + 6];
  expect(passages.map((rect) => ({ ...rect, x: rect.x + origin.x, y: rect.y + origin.y }))).toEqual([
    y === 0 ? { x: along, y: across, width: 13, height: 3 } : { x: across, y: along, width: 3, height: 13 },
  ]);
});

test("corridors join the nearest rooms", () => {
  const { corridors } = solved({
    rooms: [room(0, 0), room(0, 30), room(10, 0), room(10, 21), room(10, 11)],
    loops: 0,
  });
  expect(corridors.map(({ from, to }) => [from, to].sort().join()).sort()).toEqual([
    "0,2",
    "1,3",
    "2,4",
    "3,4",
  ]);
});

test("locks are spread along the way, and most keys lie in dead ends", () => {
  const dungeons = SEEDS.map((seed) => solved({ seed, count: 80, loops: 0, locks: 3 }));
  const shareOf = (lock) =>
    mean(
      dungeons.map(
        ({ rooms, doors, exit }) =>
          rooms[doors.find((door) => door.lock === lock).room].depth / rooms[exit].depth,
      ),
    );
  expect([0, 1, 2].map(shareOf)).toEqual([0.25, 0.5, 0.75].map((share) => expect.closeTo(share, 0.8)));
  expect(
    mean(dungeons.flatMap(({ keys, rooms }) => keys.map((key) => Number(rooms[key.room].isDeadEnd)))),
  ).toBeGreaterThan(0.9);
});

test("too many locks are a stated shortfall", () =>
  expect(solved({ count: 2, locks: 3 }).report.warnings).toEqual([
    expect.stringContaining("has room for 1"),
  ]));

test.each(["solver", "physics"])("progress by %s rises from 0 to 1", async (separation) => {
  const job = startRooms({ seed: 1, count: 200, separation }, await createBodies());
  const seen = [0];
  while (!job.step(1)) seen.push(job.progress());
  const rises = [...seen.slice(1), job.progress()].map((share, at) => share - seen[at]);
  expect([
    Math.min(...rises) >= 0,
    Math.max(...rises) < (separation === "solver" ? 0.03 : 0.25),
    job.progress(),
  ]).toEqual([true, true, 1]);
});

test("a room's area is in the frame's metres, and its index is checked", () => {
  const dungeon = solved({ rooms: [room(3, -4, { width: 6 })] });
  expect(roomArea(dungeon, 0, { tileSize: 2, x: 100, z: 50 })).toEqual({
    x: 106,
    z: 42,
    width: 12,
    length: 10,
  });
  for (const index of [-1, 0.5, 1]) expect(() => roomArea(dungeon, index)).toThrow("from 0 to 0");
});
