import type { Bounds } from "../../core/bounds.js";
import type { Shape } from "../../core/shapes.js";
import { enclose, widen } from "../../core/bounds.js";
import { boundsOf } from "../../core/shapes.js";
import type { Track } from "../../wander/check-tracks.js";
import type { TriangleMesh } from "../terrain/terrain.js";
import type { Pen } from "./map-sheet.js";
import { font } from "./fonts.js";
import { FAINT_INK, figure, LEGEND_WIDTH, MapSheet } from "./map-sheet.js";
import { drawShapes, drawShapesLegend } from "./outlines.js";

export interface TrackMap {
  readonly title: string;
  readonly subtitle: string;
  readonly tracks: readonly Track[];
  /** What the agents keep to: bounds, or a leash. */
  readonly limits: readonly Shape[];
  readonly limitName: string;
  readonly obstacles: readonly Shape[];
  /** The walkable surface of a level, or all of it for those that fly. */
  readonly surface?: TriangleMesh;
  readonly surfaceName?: string;
}

const LIMIT_STYLE = { stroke: "#26302b", dash: [7, 5] };
const OBSTACLE_STYLE = { stroke: "#26302b", fill: "#5d6360" };
const INKS = ["#1d4f91", "#14653f", "#7a2c8f", "#0e7f91", "#26302b"];
const WALKABLE = "#e9e6d8";
const HEAT_CELLS = 44;
// More would hide the heat under them.
const SAMPLES_DRAWN = 700;

const heatInk = (share: number): string =>
  `rgba(${250 - 25 * share}, ${215 - 135 * share}, ${110 - 80 * share}, ${0.2 + 0.6 * share})`;
const northOf = (sample: readonly number[]): number => sample[sample.length - 1];

/** Draws tracks over a map of where the agents spent their time, as a PNG. */
export function drawTrackMap(map: TrackMap): Uint8Array {
  const { tracks, surface } = map;
  const covered = enclose(map.limits.map(boundsOf));
  const side = Math.max(covered.maxX - covered.minX, covered.maxZ - covered.minZ);
  const sheet = new MapSheet(widen(covered, side * (surface ? 0.2 : 0.03)), map.title, map.subtitle);
  const drawn = tracks.slice(0, INKS.length);
  const hottest = { seconds: 0 };
  sheet.inFrame((pen) => {
    if (surface !== undefined) drawSurface(sheet, pen, surface);
    const cell = side / HEAT_CELLS;
    const heat = heatOf(tracks, covered, cell);
    const sorted = [...heat.values()].sort((a, b) => a - b);
    hottest.seconds = sorted[Math.floor(sorted.length * 0.98)] ?? 0;
    for (const [key, seconds] of heat) {
      const [x, z] = [
        covered.minX + (key % (HEAT_CELLS + 1)) * cell,
        covered.minZ + Math.floor(key / (HEAT_CELLS + 1)) * cell,
      ];
      const [left, top] = [Math.round(sheet.x(x)), Math.round(sheet.y(z + cell))];
      pen.fillStyle = heatInk(Math.min(seconds / hottest.seconds, 1));
      pen.fillRect(left, top, Math.round(sheet.x(x + cell)) - left, Math.round(sheet.y(z)) - top);
    }
    hottest.seconds /= cell * cell;
  });
  drawShapes(sheet, map.obstacles, OBSTACLE_STYLE);
  drawShapes(sheet, map.limits, LIMIT_STYLE);
  sheet.inFrame((pen) =>
    drawn.forEach((track, index) => {
      const recent = track.slice(-Math.ceil(SAMPLES_DRAWN / drawn.length / (surface ? 1 : 2)));
      pen.strokeStyle = pen.fillStyle = INKS[index];
      pen.lineWidth = 1.4;
      pen.lineJoin = "round";
      pen.beginPath();
      for (const sample of recent) pen.lineTo(sheet.x(sample[1]), sheet.y(northOf(sample)));
      pen.stroke();
      pen.beginPath();
      pen.arc(
        sheet.x(track[track.length - 1][1]),
        sheet.y(northOf(track[track.length - 1])),
        6,
        0,
        2 * Math.PI,
      );
      pen.fill();
    }),
  );

  sheet.legendEntry("Tracks", `${drawn.length} of ${figure(tracks.length)} agents`, (pen, x, y) => {
    pen.fillStyle = INKS[0];
    pen.fillRect(x - 8, y - 1, 16, 2);
  });
  sheet.legendNote("their latest walks, with a dot where each ends");
  drawShapesLegend(sheet, map.limitName, LIMIT_STYLE);
  if (map.obstacles.length > 0) drawShapesLegend(sheet, "Obstacle", OBSTACLE_STYLE);
  if (surface !== undefined)
    drawShapesLegend(sheet, map.surfaceName ?? "Walkable", { stroke: WALKABLE, fill: WALKABLE });
  sheet.legendSpace(70, (x, y) => {
    sheet.write("Seconds spent on a square metre, by all agents", x, y + 26, font(12), FAINT_INK);
    for (let at = 0; at < LEGEND_WIDTH; at++) {
      sheet.pen.fillStyle = heatInk(at / LEGEND_WIDTH);
      sheet.pen.fillRect(x + at, y + 34, 1, 14);
    }
    sheet.write("0", x, y + 64, font(12), FAINT_INK);
    sheet.pen.textAlign = "right";
    sheet.write(
      figure(Number(hottest.seconds.toPrecision(2))),
      x + LEGEND_WIDTH,
      y + 64,
      font(12),
      FAINT_INK,
    );
  });
  return sheet.toPng(["x", surface ? "z" : "y"]);
}

function drawSurface(sheet: MapSheet, pen: Pen, { vertices, triangles }: TriangleMesh): void {
  pen.fillStyle = "#a9ada5";
  pen.fill();
  pen.fillStyle = pen.strokeStyle = WALKABLE;
  for (let at = 0; at < triangles.length; at += 3) {
    pen.beginPath();
    for (const corner of triangles.subarray(at, at + 3))
      pen.lineTo(sheet.x(vertices[corner * 3]), sheet.y(vertices[corner * 3 + 2]));
    pen.closePath();
    pen.fill();
    pen.stroke();
  }
}

/** Seconds spent in each cell. */
function heatOf(tracks: readonly Track[], { minX, minZ }: Bounds, cell: number): Map<number, number> {
  const heat = new Map<number, number>();
  for (const track of tracks) {
    for (let index = 1; index < track.length; index++) {
      const [from, to] = [track[index - 1], track[index]];
      const [dx, dz] = [to[1] - from[1], northOf(to) - northOf(from)];
      const parts = 1 + Math.floor((3 * Math.hypot(dx, dz)) / cell);
      for (let part = 0.5; part < parts; part++) {
        const column = Math.floor((from[1] + (dx * part) / parts - minX) / cell);
        const key =
          Math.floor((northOf(from) + (dz * part) / parts - minZ) / cell) * (HEAT_CELLS + 1) + column;
        heat.set(key, (heat.get(key) ?? 0) + (to[0] - from[0]) / parts);
      }
    }
  }
  return heat;
}
