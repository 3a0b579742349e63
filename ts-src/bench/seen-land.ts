import type { Engine } from "./measure.js";
import { brief, enginesFor, percentile, report, time } from "./measure.js";
import { releasedWorkloads } from "./released.js";

const LANDS = ["a wood", "a sparse layer", "a dense layer", "a bake"];
const CROWDS = ["sparse", "small", "dense"];
const ROUNDS = { V8: 41, QuickJS: 7 } as Record<string, number>;

/** The median milliseconds of a first load and of a return, for each engine. They take turns, so that noise falls on both. */
function loadsOf(engines: readonly Engine[], land: number): { first: number; back: number }[] {
  const times = engines.map(() => ({ first: [] as number[], back: [] as number[] }));
  for (let round = 0; round < ROUNDS[engines[0].name]; round++) {
    engines.forEach(({ call }, index) => {
      times[index].first.push(time(() => call("firstLoad", land), 0, 1).milliseconds);
      call("leave", land);
      times[index].back.push(time(() => call("comeBack"), 0, 1).milliseconds);
    });
  }
  return times.map(({ first, back }) => ({ first: percentile(first, 0.5), back: percentile(back, 0.5) }));
}

function benchLoads(ours: Engine, released: Engine): void {
  for (const { call } of [ours, released]) call("bake");
  LANDS.forEach((name, land) => {
    const [now, then] = loadsOf([ours, released], land);
    for (const [load, label, most] of [
      ["first", "first load of", 1.1],
      ["back", "return to", 1],
    ] as const) {
      const basis = `${brief(now[load])} against ${brief(then[load])} ms`;
      report(`${ours.name}: ${label} ${name}, over released`, now[load] / then[load], "×", basis, { most });
    }
    if (ours.name === "V8")
      report(`A seen thing of ${name}, packed`, ours.call("bytesForAThing", land), " B", "", { most: 3 });
  });
}

function benchLayers({ name, call }: Engine): void {
  CROWDS.forEach((label, crowd) => {
    const [many, few] = [30, 3].map((count) => time(() => call("loadLayers", crowd, count), 2));
    const times = `${brief(many.milliseconds)} against ${brief(few.milliseconds)} ms`;
    report(`${name}: 30 ${label} layers over 3, in time`, many.milliseconds / few.milliseconds, "×", times, {
      most: 30,
    });
    if (name !== "V8") return;
    const rays = `${brief(many.result)} against ${brief(few.result)}`;
    report(`30 ${label} layers over 3, in rays`, many.result / few.result, "×", rays, { most: 30 });
    call("loadLayers", crowd, 30);
    report("Their farthest ray, beyond the view", call("metresBeyondTheView"), " m", "", { most: 250 });
  });
}

export async function benchSeenLand(): Promise<void> {
  console.log("Seen land, beside the last release that kept none");
  const ours = await enginesFor("seen-land");
  const released = await enginesFor("seen-land", releasedWorkloads("seen-land"));
  ours.forEach((engine, index) => {
    benchLoads(engine, released[index]);
    benchLayers(engine);
    engine.dispose();
    released[index].dispose();
  });
}
