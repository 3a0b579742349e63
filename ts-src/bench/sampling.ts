import { mkdirSync, writeFileSync } from "node:fs";
import { createCanvas } from "@napi-rs/canvas";
import type { ScatterRecipe } from "../index.js";
import { checkScatter, scatter } from "../index.js";
import { inRepository } from "../tools/output/paths.js";
import { brief, enginesFor, report, time } from "./measure.js";

// The sides at which each sampler gives about 100,000 points.
const OUR_SIDE = 382;
const PEER_SIDE = 353;

const squareOf = (side: number, count?: number): ScatterRecipe => ({
  flat: "xz",
  area: { x: 0, z: 0, width: side, length: side },
  layers: [{ name: "point", spacing: 1, count }],
});

/** A full layer across 25 tiles, and a thin one across 900, where repetition would show most. */
function drawPicture(path: string): void {
  const panel = 800;
  const canvas = createCanvas(2 * panel + 20, panel);
  const pen = canvas.getContext("2d");
  pen.fillStyle = "white";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.fillStyle = "black";
  for (const [index, [side, count]] of ([[160], [960, 8000]] as const).entries()) {
    for (const { position } of scatter(squareOf(side, count)).placements) {
      pen.beginPath();
      pen.arc(index * (panel + 20) + (position[0] / side) * panel, (position[2] / side) * panel, 1.3, 0, 7);
      pen.fill();
    }
  }
  mkdirSync(inRepository("out"), { recursive: true });
  writeFileSync(inRepository(path), canvas.toBuffer("image/png"));
}

export async function benchSampling(): Promise<void> {
  console.log("Sampling 100,000 points, against fast-2d-poisson-disk-sampling with 10 tries");
  for (const engine of await enginesFor("sampling")) {
    const rateOf = (workload: string, side: number): number => {
      const { milliseconds, result } = time((seed) => engine.call(workload, side, seed));
      return result / milliseconds;
    };
    const peer = rateOf("peer", PEER_SIDE);
    for (const [workload, label, least] of [
      ["positions", "positions alone", 25],
      ["tables", "whole scatter, as Unity receives it", undefined],
      ["objects", "whole scatter, with ids and objects", undefined],
    ] as const) {
      const rate = rateOf(workload, OUR_SIDE);
      report(
        `${engine.name}: ${label}`,
        rate / peer,
        "×",
        `${brief(rate)} against ${brief(peer)} points/ms`,
        { least },
      );
    }
    engine.dispose();
  }
  const result = scatter(squareOf(OUR_SIDE));
  report("density", (result.placements.length * Math.PI) / 4 / OUR_SIDE ** 2, "", "", { least: 0.52 });
  report("close pairs, across tiles too", checkScatter(squareOf(OUR_SIDE), result).length, "", "", {
    most: 0,
  });
  drawPicture("out/sampling.png");
  console.log("  The points are drawn in out/sampling.png.");
}
