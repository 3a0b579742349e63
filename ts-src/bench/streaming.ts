import type { Target } from "./measure.js";
import { brief, report } from "./measure.js";
import type { Figures } from "./rig.js";
import { besideRelease, inRig, RUNTIMES } from "./rig.js";

type Both = readonly [ours: Figures, released: Figures] | undefined;

/** The default budget is 1 ms, so a target of so many budgets is as many milliseconds. */
const SIX_BUDGETS: Target = { most: 6 };

function beside(both: Both, label: string, figure: string, unit: string, target?: Target): void {
  if (both !== undefined)
    report(label, both[0][figure], unit, `the release: ${brief(both[1][figure])}`, target);
}

function fasterBy(both: Both, label: string, figure: string, target?: Target): void {
  if (both === undefined) return;
  const [ours, released] = both.map((figures) => figures[figure]);
  report(`${label}, faster by`, released / ours, "×", `${brief(ours)} against ${brief(released)} ms`, target);
}

export function benchLoading(): void {
  console.log("The first load of the streaming scene, on Mono with QuickJS, beside the last release");
  const byDefault = besideRelease("loadByDefault", "QuickJS");
  beside(byDefault, "with default settings: the worst frame", "worst", " ms");
  beside(byDefault, "  frames until it is ready", "frames", "");
  fasterBy(besideRelease("hostStart", "QuickJS"), "starting the host, on the main thread", "mainThread", {
    least: 12,
  });
  beside(besideRelease("hostStart", "V8"), "  the same on V8", "mainThread", " ms", { most: 100 });
  const warmed = besideRelease("loadAfterWarmup", "QuickJS");
  beside(warmed, "a whole warm-up, on the main thread", "startUp", " ms");
  beside(warmed, "  its worst frame", "worstOfStart", " ms");
  beside(warmed, "a budgeted load after it: the worst frame", "worst", " ms", SIX_BUDGETS);
  const atOnce = besideRelease("loadAtOnce", "QuickJS");
  beside(atOnce, "Warmup(), in one frame", "startUp", " ms");
  fasterBy(atOnce, "a load at once after it", "milliseconds", { least: 1.6 });
  fasterBy(atOnce, "a save that differs by 50 harvests", "load");
  beside(atOnce, "  the events that it raises", "events", "", { most: 50 });
  const heap = besideRelease("heap", "QuickJS");
  beside(heap, `the script's heap with ${brief(heap?.[0].loaded ?? 0)} things`, "megabytes", " MB", {
    most: 35,
  });
  beside(heap, "  one search of it for cycles", "collection", " ms");
}

export function benchStreaming(): void {
  console.log(
    "Crossing the streaming scene under the default budget, on Mono with QuickJS, beside the last release",
  );
  const walk = besideRelease("walk", "QuickJS");
  beside(walk, "10 km at 10 m/s: the mean frame", "mean", " ms");
  beside(walk, "  the 99th percentile", "p99", " ms", { most: 2 });
  beside(walk, "  the worst", "worst", " ms", SIX_BUDGETS);
  beside(walk, "  the longest call into the script", "longestCall", " ms", { most: 3 });
  beside(walk, "  the script's heap at the end", "heap", " MB");
  beside(walk, "  process memory at 10 km over that at 2 km", "growth", "×", { most: 1.1 });
  for (const speed of [30, 60]) {
    const drive = besideRelease("drive", "QuickJS", String(speed));
    beside(drive, `at ${speed} m/s: shown of what is due`, "shown", "%", speed === 60 ? { least: 99 } : {});
    beside(drive, "  the mean frame", "mean", " ms", { most: 3 });
    beside(drive, "  the worst", "worst", " ms");
  }
  const join = besideRelease("join", "QuickJS");
  beside(join, "a server while 16 join: the worst frame", "worst", " ms", SIX_BUDGETS);
  beside(join, "  the mean", "mean", " ms");
  beside(join, "  frames until the last is ready", "frames", "");
}

export function benchForest(): void {
  console.log("100,000 baked trees on 4 km, drawn instanced and real within 40 m of a moving camera");
  for (const runtime of RUNTIMES) {
    const forest = inRig("forest", "QuickJS", runtime);
    if (forest === undefined) continue;
    const { frame, plain, p99, worst } = forest;
    report(`${runtime}: draw calls`, forest.calls, "", "", { most: 1000 });
    report(`${runtime}: managed memory`, forest.megabytes, " MB", "", { most: 40 });
    const basis = `${brief(frame)} against ${brief(plain)} ms; 99th percentile ${brief(p99)}, worst ${brief(worst)}`;
    report(`${runtime}: a frame, over submitting the same calls`, frame - plain, " ms", basis, { most: 1 });
    report(`${runtime}: garbage in a frame`, forest.bytes, " B", "", { most: 0 });
    report(
      `${runtime}: the worst frame of a budgeted load`,
      forest.worstOfLoad,
      " ms",
      `of ${brief(forest.loadFrames)}`,
    );
    report(`${runtime}: a shift of the origin`, forest.shift, " ms");
  }
}
