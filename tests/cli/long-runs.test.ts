import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, watch } from "node:fs";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { run } from "../../ts-src/cli/run.js";
import { inRepository } from "../../ts-src/tools/output/paths.js";
import { scratch } from "../support/files.js";
import { square } from "../support/grounds.js";
import { IS_FULL } from "../support/mode.js";

const SCATTER = { flat: "xz", area: square(1500), layers: [{ name: "ore", count: 60_000 }] };
const COMMANDS = [
  ["scatter", SCATTER, [], "Scattering"],
  [
    "plant",
    { flat: "xz", layers: [{ name: "tree", chunks: { size: 32, area: square(1600) } }] },
    ["--seconds", "1"],
    "Planting",
  ],
  ["rooms", { count: 300, separation: "solver" }, [], "Laying out rooms"],
  ["wander", { agents: 2 }, ["--seconds", "9"], "Wandering"],
];

async function watched(...args) {
  const [reports, errors] = [[], []];
  const progress = (...report) => reports.push(report);
  const code = await run(args, { print: () => undefined, complain: (line) => errors.push(line), progress });
  return { code, reports, error: errors.join("\n") };
}

test.each(COMMANDS)("%s reports its progress as it goes", async (command, recipe, flags, stage) => {
  const files = scratch();
  const { reports } = await watched(command, files.write("r.json", recipe), ...flags, "--out", files.path());
  const shares = reports.filter(([name]) => name === stage).map(([, share]) => share);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.filter((share) => share > 0 && share < 1)).not.toEqual([]);
  expect(reports.at(-1)).toEqual(["Writing map.png"]);
});

test.each(COMMANDS)("%s refuses a bad --out before it reads anything", async (command, _, flags) => {
  const files = scratch();
  files.write("file", "mine");
  mkdirSync(files.path("o/map.png"), { recursive: true });
  for (const [out, fault] of [
    ["file", "it is a file"],
    ["file/below", "file is a file"],
    ["o", "map.png: it is a folder"],
  ]) {
    const ending = await watched(command, files.path("absent.json"), ...flags, "--out", files.path(out));
    expect(ending).toEqual({ code: 2, reports: [], error: expect.stringContaining(fault) });
  }
});

// Windows has no signal that one process can send and another can handle.
test.skipIf(process.platform === "win32").each(IS_FULL ? ["SIGINT", "SIGTERM"] : ["SIGINT"])(
  "%s while writing leaves only the earlier results, and a pipe gets no progress bar",
  async (signal) => {
    const files = scratch();
    files.write("placements.json", [1]);
    const args = ["ts-src/cli/main.ts", "scatter", files.write("r.json", SCATTER), "--out", files.path()];
    const child = spawn(process.execPath, ["--import", "tsx", ...args], { cwd: inRepository("") });
    const watcher = watch(files.path(), (_, name) => {
      if (!name?.endsWith(".tmp")) return;
      watcher.close();
      child.kill(signal);
    });
    onTestFinished(() => watcher.close());
    expect(await Promise.all([once(child, "exit"), text(child.stdout), text(child.stderr)])).toEqual([
      [null, signal],
      "",
      "",
    ]);
    expect([readdirSync(files.path()), files.json("placements.json")]).toEqual([
      ["placements.json", "r.json"],
      [1],
    ]);
  },
);
