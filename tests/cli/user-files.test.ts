import { expect, test } from "vitest";
import { scratch, wildseed } from "../support/files.js";
import { square } from "../support/grounds.js";

const recipeFor = (name) => JSON.stringify({ flat: "xz", area: square(20), layers: [{ name, count: 1 }] });

function scatterFrom(bytes) {
  const files = scratch();
  return wildseed("scatter", files.write("r.json", bytes), "--out", files.path());
}

test.each([
  ["UTF-8", (text) => text],
  ["UTF-16", (text) => Buffer.from(`\uFEFF${text}`, "utf16le")],
  ["big-endian UTF-16", (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16()],
  ["UTF-8 after a long plain start", (text) => `${" ".repeat(300_000)}${text}`],
  ["UTF-8 with control characters in a comment", (text) => `\uFEFF/* \u001b\0 */${text}`],
])("a recipe in %s keeps its names, with no warning", async (_, save) => {
  expect((await scatterFrom(save(recipeFor("소나무")))).output).toMatch(/^소나무: 1 placed\nWrote/);
});

test.each([
  [
    "Windows-1252",
    Buffer.from(`\n${recipeFor("\x8cil\x92\x80\xe9")}`, "latin1"),
    "line 2: a character is not",
  ],
  ["CP949", Buffer.from(recipeFor("\xbc\xd2\xb3\xaa\xb9\xab"), "latin1"), "line 1: a character is not"],
  // In Shift JIS, the second byte of 表 is a backslash, which would otherwise be a fault in the JSON.
  ["Shift JIS", Buffer.from(recipeFor("\x95@").replace("@", "\\"), "latin1"), "line 1: a character is not"],
  ["UTF-16 with no BOM", Buffer.from(recipeFor("oak"), "utf16le"), "no byte order mark"],
  ["big-endian UTF-16 with no BOM", Buffer.from(recipeFor("oak"), "utf16le").swap16(), "no byte order mark"],
])("a recipe in %s is refused with the cause and the fix", async (_, bytes, cause) => {
  const { code, error } = await scatterFrom(bytes);
  expect([code, error]).toEqual([2, expect.stringMatching(new RegExp(`r.json.*${cause}.*as UTF-8`))]);
});

test("an OBJ draws a warning until its axes are chosen", async () => {
  const files = scratch();
  const level = files.write("a.obj", "v 0 0 0\nv 0 0 9\nv 9 0 9\nv 9 0 0\nf 1 2 3 4\n");
  const flags = ["--seconds", "9", "--level", level, "--out", files.path()];
  const wander = async (...more) => {
    const { output } = await wildseed("wander", files.write("r.json", { agents: 1 }), ...flags, ...more);
    return [output.includes("--obj-axes unity"), Math.sign(files.json("tracks.json").tracks[0].at(-1)[1])];
  };
  expect(await wander()).toEqual([true, 1]);
  expect(await wander("--obj-axes", "stored")).toEqual([false, 1]);
  expect(await wander("--obj-axes", "unity")).toEqual([false, -1]);
});
