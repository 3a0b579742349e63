import type { Frame } from "../../core/frame.js";
import type { Ground } from "../../core/ground.js";
import { clamp } from "../../core/math.js";
import type { Shape } from "../../core/shapes.js";
import { enclose, overlaps, widen } from "../../core/bounds.js";
import { boundsOf } from "../../core/shapes.js";
import type { Pose } from "../../scatter/placements/placement-table.js";
import type { Rules } from "../../scatter/rules/rules.js";
import type { Terrain } from "../terrain/terrain.js";
import { extentOf } from "../terrain/terrain.js";
import type { MapBiomes } from "./biome-tints.js";
import { biomePixels, drawBiomesLegend } from "./biome-tints.js";
import { heightRaster } from "./height-raster.js";
import type { Pen } from "./map-sheet.js";
import { figure, INK, MapSheet, WARNING_INK } from "./map-sheet.js";
import type { Look } from "./marks.js";
import { drawMark, LEVEL, looksOf } from "./marks.js";
import { drawShapes, drawShapesLegend } from "./outlines.js";
import type { Relief } from "./relief.js";
import { drawRelief, drawReliefLegend } from "./relief.js";

export interface MapLayer {
  readonly name: string;
  readonly count: number;
  /** The footprint, in metres. It sets the size of the marks. */
  readonly radius: number;
  readonly poses: Iterable<Pose>;
  /** Default: one that suits its name. */
  readonly look?: Look;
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
  readonly biomes?: MapBiomes;
  readonly land?: { readonly terrain: Terrain; readonly ground: Ground };
  readonly frame: Frame;
}

const AREA_STYLE = { stroke: "#26302b66", dash: [6, 4] };
const EXCLUSION_STYLE = { stroke: "#8c2f2f", fill: "#8c2f2f2e" };
const LEGEND_FOOT = 200;
/** With more entries than this, the legend has no room for what each layer rejected. */
const MOST_NOTES = 7;

/** A place's spacing is that of all its parts, and says nothing of what stands at its centre. */
export function markRadiusOf({ spacing, children }: Rules): number {
  return children.length > 0 ? 0 : spacing / 2;
}

/** Draws placements on shaded ground, with a legend, as a PNG. */
export function drawPlacementMap(map: PlacementMap): Uint8Array {
  const sheet = new MapSheet(viewOf(map), map.title, map.subtitle);
  const relief = drawGround(sheet, map);
  drawShapes(sheet, map.exclusions, EXCLUSION_STYLE);
  drawShapes(sheet, map.areas, AREA_STYLE);

  const looks = looksOf(map.layers.map(({ name }) => name)).map(
    (look, index) => map.layers[index].look ?? look,
  );
  // The most numerous go first, so that grass does not bury the ore.
  const inOrder = [...map.layers.entries()].sort(
    ([a, first], [b, second]) => looks[a].level - looks[b].level || second.count - first.count,
  );
  sheet.pen.strokeStyle = "#ffffffcc";
  sheet.pen.lineWidth = 0.8;
  for (const [index, layer] of inOrder) drawLayer(sheet, layer, looks[index], map.frame);

  drawLayersLegend(sheet, map, (pen, layer, x, y) => drawMark(pen, looks[layer], x, y, 5.5));
  drawBiomesLegend(sheet, map.biomes?.names ?? [], LEGEND_FOOT);
  drawShapesLegend(sheet, map.areaName, AREA_STYLE);
  if (map.exclusions.length > 0) drawShapesLegend(sheet, "Excluded", EXCLUSION_STYLE);
  if (relief !== undefined) drawReliefLegend(sheet, relief);
  return sheet.toPng(["x", map.frame.isSideView ? "y" : "z"]);
}

export function drawLayersLegend(
  sheet: MapSheet,
  map: PlacementMap,
  drawSymbol: (pen: Pen, layer: number, x: number, y: number) => void,
): void {
  const hasNotes = map.layers.length + (map.biomes?.names.length ?? 0) / 2 <= MOST_NOTES;
  for (const [index, layer] of map.layers.entries()) {
    if (sheet.legendRoom() < LEGEND_FOOT) {
      sheet.legendNote(`and ${map.layers.length - index} more layers`, INK);
      break;
    }
    sheet.legendEntry(layer.name, figure(layer.count), (pen, x, y) => drawSymbol(pen, index, x, y));
    if (layer.warning !== undefined) sheet.legendNote(layer.warning, WARNING_INK);
    if (hasNotes && layer.note !== undefined) sheet.legendNote(layer.note);
    sheet.legendSpace(hasNotes ? 10 : 2);
  }
}

function drawGround(sheet: MapSheet, { land, biomes }: PlacementMap): Relief | undefined {
  const paint = biomes !== undefined && biomes.names.length > 0 ? biomePixels(sheet, biomes) : undefined;
  if (land !== undefined) return drawRelief(sheet, heightRaster(sheet, land.terrain, land.ground), paint);
  if (paint !== undefined) drawRelief(sheet, new Float32Array(paint.length / 4), paint);
  return undefined;
}

function drawLayer(
  sheet: MapSheet,
  { count, radius, poses }: MapLayer,
  look: Look,
  { isSideView, north }: Frame,
): void {
  const leastVisible = look.turns ? 1 : clamp(30 / Math.sqrt(count), 0.7, 4);
  const size = clamp(
    radius * sheet.pixelsPerMetre * 0.85,
    leastVisible,
    look.level === LEVEL.crowns ? 24 : 9,
  );
  sheet.inFrame((pen) => {
    for (const { position, rotation, scale } of poses) {
      const heading = 2 * Math.atan2(isSideView ? -rotation[2] : rotation[1], rotation[3]);
      const y = sheet.y(position[north]);
      drawMark(pen, look, sheet.x(position[0]), y, size * clamp(scale, 0.3, 1.5), heading);
    }
  });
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
