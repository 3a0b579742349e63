// Whose code runs after an await, on engines with real promise jobs. The rig has the C# side.
import { readFileSync } from "node:fs";
import { transformSync } from "esbuild";
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { LuaFactory } from "wasmoon";
import config from "../../starter/esbuild.config.mjs";
import { VERSION } from "../../ts-src/core/version.js";
import { inRepository } from "../../ts-src/tools/output/paths.js";
import { connectedEngine, ENGINES } from "./script-engines.js";

const BUILDS = {
  "as written": (code) => `(() => { ${code} })()`,
  "by the starter": (code) =>
    transformSync(code, {
      supported: config.supported,
      format: "iife",
      banner: config.banner.js,
      footer: config.footer.js,
    }).code,
};

const PLAYER = `
  const nested = async (depth, seconds) => void (depth === 0 ? await Wildseed.wait(seconds) : await nested(depth - 1, seconds));
  globalThis.register = (name, { steps, throws }) => Wildseed.registerBehaviour(name, class {
    async start() {
      for (const { depth, idleAwaits, seconds } of steps) {
        for (let count = 0; count < idleAwaits; count++) await null;
        await nested(depth, seconds);
        log.push(name + " at " + frame);
      }
      if (throws) throw new Error(name);
    }
  });`;

const upTo = (max, min = 0) => fc.integer({ min, max });
const step = fc.record({ depth: upTo(8), idleAwaits: upTo(4), seconds: upTo(3) });
const plan = fc.record({
  steps: fc.array(step, { maxLength: 4 }),
  throws: fc.boolean(),
  stopsAfter: upTo(13),
});
const FRAMES = 13;

function expectedOf({ steps, throws, stopsAfter }, name, first) {
  const lines = [];
  let frame = 0;
  for (const { seconds } of steps) {
    frame += Math.max(seconds, 1);
    if (frame > stopsAfter) return lines;
    lines.push(`${name} at ${first + frame}`);
  }
  return throws ? [...lines, `${name} reports Error: ${name}`] : lines;
}

describe.each(Object.keys(ENGINES))("on %s", (name) => {
  async function open(code, build) {
    const { evaluate, dispose } = await connectedEngine(name);
    onTestFinished(dispose);
    evaluate(`${BUILDS[build](code)}; 0`);
    return { evaluate, takeLog: () => JSON.parse(evaluate("JSON.stringify(log.splice(0))")) };
  }

  test.each(Object.keys(BUILDS))(
    "behaviours built %s wait side by side, and each ends alone",
    async (build) => {
      const { evaluate, takeLog } = await open(PLAYER, build);
      const property = fc.property(fc.array(plan, { minLength: 1, maxLength: 4 }), (plans) => {
        const first = evaluate("frame");
        // All start before any job runs, as in an environment that the game ticks.
        const starts = plans.map(
          (each, at) => `(register("b${at}", ${JSON.stringify(each)}), startEntry("b${at}"))`,
        );
        const handles = JSON.parse(evaluate(`JSON.stringify([${starts.join()}])`));
        for (let frame = 0; frame <= FRAMES; frame++) {
          for (const [at, { stopsAfter }] of plans.entries())
            if (stopsAfter === frame) evaluate(`Wildseed.call("entry.stop", ${handles[at]}, 0)`);
          evaluate("nextFrame()");
        }
        expect(takeLog().sort()).toEqual(
          plans.flatMap((each, at) => expectedOf(each, `b${at}`, first)).sort(),
        );
      });
      fc.assert(property, { numRuns: 40, seed: 28 });
    },
  );

  test("a stopped behaviour takes no wait of other code with it", async () => {
    const { evaluate, takeLog } = await open(
      `Wildseed.registerBehaviour("game", class { async start() { for (;;) await Wildseed.nextFrame(); } });
       globalThis.other = async () => { await null; await null; await Wildseed.wait(2); log.push("other"); };`,
      "as written",
    );
    evaluate('other(); globalThis.handle = startEntry("game"); other(); 0');
    evaluate('other(); Wildseed.call("entry.stop", handle, 0)');
    for (const code of ["nextFrame()", "nextFrame()"]) evaluate(code);
    expect(takeLog()).toEqual(["other", "other", "other"]);
  });

  test("the starter's build reports each rejection that nothing catches, once", async () => {
    const { evaluate, takeLog } = await open(
      `const fail = async (message, pause = Wildseed.nextFrame()) => { await pause; throw new Error(message); };
       Wildseed.registerBehaviour("game", class {
         async start() {
           void fail("dropped");
           void fail("after a timer", new Promise((resolve) => (globalThis.fireTimer = resolve)));
           fail("caught").catch(() => log.push("caught"));
           const early = fail("caught later", null);
           for (let count = 0; count < 5; count++) await null;
           await early.catch(() => log.push("caught later"));
           log.push(String(Wildseed.nextFrame() instanceof Promise && globalThis.Promise.resolve() instanceof Promise));
           await fail("returned");
         }
       });`,
      "by the starter",
    );
    for (const code of ['startEntry("game")', "nextFrame()", "fireTimer()"]) evaluate(code);
    const reported = ["after a timer", "dropped", "returned"].map(
      (message) => `game reports Error: ${message}`,
    );
    expect(takeLog().sort()).toEqual(["caught", "caught later", ...reported, "true"]);
  });

  test("a behaviour that another stops in the same frame goes no further", async () => {
    const { evaluate, takeLog } = await open(
      `for (const name of ["first", "second"]) Wildseed.registerBehaviour(name, class {
         async start() { await Wildseed.nextFrame(); log.push(name); Wildseed.call("entry.stop", second, 0); }
       });`,
      "as written",
    );
    for (const code of ['startEntry("first"); globalThis.second = startEntry("second")', "nextFrame()"])
      evaluate(code);
    expect(takeLog()).toEqual(["first"]);
  });

  test("a host that runs jobs in the middle of a start gives no later code to that behaviour", async () => {
    const { evaluate, takeLog } = await open(
      'Wildseed.registerBehaviour("game", class { start() { runJobs(); } });',
      "as written",
    );
    evaluate('globalThis.handle = startEntry("game")');
    evaluate(
      'Wildseed.wait(1, () => log.push("other")); Wildseed.call("entry.stop", handle, 0); nextFrame()',
    );
    expect(takeLog()).toEqual(["other"]);
  });

  test("in the starter's build a wait is its behaviour's after a timer too", async () => {
    const { evaluate, takeLog } = await open(
      `Wildseed.registerBehaviour("game", class {
         async start() {
           await new Promise((resolve) => (globalThis.fireTimer = resolve));
           for (;;) log.push(await Wildseed.nextFrame());
         }
       });`,
      "by the starter",
    );
    const steps = [
      'globalThis.handle = startEntry("game")',
      "fireTimer()",
      "nextFrame()",
      'Wildseed.call("entry.stop", handle, 0)',
      "nextFrame()",
    ];
    for (const code of steps) evaluate(code);
    expect(takeLog()).toEqual([1]);
  });

  test("no wait outlasts the connection", async () => {
    const { evaluate, takeLog } = await open('Wildseed.wait(1, () => log.push("late"));', "as written");
    evaluate("Wildseed.disconnect(); connect(); nextFrame()");
    expect(takeLog()).toEqual([]);
  });

  test("earlier waits go on first, and a wait checks its arguments", async () => {
    const { evaluate, takeLog } = await open("", "as written");
    evaluate(
      "for (const seconds of [0.9, 0.2, 0.5]) Wildseed.wait(seconds, () => log.push(seconds)); nextFrame()",
    );
    expect(takeLog()).toEqual([0.2, 0.5, 0.9]);
    expect(() => evaluate("Wildseed.wait(-1)")).toThrow("seconds is -1");
    expect(() => evaluate("Wildseed.wait(1, 5)")).toThrow("The callback is 5. Pass a function.");
    expect(() => evaluate('Wildseed.registerBehaviour("game", () => {})')).toThrow("Pass a class.");
  });
});

