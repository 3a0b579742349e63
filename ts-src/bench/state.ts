import type { Engine } from "./measure.js";
import { brief, enginesFor, percentile, report, time } from "./measure.js";

const PLANTINGS = 100_000;
const ROUNDS = 10;
const FRAME_MILLISECONDS = 1;
/** Small, as are the slices between which a host looks at its clock. */
const SLICE = 100;

function benchField({ name, call }: Engine): void {
  call("newField");
  const rounds = Array.from({ length: ROUNDS }, () => time(() => call("farm", PLANTINGS / ROUNDS), 0, 1));
  // The quickest of three, so that a busy spell of the machine does not decide.
  const [early, late] = [rounds.slice(0, 3), rounds.slice(-3)].map(
    (three) => three.sort((a, b) => a.milliseconds - b.milliseconds)[0],
  );
  const times = `${brief(late.milliseconds)} against ${brief(early.milliseconds)} ms`;
  const basis = `${times}, and a save of ${late.result} against ${early.result} bytes`;
  report(
    `${name}: 10,000 late plantings, against early`,
    late.milliseconds / early.milliseconds,
    "×",
    basis,
    {
      most: 1.2,
    },
  );
}

/** Milliseconds of each frame of a job. */
function framesOf({ call }: Engine, start: string): number[] {
  const frames = [time(() => call(start), 0, 1).milliseconds];
  for (let isDone = false; !isDone;) {
    const began = performance.now();
    while (!isDone && performance.now() - began < FRAME_MILLISECONDS) isDone = call("step", SLICE) === 1;
    frames.push(performance.now() - began);
  }
  return frames;
}

function benchSaves(engine: Engine): void {
  const { name, call } = engine;
  const harvests = call("emptyMine");
  const json = time(() => call("jsonSize"), 0, 1);
  const basis = `JSON takes ${brief(json.result / harvests)}, and blocks for ${brief(json.milliseconds)} ms`;
  report(
    `${name}: a packed save of ${brief(harvests)} harvests`,
    call("packedSize") / harvests,
    " B each",
    basis,
    {
      most: 16,
    },
  );
  for (const [label, start] of [
    ["saving", "startSave"],
    ["loading", "startRestore"],
  ]) {
    const frames = framesOf(engine, start);
    const spread = `99th percentile ${brief(percentile(frames, 0.99))}, of ${brief(frames.length)} frames`;
    report(`${name}: the worst frame of ${label} it`, percentile(frames, 1), " ms", spread);
  }
}

export async function benchState(): Promise<void> {
  console.log("A world's state under long play, with a budget of 1 ms a frame");
  for (const engine of await enginesFor("state")) {
    benchField(engine);
    if (engine.name === "V8") benchMemory(engine);
    const [few, many] = [1000, 10_000].map(
      (count) => time(() => engine.call("plantOnOneSpot", count)).milliseconds,
    );
    report(
      `${engine.name}: 10,000 plants on one spot, over 1,000`,
      many / few,
      "×",
      `${brief(many)} against ${brief(few)} ms`,
      { most: 10 },
    );
    benchSaves(engine);
    engine.dispose();
  }
}

function benchMemory({ call }: Engine): void {
  const heap = (): number => {
    gc?.();
    return process.memoryUsage().heapUsed;
  };
  const before = heap();
  call("farm", PLANTINGS);
  report("V8: memory kept by 100,000 more plantings", (heap() - before) / PLANTINGS, " B each", "", {
    most: 1,
  });
}
