import { rounded } from "../../core/text.js";
import type { Drawing } from "./drawing.js";

const BARK = "#7a5636";
const disc = (ink: string, radius: number, y = 0, x = 0): string =>
  `<circle cx="${x}" cy="${-y}" r="${radius}" fill="${ink}"/>`;
const post = (ink: string, width: number, height: number, y = 0): string =>
  `<rect x="${-width / 2}" y="${-y - height}" width="${width}" height="${height}" fill="${ink}"/>`;
const cone = (ink: string, width: number, height: number, y = 0): string =>
  `<path d="M${-width / 2} ${-y}h${width}l${-width / 2} ${-height}z" fill="${ink}"/>`;

/** What stands in for a prefab, by the name of its variant or stage. Each is in metres, around its foot. */
const FIGURES: Readonly<Partial<Record<string, string>>> = {
  oak: post(BARK, 0.7, 2) + disc("#47803a", 2.5, 3.6) + disc("#5b9440", 1.8, 4, -0.4),
  birch: post("#eee8d8", 0.5, 2) + disc("#a3c644", 1.7, 3.2),
  pine: post(BARK, 0.6, 1) + cone("#2c6e49", 3.4, 3.6, 0.9) + cone("#37825a", 2.4, 2.8, 2.9),
  shrub: disc("#6f9c4c", 0.9, 0.4),
  boulder: disc("#9aa0a8", 1.1, 0.4),
  milestone: post("#6c727c", 0.9, 1.6),
  campfire: cone("#ff7a1a", 1.8, 2.2),
  tent: cone("#f6ead0", 4.4, 3.2) + cone(BARK, 1.2, 1.6),
  deer: post("#a5642c", 1.8, 0.8, 0.6) + post("#a5642c", 1.3, 0.6) + disc("#a5642c", 0.45, 1.8, 0.9),
  sheep: disc("#fff", 1.3, 1) + disc("#3a3633", 0.55, 1.4, 1.2),
  hero: post("#fff", 1.3, 2) + disc("#fff", 0.7, 2.7),
  friend: post("#f2bf33", 1.3, 2) + disc("#f2bf33", 0.7, 2.7),
  fence: post(BARK, 0.8, 0.8, -0.4),
  weed: post("#2f8a3c", 0.5, 0.5, -0.25),
  mushroom: disc("#cc2640", 0.28),
  sprout: disc("#a5d46a", 0.17),
  pumpkin: disc("#f2a933", 0.42),
  chicken: disc("#fff", 0.3) + disc("#f2a933", 0.09, 0.05, 0.3),
};

export interface Figure {
  readonly name: string;
  readonly x: number;
  readonly y: number;
  readonly scale?: number;
  readonly style?: string;
}

/** Draws the farthest first. A figure that has no drawing is left out. */
export function drawFigures(drawing: Drawing, figures: readonly Figure[]): void {
  const drawn = figures.filter(({ name }) => name in FIGURES).sort((one, other) => other.y - one.y);
  for (const name of new Set(drawn.map((figure) => figure.name)))
    drawing.add(`<defs><g id="${name}">${FIGURES[name]}</g></defs>`);
  for (const { name, x, y, scale = 1, style } of drawn) {
    const place = `translate(${rounded(x)} ${rounded(-y)})${scale === 1 ? "" : ` scale(${rounded(scale)})`}`;
    drawing.add(
      `<use href="#${name}" transform="${place}"${style === undefined ? "" : ` style="${style}"`}/>`,
    );
  }
}
