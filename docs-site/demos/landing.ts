// The front page must show at once, so it loads no engine: its ground port reads the heights themselves.
import { Color, MathUtils } from "three";
import type { Ground, ScatterRecipe, Walker } from "wildseed";
import { createHerd, HIT_STRIDE, RAY_STRIDE, scatter } from "wildseed";
import valleyFile from "../../samples/valley/recipe.json";
import type { HeightGrid } from "../../ts-src/headless/terrain/terrain.js";
import { valleyHeights } from "../../ts-src/tools/valley-heights.js";
import { MODELS } from "./island/models.js";
import type { Land } from "./island/scenery.js";
import type { Shown } from "./island/scene-view.js";
import { LandView } from "./island/view.js";
import { playFrames } from "./shell/frames.js";
import type { Panel } from "./shell/panel.js";

const VALLEY = valleyFile as unknown as ScatterRecipe;
const AREA = { x: 0, z: 0, width: 520, length: 380 };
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

export function start(panel: Panel): void {
  const grid = valleyHeights(VALLEY);
  const heightAt = heightsOf(grid);
  // What has no model is too small to see from here.
  const result = scatter(
    { ...VALLEY, area: AREA, layers: VALLEY.layers.filter(({ name }) => name in MODELS) },
    groundOf(heightAt),
  );
  const inks = new Map(Object.entries(BIOME_INKS).map(([name, ink]) => [name, new Color(ink)]));
  const inkAt: Land["inkAt"] = (x, _height, z) =>
    result
      .biomesAt(x, z)
      .reduce(
        (sum, { name, share }) => sum.add(new Color(inks.get(name)).multiplyScalar(share)),
        new Color(0),
      );
  const land: Land = { ...AREA, grid, heightAt, inkAt, eye: [1685, 1.05], seaInk: "#cfe3ec" };
  const view = new LandView(panel, land, "A valley with woods, a river, a road, camps and sheep.");
  view.show(result.placements, "land");

  const [x, , z] = result.placements.find(({ layer }) => layer === "campfire")?.position ?? [0, 0, 0];
  const herd = createHerd({ seed: 7, agents: 14, speed: 3, radius: 1.2, home: [x, z, 0], leash: 16 });
  const sheepOf = ({ position: [east, north], heading }: Walker): Shown => {
    const half = -Math.atan2(heading[1], heading[0]) / 2;
    return {
      variant: "sheep",
      position: [east, heightAt(east, north), north],
      rotation: [0, Math.sin(half), 0, Math.cos(half)],
      scale: 1,
    };
  };
  let elapsed = 0;
  const advance = (seconds: number): void => {
    herd.tick(seconds);
    view.show(herd.walkers.map(sheepOf), "sheep");
    view.turn(0.35 * Math.sin((elapsed += seconds) / 9) - view.bearing);
    panel.report(["Live", `${result.placements.length} things`, `${herd.walkers.length} sheep`]);
  };
  advance(0);
  playFrames(panel, advance);
}
