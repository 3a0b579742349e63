import type { Path, ScatterRecipe, ScatterResult } from "wildseed";
import { scatter } from "wildseed";
import { lineOf } from "../../ts-src/core/shapes.js";
import { distanceToLine } from "../../ts-src/wander/check-tracks.js";
import { Draggables } from "./plan/draggables.js";
import type { Point } from "./plan/plan-canvas.js";
import { PlanCanvas } from "./plan/plan-canvas.js";
import { SEEDS } from "./shell/controls.js";
import { counted } from "./shell/counted.js";
import type { Demo } from "./shell/demo.js";
import type { Panel } from "./shell/panel.js";
import { remember } from "./shell/settings.js";
import { jsonText } from "./shell/share.js";

const HINT = "Drag on the land to paint the glade mask. Drag a white point to move the road.";
const FIELD = { x: 0, y: 0, width: 160, height: 90 };
const AREA = { x: 0, z: 0, width: FIELD.width, length: FIELD.height };
const [PIXEL, COLUMNS, ROWS] = [5, 32, 18];
const BRUSH_RADIUS = 7;
const BENDS = [
  [4, 20],
  [55, 38],
  [100, 30],
  [156, 70],
].map(([x, y]) => ({ x, y, radius: 0 }));
const INKS: Readonly<Record<string, string>> = {
  meadow: "#c5dd92",
  wood: "#93bf72",
  oak: "#2f6b3a",
  flower: "#d6336c",
  lamp: "#5c3d1e",
};
const RADII: Readonly<Record<string, number>> = { oak: 1.7, flower: 0.45, lamp: 0.7 };

export function start(panel: Panel): Demo {
  const { controls } = panel;
  const plan = new PlanCanvas(panel, `A wood and a meadow, with a road through them. ${HINT}`);
  const bends = new Draggables(panel.settings, plan, FIELD, BENDS);
  const brush = controls.menu("brush", "Brush", ["clears trees", "restores trees"]);
  const blend = controls.slider("blend", "Biome blend", { least: 0, most: 40, usual: 16 }, " m");
  const width = controls.slider("road", "Road width", { least: 2, most: 12, usual: 5 }, " m");
  const seed = controls.slider("seed", "Seed", SEEDS);
  const mask = panel.settings.text(
    "mask",
    "1".repeat(COLUMNS * ROWS),
    `${COLUMNS * ROWS} ones and zeros`,
    (text) => text.length === COLUMNS * ROWS && /^[01]*$/.test(text),
  );

  const road = (): Path => ({
    path: bends.shapes().map(({ x, y }) => [x, y]),
    width: width.value,
    smooth: true,
  });
  const recipe = (): ScatterRecipe => ({
    version: 1,
    seed: seed.value,
    flat: "xz",
    area: AREA,
    exclude: road(),
    biomes: [{ name: "meadow" }, { name: "wood", area: { x: 55, z: 50, radius: 52 }, blend: blend.value }],
    masks: [
      {
        name: "glades",
        ...AREA,
        values: Array.from({ length: ROWS }, (_, row) =>
          [...mask.value.slice(row * COLUMNS, (row + 1) * COLUMNS)].map(Number),
        ),
      },
    ],
    layers: [
      { name: "lamp", along: { line: road(), interval: 10, offset: width.value / 2 + 1.5 } },
      {
        name: "oak",
        spacing: 3.5,
        weights: [
          { by: "biome", biome: "wood" },
          { by: "mask", mask: "glades" },
          {
            by: "distance",
            to: road(),
            curve: [
              [1, 0],
              [7, 1],
            ],
          },
        ],
      },
      {
        name: "flower",
        spacing: 2,
        radius: 0.3,
        weights: [
          { by: "biome", biome: "meadow" },
          {
            by: "noise",
            size: 18,
            curve: [
              [0.4, 0],
              [1, 1],
            ],
          },
        ],
      },
    ],
  });
  let result: ScatterResult;
  const centreOf = (pixel: number): Point => [
    ((pixel % COLUMNS) + 0.5) * PIXEL,
    (Math.floor(pixel / COLUMNS) + 0.5) * PIXEL,
  ];
  const paint = (from: Point, to: Point): void => {
    const ink = brush.value === "clears trees" ? "0" : "1";
    const isUnder = (pixel: number): boolean => distanceToLine(centreOf(pixel), from, to) < BRUSH_RADIUS;
    mask.value = [...mask.value].map((old, pixel) => (isUnder(pixel) ? ink : old)).join("");
  };
  // A drag has no control, and most of its moves change nothing.
  panel.settings.onChange(() => panel.rebuild());
  const undoSteps: (() => void)[] = [];
  const rememberForUndo = (): void => void undoSteps.push(remember([mask, ...bends.places.flat()]));
  plan.onDrag(
    (point) => {
      rememberForUndo();
      if (!bends.take(point)) paint(point, point);
    },
    (from, to) => {
      if (bends.dragTo(to) === undefined) paint(from, to);
    },
  );

  return {
    hint: HINT,
    build() {
      result = scatter(recipe());
    },
    draw() {
      plan.begin(INKS.meadow, FIELD, 0);
      plan.fill({ x: 55, y: 50, radius: 52 }, `${INKS.wood}a0`);
      [...mask.value].forEach((value, pixel) => {
        const [x, y] = centreOf(pixel);
        if (value === "0") plan.fill({ x, y, radius: 0.72 * PIXEL }, "#eef3c8");
      });
      plan.line(lineOf(road()), "#d8c39a", width.value);
      for (const { layer, position } of result.placements)
        plan.fill({ x: position[0], y: position[2], radius: RADII[layer] }, INKS[layer]);
      bends.paint("#fff", "#5c3d1e");
    },
    figures: () => result.report.layers.map(({ name, placed }) => counted(placed, name)),
    buttons: {
      Undo() {
        const undo = undoSteps.pop();
        if (undo === undefined) return panel.say("There is nothing to undo.");
        undo();
      },
      "Clear the mask"() {
        rememberForUndo();
        mask.value = "1".repeat(COLUMNS * ROWS);
      },
    },
    takeaway: {
      recipe,
      command: () => "scatter recipe.json",
      files: { "placements.json": () => jsonText(result) },
    },
  };
}
