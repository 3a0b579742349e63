import { existsSync, readFileSync } from "node:fs";
import { decode } from "fast-png";
import { expect, test } from "vitest";
import { meshOfField, objOf } from "../../ts-src/tools/sample-solids.js";
import { scratch, wildseed } from "../support/files.js";

const HOLLOW = objOf(meshOfField((x, y, z) => 9 - Math.hypot(x, y, z), [-12, -12, -12], [12, 12, 12], 1.3));
const PLATFORM = "v 0 0 0\nv 30 0 0\nv 30 2 0\nv 0 2 0\nf 1 2 3 4\n";

async function run(command, recipe, obj, ...flags) {
  const files = scratch();
  const ground =
    obj === undefined
      ? []
      : [command === "wander" ? "--level" : "--terrain", files.write("g.obj", obj), "--obj-axes", "stored"];
  const result = await wildseed(
    command,
    files.write("r.json", recipe),
    ...ground,
    "--out",
    files.path("o"),
    ...flags,
  );
  return { ...result, files };
}

test("a cave is scattered, explained at a point, and drawn cut open", async () => {
  const layers = [{ name: "stalactite", surface: "all", count: 12, minSlope: 140 }];
  const { output, files } = await run("scatter", { layers }, HOLLOW, "--explain", "0,-9,0");
  expect(output).toMatch(/stalactite: 12 placed\n.*slope is \d\.\d+ degrees, outside 140 to 180/);
  expect(
    Math.min(...files.json("o/placements.json").placements.map(({ position }) => position[1])),
  ).toBeGreaterThan(6);
  const { data, width, channels } = decode(readFileSync(files.path("o/side.png")));
  const redAt = (x, y) => data[channels * (y * width + x)];
  expect([redAt(100, 100) < 70, redAt(500, 700) > 90]).toEqual([true, true]);
});

test("a side view plants the outline of an OBJ's triangles", async () => {
  const chest = { name: "chest", surface: "all", maxSlope: 10, perChunk: 8, capPerChunk: 8 };
  const layers = [{ ...chest, chunks: [{ x: -5, z: -5, width: 40, length: 10 }] }];
  const { files, error } = await run("plant", { flat: "xy", layers }, PLATFORM, "--seconds", "1");
  expect(error).toBe("");
  const heights = files.json("o/placements.json").placements.map(({ position }) => position[1]);
  expect(heights).toEqual(Array(8).fill(expect.closeTo(2, 1)));
  expect([existsSync(files.path("o/map.png")), existsSync(files.path("o/side.png"))]).toEqual([true, false]);
});

test.each([
  [{ ground: "air", depth: [1, 3], home: [0, -3, 0] }, HOLLOW, ["--water", "-1"], [-4.01, -1.99]],
  [
    { ground: "ledge", home: [5, 3], obstacles: [{ x: 0, y: 0, width: 20, height: 1 }] },
    undefined,
    [],
    [1.4, 1.7],
  ],
])("the tracks of %j keep their heights", async (recipe, obj, flags, [low, high]) => {
  const { files } = await run("wander", { agents: 1, ...recipe }, obj, "--seconds", "60", ...flags);
  const [track] = files.json("o/tracks.json").tracks;
  expect(track.length).toBeGreaterThan(10);
  expect(track.slice(4).filter(([, , y]) => y < low || y > high)).toEqual([]);
});

test("a swimmer with no water is told the option", async () => {
  expect(await run("wander", { ground: "air", depth: 2 }, HOLLOW, "--seconds", "1")).toMatchObject({
    code: 2,
    error: expect.stringContaining("--water"),
  });
});

test("with no area, a scatter reaches a mesh's outermost faces", async () => {
  const { files } = await run(
    "scatter",
    { flat: "xy", layers: [{ name: "a", surface: "all", spacing: 0.5 }] },
    PLATFORM,
  );
  const sideOf = ({ position: [x, y] }) =>
    x < 0.001 ? "west" : x > 29.999 ? "east" : y > 1 ? "top" : "bottom";
  expect(new Set(files.json("o/placements.json").placements.map(sideOf)).size).toBe(4);
});

test("a side view's mesh is refused for layers that look down", async () => {
  expect((await run("scatter", { layers: [{ name: "a" }] }, PLATFORM)).error).toContain(
    "lies in the XY plane",
  );
});
