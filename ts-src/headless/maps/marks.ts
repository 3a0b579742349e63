// How a layer's points look from above. Layers differ in outline too, so that the map does not rely on colour.
import type { Pen } from "./map-sheet.js";

/** Draws one mark around the origin, with a radius of `size` pixels. It faces up the page. */
type Form = (pen: Pen, size: number) => void;

export interface Look {
  readonly colour: string;
  readonly form: Form;
  /** Lower levels are drawn first. The marks of the crowns' level cast shadows. */
  readonly level: number;
  /** Whether a mark turns with its thing. */
  readonly turns: boolean;
}

export const LEVEL = { cover: 0, crowns: 1, things: 2 } as const;

function ring(pen: Pen, corners: number, radiusAt: (corner: number) => number): void {
  pen.beginPath();
  for (let corner = 0; corner < corners; corner++) {
    const angle = (2 * Math.PI * corner) / corners;
    pen.lineTo(radiusAt(corner) * Math.sin(angle), -radiusAt(corner) * Math.cos(angle));
  }
  pen.closePath();
  pen.fill();
}

function disc(pen: Pen, x: number, y: number, radius: number): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

const dot: Form = (pen, size) => {
  disc(pen, 0, 0, size);
  if (size >= 2.5) pen.stroke();
};

const polygon =
  (corners: number): Form =>
  (pen, size) => {
    ring(pen, corners, () => 1.25 * size);
    if (size >= 2.5) pen.stroke();
  };

const leafy: Form = (pen, size) => ring(pen, 21, (corner) => size * (corner % 3 === 0 ? 1.05 : 1.22));
const needled: Form = (pen, size) => ring(pen, 16, (corner) => size * (corner % 2 === 0 ? 1.35 : 0.85));
const tuft: Form = (pen, size) => ring(pen, 6, (corner) => size * (corner % 2 === 0 ? 1.4 : 0.45));
const lump: Form = (pen, size) => ring(pen, 5, (corner) => size * (0.8 + 0.2 * ((corner * 2) % 3)));

/** It reaches the next one's post. */
const rail: Form = (pen, size) => {
  pen.fillRect(-0.6, -2.4 * size, 1.2, 2.4 * size);
  disc(pen, 0, 0, 1.3);
};

const natural = (colour: string, form: Form, level: number): Look => ({ colour, form, level, turns: true });
const plain = (colour: string, form: Form): Look => ({ colour, form, level: LEVEL.things, turns: false });

// A name that suggests a look gets it, unless an earlier layer has.
const SUGGESTED: readonly (readonly [RegExp, Look])[] = [
  [/mushroom|toadstool/i, plain("#d6402f", dot)],
  [/crystal/i, plain("#8b4fe0", polygon(4))],
  [/stalac|stalag|icicle/i, plain("#f4ead0", polygon(3))],
  [/ore|gem/i, plain("#c2410c", polygon(4))],
  [/pine|fir\b|spruce/i, natural("#1d4d3b", needled, LEVEL.crowns)],
  [/birch|willow|aspen/i, natural("#8fb046", leafy, LEVEL.crowns)],
  [/tree|oak/i, natural("#3f7a35", leafy, LEVEL.crowns)],
  [/bush|shrub|heather/i, natural("#71894a", leafy, LEVEL.crowns)],
  [/rock|stone|boulder/i, natural("#7d7f86", lump, LEVEL.crowns)],
  [/grass|fern/i, natural("#6f9a3c", tuft, LEVEL.cover)],
  [/reed/i, natural("#38786a", tuft, LEVEL.cover)],
  [/flower/i, natural("#f3cf3c", dot, LEVEL.cover)],
  [/mushroom/i, plain("#d8442f", dot)],
  [/fire|camp/i, plain("#f07818", dot)],
  [/tent|hut/i, natural("#9c3a62", polygon(3), LEVEL.things)],
  [/fence|wall/i, natural("#4a3320", rail, LEVEL.things)],
];
const COLOURS = ["#3d4f8f", "#a8327d", "#0e8ea3", "#b98a00", "#5b4636", "#14653f", "#6a9423", "#7c2d12"];
const FORMS = [dot, polygon(3), polygon(6), dot, polygon(4)];

/** For the things of an update. What changes is drawn over what stays. */
export const FATE_LOOKS = {
  stays: { ...plain("#4d5a52", dot), level: LEVEL.cover },
  goes: plain("#d8442f", polygon(4)),
  comes: plain("#1667d9", polygon(3)),
} as const;

/** A look for each name. */
export function looksOf(names: readonly string[]): Look[] {
  const suggested = names.map((name) => SUGGESTED.find(([pattern]) => pattern.test(name))?.[1]);
  let others = -1;
  return suggested.map((look, index) => {
    if (look !== undefined && suggested.indexOf(look) === index) return look;
    others++;
    return plain(COLOURS[others % COLOURS.length], FORMS[others % FORMS.length]);
  });
}

/** `heading` is in radians, clockwise from the top of the page. */
export function drawMark(pen: Pen, look: Look, x: number, y: number, size: number, heading = 0): void {
  const isRaised = look.level === LEVEL.crowns && size >= 1.5;
  if (isRaised) {
    pen.fillStyle = "#10201840";
    disc(pen, x + 0.45 * size, y + 0.45 * size, 1.1 * size);
  }
  const [cosine, sine] = look.turns ? [Math.cos(heading), Math.sin(heading)] : [1, 0];
  pen.fillStyle = look.colour;
  pen.setTransform(cosine, sine, -sine, cosine, x, y);
  look.form(pen, size);
  pen.resetTransform();
  if (!isRaised) return;
  pen.fillStyle = "#ffffe02e";
  disc(pen, x - 0.28 * size, y - 0.28 * size, 0.6 * size);
}
