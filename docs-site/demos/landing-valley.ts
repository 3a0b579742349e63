// The front page must show at once, so it loads no engine: its ground port reads the heights themselves.
import { Color, MathUtils } from "three";
import type { Ground, Herd, Placement, ScatterRecipe } from "wildseed";
import { createHerd, HIT_STRIDE, RAY_STRIDE, startScatter } from "wildseed";
import valleyFile from "../../samples/valley/recipe.json";
import type { HeightGrid } from "../../ts-src/headless/terrain/terrain.js";
import { valleyHeights } from "../../ts-src/tools/valley-heights.js";
import { MODELS } from "./island/models.js";
import type { Land } from "./island/scenery.js";
import { finishInSlices } from "./shell/slices.js";

const VALLEY = valleyFile as unknown as ScatterRecipe;
const AREA = { x: 0, z: 0, width: 520, length: 380 };
/** The meadow between the road and the river. The camera looks at it, so the sheep are in any frame. */
const PASTURE = { x: 282, z: 112, radius: 13 };
const BIOME_INKS: Readonly<Record<string, string>> = {
  meadow: "#9cc465",
  oakwood: "#79a850",
  highland: "#8aa46c",
  verge: "#a9cc6e",
  river: "#4aa3d0",
  road: "#d9c49a",
};

function heightsOf({ heights, columns, rows, cellWidth }: HeightGrid): Land["heightAt"] {
  return (x, z) => {
    const [u, v] = [
      MathUtils.clamp(x / cellWidth, 0, columns - 1.001),
      MathUtils.clamp(z / cellWidth, 0, rows - 1.001),
    ];
    const along = (at: number): number => MathUtils.lerp(heights[at], heights[at + 1], u % 1);
    const corner = Math.floor(v) * columns + Math.floor(u);
    return MathUtils.lerp(along(corner), along(corner + columns), v % 1);
  };
}

function groundOf(heightAt: Land["heightAt"]): Ground {
  return {
    hasColliders: () => false,
    tagOf: () => "Untagged",
    castDown(_query, rays, count, hits) {
      for (let ray = 0; ray < count; ray++) {
        const [x, z] = [rays[ray * RAY_STRIDE], rays[ray * RAY_STRIDE + 2]];
        const normal = [
          heightAt(x - 0.5, z) - heightAt(x + 0.5, z),
          1,
          heightAt(x, z - 0.5) - heightAt(x, z + 0.5),
        ];
        [0, heightAt(x, z), ...normal.map((part) => part / Math.hypot(...normal))].forEach(
          (value, index) => (hits[ray * HIT_STRIDE + index] = value),
        );
      }
    },
  };
}

/** What the front page shows, first as a poster and then live. */
export async function landingValley(): Promise<{ land: Land; things: readonly Placement[]; herd: Herd }> {
  const grid = valleyHeights(VALLEY);
  const heightAt = heightsOf(grid);
  // What has no model is too small to see from here.
  const job = startScatter(
    { ...VALLEY, area: AREA, layers: VALLEY.layers.filter(({ name }) => name in MODELS) },
    groundOf(heightAt),
  );
  await finishInSlices(job, 500);
  const result = job.result();
  const inks = new Map(Object.entries(BIOME_INKS).map(([name, ink]) => [name, new Color(ink)]));
  const inkAt: Land["inkAt"] = (x, _height, z) =>
    result
      .biomesAt(x, z)
      .reduce(
        (sum, { name, share }) => sum.add(new Color(inks.get(name)).multiplyScalar(share)),
        new Color(0),
      );
  const { x, z, radius: leash } = PASTURE;
  const eye = { centre: [x, heightAt(x, z), z + 22], distance: 300 } as const;
  return {
    land: { ...AREA, grid, heightAt, inkAt, eye, seaInk: "#cfe3ec" },
    things: result.placements,
    herd: createHerd({ seed: 7, agents: 14, speed: 3, wait: [0, 2], radius: 1.3, home: [x, z, 0], leash }),
  };
}