test("in Lua a table is a behaviour, and waits by callbacks", async () => {
  const lua = await new LuaFactory().createEngine({ enableProxy: false });
  onTestFinished(() => lua.global.close());
  lua.doStringSync(
    readFileSync(inRepository("unity-package/Editor/Resources/Wildseed/wildseed.lua.txt"), "utf8"),
  );
  const log = lua.doStringSync(`
    local log, frame, tray, reply = {}, 0, {}
    Wildseed.connect({
      Command = function(_, name, text)
        local source = tray[1]
        tray = {}
        if name == "logError" then log[#log + 1] = source .. " reports " .. text:match("no luck") end
        if name ~= "wakeIn" then return "=" end
        return '={"time":' .. frame + tonumber(text:match('"seconds":([%d.]+)')) .. ',"frame":' .. frame .. '}'
      end,
      Fail = function(_, _, message) log[#log + 1] = message end,
      Reply = function(_, text) reply = text end,
    }, { Put = function(_, item) tray[#tray + 1] = item end, Take = function(_, at) return tray[at + 1] end }, "${VERSION}")
    local function call(operation, handle, amount, text)
      Wildseed.say(text or "")
      return Wildseed.call("entry." .. operation, handle, amount)
    end
    local function start(kept)
      tray = { "Entry", "GameObject" }
      local handle = call("open", 0, 0, '{"name":"game","numbers":[{"name":"pause","value":2}],"texts":[],"objects":[],"kept":' .. kept .. '}')
      local hasUpdate = call("start", handle, 0)
      log[#log + 1] = "updates " .. hasUpdate
      return handle
    end
    local function run(frames)
      for _ = 1, frames do frame = frame + 1 call("resume", frame, frame, '{"frameSeconds":1}') end
    end

    Wildseed.registerBehaviour("game", {
      start = function(self, entry)
        self.score = entry:keep({ beats = 0 })
        local function beat()
          self.score.beats = self.score.beats + 1
          log[#log + 1] = "beat " .. self.score.beats .. " at " .. frame
          Wildseed.wait(entry.numbers.pause, beat)
        end
        beat()
      end,
      message = function(_, text) Wildseed.nextFrame(function() error(text) end) end,
      stop = function() log[#log + 1] = "stop" end,
    })
    local handle = start('""')
    call("tellBehaviour", handle, 0, "no luck")
    run(3)
    call("stop", handle, 0)
    call("keptState", handle, 0)
    run(3)
    start(string.format("%q", reply))
    return table.concat(log, "; ")`);
  expect(log).toBe(
    "beat 1 at 0; updates 0; Entry reports no luck; beat 2 at 2; stop; beat 3 at 6; updates 0",
  );
});
