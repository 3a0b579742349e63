// The commands run in a child process with a cap on its heap. Its timeout only ends a hang.
import { spawnSync } from "node:child_process";
import { truncateSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { inRepository } from "../../ts-src/tools/output/paths.js";
import { scratch } from "../support/files.js";
import { square } from "../support/grounds.js";
import { IS_FULL } from "../support/mode.js";

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const layers = (count, rules) => times(count, (index) => ({ name: `l${index}`, ...rules }));
const flat = (list, rest) => ({ flat: "xz", layers: list, ...rest });
const scattered = (rules, area = square(100)) => flat(layers(1, rules), { area });
const planted = (rules, rest) => flat(layers(1, rules), rest);
const SMALL_TERRAIN = "ncols 2\nnrows 2\ncellsize 500\n0 0\n0 0\n";
const ORE = { layers: [{ name: "ore", count: 5 }] };

/** A case is a command line, its recipe, what it must say, and the files that it names. A number is a file's size. */
function runCapped(megabytes, cases) {
  const files = scratch();
  const commands = cases.map(([line, recipe, , others = {}], index) => {
    const write = (name, content) => {
      const path = files.write(`${index}${name}`, typeof content === "function" ? content() : content);
      if (typeof content === "number") truncateSync(path, content);
      return path;
    };
    const [command, ...flags] = line.split(" ");
    const named = flags.map((flag) => (flag in others ? write(flag, others[flag]) : flag));
    return [command, write("r.json", recipe), ...named, "--out", files.path("out")];
  });
  const child = spawnSync(
    process.execPath,
    [
      `--max-old-space-size=${megabytes}`,
      "--import",
      "tsx",
      "tests/support/run-commands.ts",
      JSON.stringify(commands),
    ],
    { cwd: inRepository(""), encoding: "utf8", timeout: 1_790_000 },
  );
  expect(child.status, child.stderr).toBe(0);
  return JSON.parse(child.stdout);
}

const PLANT = "plant --seconds 10";
const WANDER = "wander --seconds 10";

test("input past each limit is refused within a heap of 100 MB", () => {
  const cases = [
    ["scatter", scattered({}, square(10, 100_001)), "area.x is 100001"],
    ["scatter", scattered({ spacing: 0.009 }), "layers[0].spacing is 0.009"],
    ["scatter", scattered({ spacing: 0.01, count: 1 }, square(656)), "layers[0].spacing is 0.01"],
    ["scatter", scattered({ count: 5_000_001 }), "layers[0].count is 5000001"],
    ["scatter", scattered({ spacing: 1 }, square(60_000)), "placements up to layers[0]"],
    ["scatter", flat(layers(256, { count: 20_000 }), { area: square(9) }), "placements up to layers[250]"],
    ["scatter", flat(layers(257), { area: square(9) }), "layers is a list of 257"],
    ["scatter", scattered({ variants: times(257, String) }), "variants is a list of 257"],
    [
      "scatter",
      scattered(
        {},
        times(20_001, () => square(1)),
      ),
      "area is a list of 20001",
    ],
    ["scatter", scattered({}, { points: times(4097, (x) => [x, 0]) }), "area.points is a list of 4097"],
    ["scatter", { ...scattered(), edits: times(200_001, () => 0) }, "edits is a list of 200001"],
    ["scatter", scattered({ name: "é".repeat(201) }), "1 to 200 characters"],
    ["scatter", 2 ** 26 + 1, "the limit is 64 MB"],
    ["scatter", "[".repeat(33) + "]".repeat(33), "nests more than 32 deep"],
    ["scatter --terrain t.asc", ORE, "the limit is 500 MB", { "t.asc": 500 * 2 ** 20 + 1 }],
    ["scatter --terrain t.asc", ORE, "is 8194", { "t.asc": "ncols 8194\nnrows 8194\ncellsize 1\n0" }],
    ["scatter --terrain t.asc", ORE, "too short", { "t.asc": "ncols 8193\nnrows 8193\ncellsize 1\n0" }],
    ["scatter --terrain t.obj", ORE, "has no faces", { "t.obj": "\n".repeat(3e7) }],
    ["scatter --terrain t.obj", ORE, "is longer than", { "t.obj": "v \\\n".repeat(3e6) }],
    [PLANT, planted({ chunks: times(65_537, () => 0) }), "chunks is a list of 65537"],
    [PLANT, planted({ chunks: { size: 1 } }, { viewDistance: 128 }), "chunks in sight of a viewer"],
    [PLANT, planted({ chunks: { size: 1, area: square(256) } }), "chunks in the area"],
    [PLANT, flat(layers(256, { chunks: { size: 1, area: square(250) } })), "chunks up to layers[7]"],
    [PLANT, flat(layers(2, { radius: 1e4, chunks: { size: 2 } })), 'layers[1] from "l0" is 20000'],
    [PLANT, planted({ chunks: [square(9)], capPerChunk: 100_001 }), "capPerChunk is 100001"],
    [PLANT, planted({ chunks: [square(4097)] }), "The widest of layers[0].chunks is 4097"],
    [
      PLANT,
      planted({ chunks: { size: 1000, area: square(5000) }, capPerChunk: 1e5 }),
      "chunks can hold is 2500000",
    ],
    [
      `${PLANT} --load s.json`,
      planted({ chunks: [square(9)] }),
      "limit is 400 MB",
      { "s.json": 401 * 2 ** 20 },
    ],
    [
      PLANT,
      flat(layers(256, { chunks: { size: 1 }, capPerChunk: 1, radius: 20 }), { viewDistance: 1 }),
      'The reach of layers[9] to "l0"',
    ],
    ["plant --seconds 1.1e10", {}, '--seconds is "1.1e10"'],
    ["rooms", { count: 20_001, separation: "solver" }, "count is 20001"],
    ["rooms", { count: 1001 }, "Physics separates up to 1000"],
    ["rooms", { size: [4, 257] }, "size is [4, 257]"],
    ["rooms", { count: 60, size: 256 }, "the limit is 4000000"],
    [
      "rooms",
      { count: 1000, templates: layers(16, { width: 256, height: 256, most: 64 }) },
      "the limit is 4000000",
    ],
    [WANDER, { agents: 100_001 }, "agents is 100001"],
    ["wander --seconds 1e10", { agents: 1 }, "the limit is 5000000"],
  ];
  expect(runCapped(100, cases)).toEqual(
    cases.map(([, , text]) => ({ code: 2, text: expect.stringContaining(text) })),
  );
});

describe.skipIf(!IS_FULL)(
  "input at the limits ends within a heap of 2 GB (only in npm run test:full)",
  () => {
    const pinned = (x, y) => ({ x, y, width: 5, height: 5, pinned: true });
    const bowTie = JSON.parse('{"points": [[0, 0], [9000, 9000], [9000, 0], [0, 9000]]}');
    const quads = (count) => `v 0 0 0\nv 0 0 9\nv 9 0 9\nv 9 0 0\n${"f 1 2 3 4\n".repeat(count)}`;

    test.each(
      Object.entries({
        "256 layers of 19,500": [
          "scatter",
          flat(layers(256, { count: 19_500, radius: 0 }), { area: square(9000) }),
          "l255: 19,500 placed",
        ],
        "256 layers over 20,000 shapes that overlap": [
          "scatter",
          flat(layers(256, { count: 5 }), { area: times(20_000, (x) => square(100, x / 100)) }),
          "l255: 5 placed",
        ],
        "a polygon that hides its size": [
          "scatter",
          flat(layers(8, { spacing: 1, radius: 0 }), { area: bowTie }),
          "holds at most 5000000",
        ],
        "256 layers that find nothing in the widest area": [
          "scatter",
          flat(layers(256, { count: 9, radius: 0 }), {
            area: square(131_000, -65_500, -65_500),
            exclude: square(140_000, -70_000, -70_000),
          }),
          "stopped at its limit",
        ],
        "the largest grid": [
          "scatter --terrain t.raw --size 9000,10,9000",
          ORE,
          "ore: 5 placed",
          { "t.raw": 2 * 8193 ** 2 },
        ],
        "the largest grid as a level": [
          `${WANDER} --level t.asc`,
          { radius: 100 },
          "number of triangles",
          { "t.asc": () => `ncols 8193\nnrows 8193\ncellsize 1\n${"0 ".repeat(8193 ** 2)}` },
        ],
        "a mesh past its limit": [
          "scatter --terrain t.obj",
          ORE,
          "at most 5000000",
          { "t.obj": () => quads(2_500_001) },
        ],
        "a recipe of 21 million objects": ["rooms", () => `[${"{},".repeat(21e6)}]`, "lists and objects"],
        "2 million plants after 300 years": [
          "plant --seconds 1e10",
          planted({ capPerChunk: 31, chunks: { size: 32, area: square(8096) } }),
          "1,984,279 standing",
        ],
        "65,536 chunks that overlap": [
          PLANT,
          planted({ chunks: times(65_536, (x) => ({ x: x / 1000, z: 0, size: 20 })) }),
          "in 65,536 chunks",
        ],
        "large chunks with no ground": [
          `${PLANT} --terrain t.asc`,
          {
            layers: layers(1, {
              chunks: times(99, (x) => square(4000, 1000 + 4000 * (x % 10), 400 * (x - (x % 10)))),
            }),
          },
          "stopped at its limit",
          { "t.asc": SMALL_TERRAIN },
        ],
        "20,000 rooms with every loop and lock": [
          "rooms",
          { seed: 1, separation: "solver", count: 20_000, locks: 64, loops: 1 },
          "20,000 rooms",
        ],
        "1,000 bodies from one spot": [
          "rooms",
          { seed: 1, count: 1000, start: "square", stepLimit: 100_000 },
          "1,000 rooms",
        ],
        "rooms pinned at opposite limits": [
          "rooms",
          { seed: 1, rooms: [pinned(-1000, -1000), pinned(1000, 1000)] },
          "2 rooms",
        ],
        "100,000 agents": [
          "wander --seconds 50",
          { agents: 100_000, bounds: { x: 0, y: 0, width: 3000, height: 3000 } },
          "100,000 agents chose",
        ],
        "one agent for 5 million seconds": ["wander --seconds 5e6", { agents: 1 }, "1 agents chose"],
        "agents that never rest": [
          "wander --seconds 5e6",
          { agents: 1, speed: 1000, wait: 0 },
          "pass 5000000 samples",
        ],
      }),
    )("%s", { timeout: 1_800_000 }, (_, given) =>
      expect(runCapped(2048, [given])[0].text).toContain(given[2]),
    );
  },
);
