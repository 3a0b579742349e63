// The front page's first picture. It needs no script and no WebGL, and its sheep walk the tracks of a real herd.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { rounded } from "../../ts-src/core/text.js";
import { Drawing } from "../../ts-src/tools/pictures/drawing.js";
import { drawFigures } from "../../ts-src/tools/pictures/figures.js";
import { landingValley } from "../demos/landing-valley.js";

const SECONDS = 30;
const CELL = 2;

const { land, things, herd } = await landingValley();
const [middleX, , middleZ] = land.eye.centre;
const frame = { x: middleX - 70, y: middleZ - 58, width: 140, height: 100 };
const drawing = new Drawing(frame);

// Each colour is one path of cells, which a blur then blends.
const cells = new Map<string, string>();
for (let x = frame.x - 2 * CELL; x < frame.x + frame.width + 2 * CELL; x += CELL) {
  for (let z = frame.y - 2 * CELL; z < frame.y + frame.height + 2 * CELL; z += CELL) {
    const ink = land.inkAt(x + CELL / 2, 0, z + CELL / 2, 1).getHex() & 0xf8f8f8;
    const key = `#${ink.toString(16).padStart(6, "0")}`;
    cells.set(key, `${cells.get(key) ?? ""}M${x} ${-z}h${CELL}v${-CELL}h${-CELL}z`);
  }
}
drawing.add(
  `<filter id="blend"><feGaussianBlur stdDeviation="0.9"/></filter><g filter="url(#blend)" shape-rendering="crispEdges">`,
);
for (const [ink, path] of cells) drawing.add(`<path d="${path}" fill="${ink}"/>`);
drawing.add("</g>");

const sheep = herd.walkers.map(({ position: [x, y] }, at) => ({
  name: "sheep",
  x,
  y,
  style: `--track:track${at}`,
}));
const tracks = sheep.map(() => "");
for (let second = 0; second <= SECONDS; second++) {
  herd.walkers.forEach(({ position: [x, y] }, at) => {
    tracks[at] +=
      `${rounded((100 * second) / SECONDS)}%{transform:translate(${rounded(x)}px,${rounded(-y)}px)}`;
  });
  for (let step = 0; step < 10; step++) herd.tick(0.1);
}
drawing.add(`<style>${tracks.map((track, at) => `@keyframes track${at}{${track}}`).join("")}
@media (prefers-reduced-motion:no-preference){[href="#sheep"]{animation:var(--track) ${SECONDS}s linear infinite alternate}}</style>`);

const standing = things
  .map(({ variant, position: [x, , y], scale }) => ({ name: variant, x, y, scale }))
  .filter(({ x, y }) => Math.abs(x - middleX) < 74 && y > frame.y - 7 && y < frame.y + frame.height + 1);
drawFigures(drawing, [...standing, ...sheep]);
writeFileSync(join(import.meta.dirname, "../generated/poster.svg"), drawing.toString());
