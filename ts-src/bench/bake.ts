import { mkdirSync, writeFileSync } from "node:fs";
import { bundleScript } from "../tools/bundle.js";
import { inRepository } from "../tools/output/paths.js";
import type { Target } from "./measure.js";
import { brief, report } from "./measure.js";
import { releasedBundle } from "./released.js";
import { inRig, quickestOf, RUNTIMES } from "./rig.js";

function compare(label: string, [a, b]: readonly number[], unit: string, target: Target = {}): void {
  report(label, a / b, "×", `${brief(a)} against ${brief(b)} ${unit}`, target);
}

export function benchBake(): void {
  console.log("Bake: 100,000 candidates with slope and tag rules and rays of 1 µs, through the bridge");
  const classic = inRepository("out/classic-bake.js");
  mkdirSync(inRepository("out"), { recursive: true });
  writeFileSync(classic, bundleScript("ts-src/bench/workloads/classic-bake.ts", "classic"));
  for (const runtime of RUNTIMES) {
    for (const backend of ["V8", "QuickJS"] as const) {
      const [ours, script] =
        quickestOf(
          () => inRig("bake", backend, runtime),
          () => inRig("bakeInScript", backend, runtime, classic),
        ) ?? [];
      if (ours === undefined || script === undefined) continue;
      const on = `${runtime}, ${backend}:`;
      compare(`${on} the classic in TypeScript over ours`, [script.milliseconds, ours.milliseconds], "ms");
      const target = runtime === "Mono" ? { most: backend === "V8" ? 1.1 : 3 } : {};
      compare(`${on} ours over the classic in C#`, [ours.milliseconds, ours.csharp], "ms", target);
      report(
        `${on} the first bake, with start-up`,
        ours.first,
        " ms",
        `rays of ${brief(ours.rayMicroseconds)} µs`,
      );
      compare(`${on} garbage over the classic's`, [ours.garbage, script.garbage], "bytes a ray", {
        most: 0.1,
      });
    }
  }
}

export function benchScale(): void {
  console.log("Scale: ten times the usual size, over the usual size");
  for (const runtime of RUNTIMES) {
    for (const [workload, backend, size, things] of [
      ["bakeAtSize", "V8", 1_000_000, "placements"],
      ["bakeAtSize", "QuickJS", 1_000_000, "placements"],
      ["apartAtSize", "QuickJS", 100_000, "placements apart"],
      ["penAtSize", "QuickJS", 10_000, "agents"],
    ] as const) {
      const [large, usual] =
        quickestOf(
          ...[size, size / 10].map((count) => () => inRig(workload, backend, runtime, String(count))),
        ) ?? [];
      if (large === undefined || usual === undefined) continue;
      const on = `${runtime}, ${backend}: ${brief(size)} ${things},`;
      compare(`${on} time`, [large.milliseconds, usual.milliseconds], "ms", { most: 12 });
      compare(`${on} memory`, [large.grown, usual.grown], "MB", { most: 12 });
      if (workload === "bakeAtSize")
        report(`${on} peak`, large.peak, " MB", "the whole process", { most: 500 });
    }
  }
}

export function benchStartUp(): void {
  console.log("Start-up: creating an environment, and loading the bundle into it");
  for (const runtime of RUNTIMES) {
    for (const backend of ["V8", "QuickJS"] as const) {
      const start = inRig("start", backend, runtime, releasedBundle());
      if (start === undefined) continue;
      const on = `${runtime}, ${backend}:`;
      compare(`${on} first load, over creating`, [start.firstLoad, start.firstCreate], "ms", { most: 0.25 });
      compare(`${on} a load, over the released bundle's`, [start.load, start.released], "ms");
    }
  }
}

export function benchSceneTools(): void {
  console.log("Scene view: a bake of 100,000 points, on Mono, without the drawing");
  for (const backend of ["V8", "QuickJS"] as const) {
    const times = inRig("sceneTools", backend, "Mono");
    for (const action of times === undefined ? [] : ["pan", "click", "edit"])
      report(`${backend}: one ${action}`, times?.[action] ?? 0, " ms");
  }
  console.log("The preview of 100,000 trees of two parts, with rays of 1 µs");
  for (const backend of ["V8", "QuickJS", "ClearScript V8"] as const) {
    for (const runtime of RUNTIMES) {
      const { calls, ...times } = inRig("preview", backend, runtime) ?? {};
      if (calls !== undefined) report(`${backend} on ${runtime}: draw calls`, calls, "");
      for (const [name, time] of Object.entries(times))
        report(`${backend} on ${runtime}: ${name}`, time, " ms");
    }
  }
}
