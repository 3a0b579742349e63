// Stored ids and shared seeds depend on these hashes. A change to one is a breaking change.
import { runInNewContext } from "node:vm";
import { getQuickJS } from "quickjs-emscripten";
import { beforeAll, describe, expect, test } from "vitest";
import { LuaFactory } from "wasmoon";
import { bundleLua, bundleScript } from "../../ts-src/tools/bundle.js";

const ENTRY = "tests/portable/scenes.ts";

// Of two hashes for a world, the first is of its save, and changes with the format's version.
const GOLDEN = {
  forest: "605 cfabe34a",
  landscape: "215 023b47ad",
  continent: "300 75637d05",
  seasons: "d76a3473 eb1f5b22",
  homestead: "618986e7 9d30ef36",
  update: "260 0805e5aa",
  dungeon: "79b69f8b 1fbb3576",
  directed: "0fbcf317",
  sideView: "5262572d",
  pasture: "d0b82ab1",
  surfaces: "43 36 81c3e2c5",
  sharedGame: "12 done hurt done outOfView 11 done 12 The server has this player at 900, 0 0",
  spread: "none 5 none 4",
  refusal: "layers[0].scale is [2.5, 1]. Put the least value first.",
};

const ENGINES = {
  async V8() {
    const scenes = runInNewContext(`${bundleScript(ENTRY, "scenes")}; scenes`);
    return (name) => scenes[name]();
  },
  async QuickJS() {
    const [engine, script] = [await getQuickJS(), bundleScript(ENTRY, "scenes")];
    return (name) => engine.evalCode(`${script}; scenes.${name}()`);
  },
  async "Lua 5.4"() {
    const lua = await new LuaFactory().createEngine({ enableProxy: false });
    lua.global.set("source", bundleLua(ENTRY));
    lua.doStringSync("scenes = assert(load(source))()");
    return (name) => lua.doStringSync(`return scenes.${name}()`);
  },
};

describe.each(Object.keys(ENGINES))("%s", (engine) => {
  let play;
  beforeAll(async () => void (play = await ENGINES[engine]()), 300_000);
  test.each(Object.entries(GOLDEN))("%s", (name, hash) => expect(play(name)).toBe(hash));
});
