// Settings that are each valid and wrong together. Each row has the nearest input that is taken.
import { describe, expect, test } from "vitest";
import { createHerd, createWorld, InputError, scatter, startRooms } from "../../ts-src/index.js";
import { checksumOf } from "../../ts-src/world/saves/snapshot.js";
import { readHerdRecipe } from "../../ts-src/wander/herd-recipe.js";
import { hills, square } from "../support/grounds.js";

function refuses(start, rows) {
  test.each(rows)("%s", (field, bad, good) => {
    expect(() => start(bad)).toThrow(InputError);
    expect(() => start(bad)).toThrow(`${field} is`);
    expect(() => start(good)).not.toThrow();
  });
}

describe("a layer", () => {
  const stages = (...starts) => ({ stages: starts.map((from, at) => ({ name: `${at}`, from })) });
  const start = (layer) =>
    scatter(
      {
        area: square(9),
        layers: [
          { name: "a", count: 0 },
          { name: "b", count: 0, ...layer },
        ],
      },
      hills(),
    );
  refuses(start, [
    ["layers[1].name", { name: "a" }, {}],
    ["layers[1].jitter", { jitter: 0.1 }, { jitter: 0 }],
    ["layers[1].minSlope", { minSlope: 9, maxSlope: 8 }, { minSlope: 8, maxSlope: 8 }],
    ["layers[1].minHeight", { minHeight: 9, maxHeight: 8 }, { minHeight: 8, maxHeight: 8 }],
    [
      "layers[1].variants[0].weight",
      { variants: [{ name: "x", weight: 0 }] },
      { variants: [{ name: "x", weight: 0 }, "y"] },
    ],
    ["layers[1].stages[2].from", stages(0, 0.5, 0.5), stages(0, 0.5, 0.6)],
  ]);
});

describe("an edit", () => {
  const add = { kind: "add", id: "statue", layer: "a", position: [0, 0, 0] };
  const start = (edits) => scatter({ area: square(9), flat: "xz", layers: [{ name: "a", count: 0 }], edits });
  refuses(start, [
    ["edits[1].id", [add, add], [add, { ...add, id: "well" }]],
    ["edits[0].id", [{ ...add, id: "a:0123abcd:0,0,0" }], [add]],
    ["edits[0].scale", [{ kind: "delete", id: "x", scale: 2 }], [{ kind: "transform", id: "x", scale: 2 }]],
    ["edits[0].layer", [{ ...add, kind: "transform" }], [add]],
  ]);
});

describe("a layer", () => {
  const start = ({ obstacleMask, ...layer }) =>
    createWorld(
      { obstacleMask, layers: [{ name: "a", chunks: [square(9)], ...layer }] },
      { ground: { ...hills(), findObstacles() {} } },
    );
  refuses(start, [
    ["layers[0].perChunk", { perChunk: -1 }, { perChunk: 0 }],
    ["obstacleMask", { layerMask: 3, obstacleMask: 3 }, { layerMask: 3, obstacleMask: 2 }],
    [
      "The widest of layers[0].chunks",
      { chunks: [{ x: 5, z: 5, width: 1, length: 4097 }] },
      { chunks: [{ x: 5, z: 5, width: 4096, length: 1 }] },
    ],
    ["layers[0].chunks.size", { chunks: { size: 1 } }, { chunks: { size: 2 } }],
    ["layers[0].chunks", { chunks: 32 }, { chunks: { size: 32 } }],
  ]);
});

describe("a call on a world", () => {
  const start = (call) => call(createWorld({ flat: "xz", layers: [{ name: "a", chunks: [square(9)] }] }));
  const planting = (more) => (world) => world.plant({ layer: "a", position: [0, 0, 0], ...more });
  const goingBackTo = (time) => (world) => world.tick(5) && world.tickTo(time);
  refuses(start, [
    ["time", goingBackTo(4), goingBackTo(5)],
    ["budget", (world) => world.tick(0, 0), (world) => world.tick(0, 1)],
    ["layer", planting({ layer: "b" }), planting({})],
    ["variant", planting({ variant: "b" }), planting({ variant: "a" })],
  ]);
});

describe("a save", () => {
  const start = (numbers) => {
    const world = createWorld({ flat: "xz", layers: [{ name: "a", chunks: [square(9)] }] });
    for (const x of [0, 5]) world.plant({ layer: "a", position: [x, 0, 0] });
    const changes = world
      .snapshot()
      .changes.map((record, at) => ({ ...record, id: `a:planted:${numbers[at]}` }));
    const save = { ...world.snapshot(), changes };
    world.restore({ ...save, checksum: checksumOf(save) });
  };
  refuses(start, [
    ["changes[1].id", [1, 1], [2, 1]],
    ["changes[1].id", [1, 3], [1, 2]],
  ]);
});

describe("a dungeon", () => {
  const hall = { name: "hall", width: 4, height: 3 };
  const pair = (x, pinned) => ({
    rooms: [
      { x: 0, y: 0, width: 4, height: 4, pinned },
      { x, y: 0, width: 4, height: 4, pinned: true },
    ],
  });
  const withDoors = (...doors) => ({ templates: [{ ...hall, doors }] });
  const given = (more) => ({ templates: [hall], rooms: [{ x: 0, y: 0, template: "hall", ...more }] });
  const sides = withDoors([-1, 0], [4, 2], [0, -1], [3, 3]);
  refuses(startRooms, [
    ["aspect", { aspect: 2 }, { aspect: 2, start: "ellipse" }],
    ["locks", { connect: false, locks: 1 }, { connect: false }],
    ["rooms[0] and rooms[1]", pair(6, true), pair(7, true)],
    ["rooms[0] and rooms[1]", pair(0, true), pair(0, false)],
    ["templates[1].name", { templates: [hall, hall] }, { templates: [hall, { ...hall, name: "cell" }] }],
    [
      "templates[0].least",
      { templates: [{ ...hall, least: 31, most: 30 }] },
      { templates: [{ ...hall, least: 30, most: 30 }] },
    ],
    ...[
      [1, 1],
      [4, 3],
      [-1, 3],
      [4, -1],
    ].map((door) => ["templates[0].doors[0]", withDoors(door), sides]),
    ["rooms[0].template", given({ template: "cell" }), given({})],
    ["rooms[0].template", given({ height: 3 }), given({})],
  ]);
});

describe("a herd", () => {
  const points = [
    [0, 0],
    [30, 0],
    [0, 30],
  ];
  const disc = { x: 0, y: 0, radius: 9 };
  refuses(createHerd, [
    ...["x", "y", "width", "radius"].map((name) => [
      "bounds.points",
      { bounds: { points, [name]: 1 } },
      { bounds: { points } },
    ]),
    ["bounds.radius", { bounds: { ...disc, height: 1 } }, { bounds: disc }],
    ["minHop", { minHop: 9.1 }, { minHop: 9 }],
  ]);
  refuses((recipe) => readHerdRecipe(recipe, false), [["bounds", { bounds: disc }, {}]]);
});
