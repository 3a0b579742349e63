import { execFileSync, spawn } from "node:child_process";
import * as fs from "node:fs";
import { expect, test, vi } from "vitest";
import { readBytes } from "../../ts-src/files/read-file.js";
import { createWorld } from "../../ts-src/index.js";
import { readPlacementsFile } from "../../ts-src/scatter/read-placements.js";
import { scratch, wildseed } from "../support/files.js";
import { square } from "../support/grounds.js";

const disk = vi.hoisted(() => ({ callsLeft: Infinity }));

vi.mock("node:fs", async (original) => {
  const real = await original();
  const failing = (name) => [
    name,
    (...args) => {
      if (disk.callsLeft-- === 0) throw Object.assign(new Error("Full"), { code: "ENOSPC", syscall: name });
      return real[name](...args);
    },
  ];
  return {
    ...real,
    ...Object.fromEntries(["mkdirSync", "openSync", "writeFileSync", "fsyncSync"].map(failing)),
  };
});

const PLANT = { flat: "xz", layers: [{ name: "tree", chunks: [square(20)] }] };

test.each([
  ["scatter", { flat: "xz", area: square(20), layers: [{ name: "ore" }] }, []],
  ["plant", PLANT, ["--seconds", "1"]],
  ["rooms", { count: 3, separation: "solver" }, []],
  ["wander", { agents: 2 }, ["--seconds", "9"]],
])("%s keeps all its earlier files, wherever the disk fills up", async (command, recipe, flags) => {
  const files = scratch();
  const [first, second] = [1, 2].map((seed) => files.write(`${seed}.json`, { ...recipe, seed }));
  const run = (path) => wildseed(command, path, ...flags, "--out", files.path("o"));
  const contents = () =>
    fs.readdirSync(files.path("o")).map((name) => [name, fs.readFileSync(files.path(`o/${name}`), "base64")]);
  await run(first);
  const before = contents();
  let faults = 0;
  for (; ; faults++) {
    disk.callsLeft = faults;
    const { code, error } = await run(second);
    disk.callsLeft = Infinity;
    if (code === 0) break;
    expect([code, error, contents()]).toEqual([2, expect.stringContaining("the disk is full"), before]);
  }
  expect(faults).toBe(1 + 3 * before.length);
  expect(contents()).not.toEqual(before);
});

test("a save loads however its names spell their accents", async () => {
  const files = scratch();
  const world = createWorld(PLANT);
  world.tick(0);
  world.block("cabane d'été".normalize("NFD"), square(5));
  const flags = ["--seconds", "0", "--load", files.write("s.json", world.snapshot()), "--out", files.path()];
  expect(await wildseed("plant", files.write("r.json", PLANT), ...flags)).toMatchObject({ code: 0 });
  expect(files.json("save.json").checksum).toBe(world.snapshot().checksum);
});

test.skipIf(process.platform === "win32")("a pipe is read, and only up to the limit", () => {
  const pipe = scratch().path("pipe");
  execFileSync("mkfifo", [pipe]);
  const feed = (writer) => spawn("sh", ["-c", `exec ${writer} > "$0"`, pipe], { stdio: "ignore" });
  feed("echo hello");
  expect(Buffer.from(readBytes(pipe, 2 ** 20)).toString()).toBe("hello\n");
  feed("yes");
  expect(() => readBytes(pipe, 2 ** 20)).toThrow("is over 1 MB");
});

test("a placements file's report may not nest without end", () => {
  const nested = (depth) => ({ placements: [], report: JSON.parse("[".repeat(depth) + "]".repeat(depth)) });
  expect(readPlacementsFile(nested(31)).tables).toEqual([]);
  expect(() => readPlacementsFile(nested(32))).toThrow("nests more than 32 deep");
});

test("a placement whose layer is not its id's is refused, on one line", () => {
  const placements = [
    { id: "fern:0badc0de:0,0,1", layer: "fern\n", position: [0, 0, 0] },
    { id: "fern:0badc0de:0,0,2", layer: "fern", position: [0, 0, 0] },
  ];
  expect(() => readPlacementsFile({ placements })).toThrow(
    'placements[0].layer is "fern\\n". Its id is of "fern".',
  );
});
