import type { Ground } from "../../core/ground.js";
import { clamp } from "../../core/math.js";
import type { Shape } from "../../core/shapes.js";
import { boundsOf, enclose, overlaps, widen } from "../../core/shapes.js";
import type { Pose } from "../../scatter/placement-table.js";
import type { Terrain } from "../terrain/terrain.js";
import { extentOf } from "../terrain/terrain.js";
import { heightRaster } from "./height-raster.js";
import type { Pen } from "./map-sheet.js";
import { figure, INK, MapSheet, WARNING_INK } from "./map-sheet.js";
import { drawShapes, drawShapesLegend } from "./outlines.js";
import { drawRelief, drawReliefLegend } from "./relief.js";

export interface MapLayer {
  readonly name: string;
  readonly count: number;
  /** The footprint, in metres. It sets the size of the marks. */
  readonly radius: number;
  readonly poses: Iterable<Pose>;
  readonly note?: string;
  readonly warning?: string;
}

export interface PlacementMap {
  readonly title: string;
  readonly subtitle: string;
  readonly layers: readonly MapLayer[];
  /** What the legend calls the outlined shapes. */
  readonly areaName: string;
  readonly areas: readonly Shape[];
  readonly exclusions: readonly Shape[];
  readonly land?: { readonly terrain: Terrain; readonly ground: Ground };
  /** Set for a recipe in the XY plane. */
  readonly isUpright?: boolean;
}

// Each layer differs in outline too, so that the map does not rely on colour.
const COLOURS = ["#c2410c", "#14653f", "#3d4f8f", "#6a9423", "#a8327d", "#0e8ea3", "#b98a00", "#5b4636"];
// A name that suggests a colour gets it, unless an earlier layer has.
const SUGGESTIONS = [/ore|gem/i, /tree|pine|oak/i, /rock|stone|boulder/i, /grass|fern|bush/i];
const CORNERS = [4, 0, 3, 0, 6];
const AREA_STYLE = { stroke: "#26302b66", dash: [6, 4] };
const EXCLUSION_STYLE = { stroke: "#8c2f2f", fill: "#8c2f2f2e" };
const LEGEND_FOOT = 200;

function drawMark(pen: Pen, layer: number, x: number, y: number, radius: number): void {
  const corners = CORNERS[layer % CORNERS.length];
  pen.beginPath();
  if (corners === 0) pen.arc(x, y, radius, 0, 2 * Math.PI);
  for (let corner = 0; corner < corners; corner++) {
    const angle = (2 * Math.PI * corner) / corners;
    pen.lineTo(x + 1.25 * radius * Math.sin(angle), y - 1.25 * radius * Math.cos(angle));
  }
  pen.closePath();
  pen.fill();
  if (radius >= 2.5) pen.stroke();
}

function chooseInk(pen: Pen, layer: number): void {
  pen.fillStyle = COLOURS[layer % COLOURS.length];
  pen.strokeStyle = "#ffffffcc";
  pen.lineWidth = 0.8;
}

/** For each layer, the number of its colour and mark. */
function stylesOf(layers: readonly MapLayer[]): number[] {
  const suggested = layers.map(({ name }) => SUGGESTIONS.findIndex((pattern) => pattern.test(name)));
  let next = 0;
  return suggested.map((style, index) => {
    if (style >= 0 && suggested.indexOf(style) === index) return style;
    while (suggested.includes(next)) next++;
    return next++;
  });
}

/** Draws placements on shaded ground, with a legend, as a PNG. */
export function drawPlacementMap(map: PlacementMap): Uint8Array {
  const sheet = new MapSheet(viewOf(map), map.title, map.subtitle);
  const relief = map.land && drawRelief(sheet, heightRaster(sheet, map.land.terrain, map.land.ground));
  drawShapes(sheet, map.exclusions, EXCLUSION_STYLE);
  drawShapes(sheet, map.areas, AREA_STYLE);

  const styles = stylesOf(map.layers);
  // The most numerous go first, so that grass does not bury the ore.
  const byCount = [...map.layers.entries()].sort(([, a], [, b]) => b.count - a.count);
  sheet.inFrame((pen) => {
    for (const [index, { count, radius, poses }] of byCount) {
      const leastVisible = count <= 300 ? 4 : count <= 3000 ? 2 : 0.7;
      const size = clamp(radius * sheet.pixelsPerMetre * 0.85, leastVisible, 9);
      chooseInk(pen, styles[index]);
      for (const { position, scale } of poses) {
        const y = sheet.y(position[map.isUpright === true ? 1 : 2]);
        drawMark(pen, styles[index], sheet.x(position[0]), y, size * clamp(scale, 0.7, 1.3));
      }
    }
  });

  for (const [index, layer] of map.layers.entries()) {
    if (sheet.legendRoom() < LEGEND_FOOT) {
      sheet.legendNote(`and ${map.layers.length - index} more layers`, INK);
      break;
    }
    sheet.legendEntry(layer.name, figure(layer.count), (pen, x, y) => {
      chooseInk(pen, styles[index]);
      drawMark(pen, styles[index], x, y, 6);
    });
    if (layer.warning !== undefined) sheet.legendNote(layer.warning, WARNING_INK);
    if (layer.note !== undefined) sheet.legendNote(layer.note);
    sheet.legendSpace(10);
  }
  drawShapesLegend(sheet, map.areaName, AREA_STYLE);
  if (map.exclusions.length > 0) drawShapesLegend(sheet, "Excluded", EXCLUSION_STYLE);
  if (relief !== undefined) drawReliefLegend(sheet, relief);
  return sheet.toPng(["x", map.isUpright === true ? "y" : "z"]);
}

/** The areas with a margin, or with the whole terrain if they fill most of it or miss it. */
function viewOf({ areas, land }: PlacementMap): ReturnType<typeof enclose> {
  const covered = enclose(areas.map(boundsOf));
  const side = Math.max(covered.maxX - covered.minX, covered.maxZ - covered.minZ, 0.01);
  if (land !== undefined) {
    const extent = extentOf(land.terrain);
    const isWhole =
      side > 0.7 * Math.max(extent.width, extent.length) || !overlaps(covered, boundsOf(extent));
    if (isWhole) return enclose([covered, boundsOf(extent)]);
  }
  return widen(covered, side * 0.04);
}
