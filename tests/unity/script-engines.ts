// The shipped JavaScript bundle on real engines, with a bridge that answers only what behaviours ask of C#.
import { readFileSync } from "node:fs";
import { createContext, runInContext } from "node:vm";
import { getQuickJS } from "quickjs-emscripten";
import { VERSION } from "../../ts-src/core/version.js";
import { inRepository } from "../../ts-src/tools/output/paths.js";

const BUNDLE = readFileSync(inRepository("unity-package/Runtime/Resources/Wildseed/wildseed.js.txt"), "utf8");

// A frame lasts one second, and an entry's source is its name.
const BRIDGE = `
  globalThis.log = [];
  globalThis.frame = 0;
  let tray = [];
  const bridge = {
    Command(name, text) {
      const [request, [source]] = [text && JSON.parse(text), tray.splice(0)];
      if (name === "logError") log.push(source + " reports " + request.message.split("\\n")[0]);
      return "=" + (name === "wakeIn" ? JSON.stringify({ time: frame + request.seconds, frame }) : "");
    },
    Fail: (_, message) => log.push("failed: " + message),
    SourceMapOf: () => "",
  };
  globalThis.connect = () => Wildseed.connect(bridge, { Put: (item) => tray.push(item), Take: (at) => tray[at], Receive: () => "" }, "${VERSION}");
  connect();
  globalThis.startEntry = (name) => {
    tray = [name, name];
    Wildseed.say(JSON.stringify({ name, numbers: [], texts: [], kept: "", objects: [] }));
    const handle = Wildseed.call("entry.open", 0, 0);
    Wildseed.call("entry.start", handle, 0);
    return handle;
  };
  globalThis.nextFrame = () => {
    frame++;
    Wildseed.say('{"frameSeconds":1}');
    Wildseed.call("entry.resume", frame, frame);
  };`;

async function v8() {
  const context = createContext({}, { microtaskMode: "afterEvaluate" });
  context.runJobs = () => void runInContext("", context);
  return { evaluate: (code) => runInContext(code, context), dispose() {} };
}

async function quickJS() {
  const context = (await getQuickJS()).newContext();
  context
    .newFunction("runJobs", () => void context.runtime.executePendingJobs())
    .consume((runJobs) => context.setProp(context.global, "runJobs", runJobs));
  return {
    evaluate(code) {
      const value = context.unwrapResult(context.evalCode(code)).consume(context.dump);
      context.runtime.executePendingJobs();
      return value;
    },
    dispose: () => context.dispose(),
  };
}

export const ENGINES = { V8: v8, QuickJS: quickJS };

/** `evaluate` runs the promise jobs after the code, and the global `runJobs` does so in the middle of it. */
export async function connectedEngine(name) {
  const engine = await ENGINES[name]();
  engine.evaluate(`${BUNDLE}\n${BRIDGE}; 0`);
  return engine;
}
