import { beforeAll, expect, test } from "vitest";
import { readFileSync } from "node:fs";
import { LuaFactory } from "wasmoon";
import { parseEditedJson } from "../../ts-src/files/json-text.js";
import { inRepository } from "../../ts-src/tools/output/paths.js";
import { damageBytes, fuzz, resultOrRefusal } from "../support/damage.js";
import { SCATTER } from "../support/full-recipes.js";

// The shipped bundle keeps its modules to itself, so its last line is replaced. Texts travel as hexadecimal.
const HARNESS = String.raw`
  local json = require("ts-src.unity.host.lua-json")
  function reprint(hex)
    local text = hex:gsub("..", function(byte) return string.char(tonumber(byte, 16)) end)
    local isRead, value = pcall(function() return require("lualib_bundle").__TS__New(json.JsonReader, text, "f.json"):read() end)
    if isRead then return "=" .. json.jsonText(value) end
    return type(value) == "table" and value.name == "InputError" and "!" .. value.message or error(tostring(value))
  end`;

let reprint;

beforeAll(async () => {
  const bundle = readFileSync(
    inRepository("unity-package/Editor/Resources/Wildseed/wildseed.lua.txt"),
    "utf8",
  );
  const lua = await new LuaFactory().createEngine({ enableProxy: false });
  lua.global.set(
    "source",
    bundle.replace(/return ____entry(?=\s+end\)\(\)\s*$)/, () => HARNESS),
  );
  lua.doStringSync("assert(load(source))()");
  reprint = (text) => lua.global.call("reprint", Buffer.from(text).toString("hex"))[0];
});

/** A Lua table holds no null and no infinity comes back from its writer, and an empty one is a list. */
function asLuaHolds(value) {
  if (typeof value === "number") return Number.isFinite(value) ? value + 0 : null;
  if (typeof value === "string") return value.toWellFormed().normalize("NFC");
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(asLuaHolds);
  const entries = Object.entries(value).filter(([, part]) => part !== null && asLuaHolds(part) !== null);
  return entries.length === 0
    ? []
    : Object.fromEntries(entries.map(([name, part]) => [asLuaHolds(name), asLuaHolds(part)]));
}

test("Lua reads damaged JSON as JavaScript does, or refuses it as JavaScript does", () => {
  const sample = `\uFEFF// mine\n{"t": "é\\n\\u00e9\\ud83c\\udf32", /* c */ "n": [-1.5e-3, 0, 12, true, false,], "z": null,
    "layer": ${JSON.stringify(SCATTER.layers[1])}}`;
  return fuzz(1500, (dice) => {
    const text = damageBytes(sample, dice).toString();
    const answer = reprint(text);
    const expected = resultOrRefusal(() => [parseEditedJson(text, "f.json")]);
    if (answer.startsWith("!")) {
      expect(answer).toMatch(/^!f\.json(, line \d+:| is empty)/);
      if (!answer.includes("a list cannot hold null")) expect(expected, text).toBeUndefined();
    } else if (expected !== undefined)
      expect(asLuaHolds(JSON.parse(answer.slice(1))), text).toEqual(asLuaHolds(expected[0]));
    // Unity writes these bare.
    else expect(text).toMatch(/NaN|Infinity/);
    return answer.startsWith("=");
  });
});

test.each([
  ["[".repeat(100_000), "nests more than 32 deep"],
  ['{"seed": 010}', "010 is not a value"],
  ['{"seed": null, "seed": 1}', '"seed" is given twice'],
  [Buffer.from('["\xed\xa0\x80"]', "latin1"), "not valid Unicode"],
])("Lua refuses case %#", (text, message) => expect(reprint(text)).toContain(message));
