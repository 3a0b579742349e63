import type { Bounds } from "../../core/bounds.js";
import { enclose, extentOfBox, intersection, overlaps, widen } from "../../core/bounds.js";
import { clamp } from "../../core/math.js";
import { rotated } from "../../core/quaternions.js";
import { boundsOf } from "../../core/shapes.js";
import type { Pose } from "../../scatter/placements/placement-table.js";
import type { Terrain, TriangleMesh } from "../terrain/terrain.js";
import { meshOf, spanOf } from "../terrain/terrain.js";
import type { Pen } from "./map-sheet.js";
import { drawMark, looksOf } from "./marks.js";
import type { Eye } from "./mesh-view.js";
import type { PlacementMap } from "./placement-map.js";
import { EYES, MeshView } from "./mesh-view.js";
import { figure, MapSheet } from "./map-sheet.js";
import { drawLayersLegend } from "./placement-map.js";
import { profileOf } from "./profiles.js";

/** Metres that a thing may lie behind what shows, since it stands out from its ground. */
const SLACK = 1.5;
const AXES = "xyz";
/** The cuts that are tried, by the share of the things that each leaves. */
const CUTS = [1, 0.75, 0.5];

interface Thing {
  readonly layer: number;
  readonly pose: Pose;
}

/**
 * Draws things on their walls, ceilings and floors, as seen from one direction, as a PNG. Where that shows more of them,
 * as in a cave, the nearer ground is cut away.
 */
export function drawSurfaceMap(map: PlacementMap, terrain: Terrain, eye: Eye): Uint8Array {
  const mesh = meshOf(terrain);
  const things = map.layers.flatMap(({ poses }, layer) =>
    Array.from(poses, (pose): Thing => ({ layer, pose })),
  );
  const box = boxOf(map, mesh, eye);
  const isFlat = map.frame.isSideView;
  const sheet = new MapSheet(widen(box, 0.04 * extentOfBox(box)), map.title, map.subtitle);
  const depthOf = ({ pose }: Thing): number => pose.position[eye.along] * eye.sign;
  things.sort((a, b) => depthOf(b) - depthOf(a));
  const cuts = CUTS.flatMap((share) =>
    isFlat || things.length === 0 ? [] : [depthOf(things[Math.floor(share * (things.length - 1))])],
  );
  const views = [-Infinity, ...cuts].map((cut) => new MeshView(sheet, mesh, eye, cut, isFlat));
  const [{ view, shown }] = views
    .map((each) => ({ view: each, shown: things.filter(({ pose }) => each.shows(pose.position, SLACK)) }))
    .sort((a, b) => b.shown.length - a.shown.length);
  view.draw(views[0].isMostlyInside());

  const usual = looksOf(map.layers.map(({ name }) => name));
  const looks = map.layers.map(({ look }, index) => look ?? usual[index]);
  const profiles = map.layers.map(({ name }) => profileOf(name));
  const drawThing = (pen: Pen, layer: number, x: number, y: number, size: number, lean: number): void => {
    pen.fillStyle = looks[layer].colour;
    pen.strokeStyle = "#1c1a1899";
    pen.lineWidth = Math.min(size / 5, 0.8);
    pen.setTransform(Math.cos(lean), Math.sin(lean), -Math.sin(lean), Math.cos(lean), x, y);
    profiles[layer](pen, size);
    pen.resetTransform();
  };
  sheet.inFrame((pen) => {
    for (const { layer, pose } of shown) {
      const { position, rotation, scale } = pose;
      const up = rotated(rotation, [0, 1, 0]);
      const size = clamp(map.layers[layer].radius * sheet.pixelsPerMetre * 0.8, 2, 12) * clamp(scale, 0.3, 2);
      const [x, y] = [sheet.x(position[eye.across]), sheet.y(position[eye.up])];
      // One that points at the eye has no profile, and is drawn as from above.
      if (Math.abs(up[eye.along]) > 0.9) drawMark(pen, looks[layer], x, y, 0.7 * size);
      else drawThing(pen, layer, x, y, size, Math.atan2(up[eye.across], up[eye.up]));
    }
  });

  drawLayersLegend(sheet, map, (pen, layer, x, y) => drawThing(pen, layer, x, y + 8, 6.5, 0));
  const from = `Seen from ${eye === EYES.above ? "above" : "the south"}`;
  const cut =
    view.cut === -Infinity ? "" : `, cut at ${AXES[eye.along]} = ${figure(Math.round(view.cut * eye.sign))}`;
  if (!isFlat) sheet.legendNote(`${from}${cut}, with ${figure(shown.length)} in sight`);
  return sheet.toPng([AXES[eye.across], AXES[eye.up]]);
}

/** The part of the page's plane that the areas have of the mesh. */
function boxOf({ areas, frame }: PlacementMap, { vertices }: TriangleMesh, eye: Eye): Bounds {
  const [minX, maxX] = spanOf(vertices, eye.across, 3);
  const [minZ, maxZ] = spanOf(vertices, eye.up, 3);
  const whole = widen({ minX, minZ, maxX, maxZ }, 0.01);
  const covered = enclose(areas.map(boundsOf));
  const isOnMap = eye.up === frame.north;
  const part = { ...covered, minZ: isOnMap ? covered.minZ : minZ, maxZ: isOnMap ? covered.maxZ : maxZ };
  return overlaps(whole, part) ? widen(intersection(whole, part), 0.01) : whole;
}
