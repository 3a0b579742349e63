import type { Walker } from "wildseed";
import type { Shown } from "./island/scene-view.js";
import { LandView } from "./island/view.js";
import { landingValley } from "./landing-valley.js";
import type { Demo } from "./shell/demo.js";
import type { Panel } from "./shell/panel.js";

export async function start(panel: Panel): Promise<Demo> {
  const { land, things, herd } = await landingValley();
  const view = new LandView(panel, land, "A valley with woods, a river, a road, a camp and sheep.");
  view.show(things, "land");
  const sheepOf = ({ position: [east, north], heading }: Walker): Shown => {
    const half = -Math.atan2(heading[1], heading[0]) / 2;
    return {
      variant: "sheep",
      position: [east, land.heightAt(east, north), north],
      rotation: [0, Math.sin(half), 0, Math.cos(half)],
      scale: 1,
    };
  };
  let elapsed = 0;
  const advance = (seconds: number): void => {
    herd.tick(seconds);
    view.show(herd.walkers.map(sheepOf), "sheep");
    view.turn(0.35 * Math.sin((elapsed += seconds) / 9) - view.bearing);
  };
  advance(0);
  return {
    hint: "",
    advance,
    draw: () => view.draw(),
    figures: () => ["Live", `${things.length} things`, `${herd.walkers.length} sheep`],
  };
}
