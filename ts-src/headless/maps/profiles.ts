// How a layer's things look from the side. Each is drawn standing on the origin, with its own up toward the top of the page.
import type { Pen } from "./map-sheet.js";

/** `size` is about half its height, in pixels. */
export type Profile = (pen: Pen, size: number) => void;

function outline(pen: Pen, size: number, corners: readonly number[]): void {
  pen.beginPath();
  for (let at = 0; at < corners.length; at += 2) pen.lineTo(corners[at] * size, -corners[at + 1] * size);
  pen.closePath();
  pen.fill();
  pen.stroke();
}

function stem(pen: Pen, size: number, colour: string): void {
  pen.save();
  pen.fillStyle = colour;
  pen.fillRect(-0.16 * size, -1.1 * size, 0.32 * size, 1.1 * size);
  pen.restore();
}

function round(pen: Pen, height: number, radius: number, from = 0): void {
  pen.beginPath();
  pen.arc(0, -height, radius, from, 2 * Math.PI);
  pen.closePath();
  pen.fill();
  pen.stroke();
}

const pin: Profile = (pen, size) => {
  pen.fillRect(-0.12 * size, -size, 0.24 * size, size);
  round(pen, 1.1 * size, 0.55 * size);
};
const lump: Profile = (pen, size) =>
  outline(pen, size, [-0.8, 0, -0.55, 0.7, 0.2, 0.9, 0.8, 0.35, 0.7, -0.1]);

const SUGGESTED: readonly (readonly [RegExp, Profile])[] = [
  [
    /stalac|stalag|spike|icicle/i,
    (pen, size) => outline(pen, size, [-0.5, -0.1, -0.2, 1.3, 0, 3, 0.22, 1.2, 0.5, -0.1]),
  ],
  [/crystal|gem/i, (pen, size) => outline(pen, size, [-0.25, 0, -0.5, 1.3, 0, 2.1, 0.5, 1.3, 0.25, 0])],
  [
    /mushroom|toadstool/i,
    (pen, size) => (stem(pen, size, "#f6efdc"), round(pen, 0.8 * size, 0.85 * size, Math.PI)),
  ],
  [
    /pine|fir\b|spruce/i,
    (pen, size) => (stem(pen, size, "#4a3320"), outline(pen, size, [-0.8, 0.5, 0, 2.8, 0.8, 0.5])),
  ],
  [/tree|oak|birch/i, (pen, size) => (stem(pen, size, "#4a3320"), round(pen, 1.6 * size, 0.85 * size))],
  [/rock|stone|boulder|ore|bush|moss/i, lump],
];

export function profileOf(name: string): Profile {
  return SUGGESTED.find(([pattern]) => pattern.test(name))?.[1] ?? pin;
}
