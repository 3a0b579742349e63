import { scatter } from "wildseed";
import { createGround, extentOf, sampleHeights } from "wildseed/headless";

// A plain, with a slope of 45 degrees east of x = 60.
const terrain = sampleHeights({ columns: 101, rows: 101, cellSize: 1 }, (x) =>
  Math.max(x - 60, 0),
);
const ground = await createGround(terrain);

const layers = [{ name: "ore", count: 99, spacing: 4, maxSlope: 30 }];
const result = scatter({ seed: 7, area: extentOf(terrain), layers }, ground);

console.log(result.placements.length); // → 99
console.log(result.explain(80, 50)[0].reason); // → slope
ground.dispose();
