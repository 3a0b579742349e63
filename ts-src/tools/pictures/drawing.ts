import { rounded } from "../../core/text.js";
import type { TileRect } from "../../rooms/recipe/recipe.js";

/**
 * An SVG picture of a plan, with y up. It is text, so a build can tell whether the committed one is stale.
 * It has enough of a canvas's methods for `paintDungeon`.
 */
export class Drawing {
  fillStyle: unknown = "#000";
  private readonly parts: string[] = [];
  private circle = "";

  constructor(private readonly frame: TileRect) {}

  /** Adds markup as it is. Its y runs down, as in any SVG. */
  add(markup: string): void {
    this.parts.push(markup);
  }

  fillRect(x: number, y: number, width: number, height: number): void {
    this.add(
      `<rect x="${rounded(x)}" y="${rounded(-y - height)}" width="${rounded(width)}" height="${rounded(height)}" fill="${String(this.fillStyle)}"/>`,
    );
  }

  beginPath(): void {
    this.circle = "";
  }

  arc(x: number, y: number, radius: number): void {
    this.circle = `cx="${rounded(x)}" cy="${rounded(-y)}" r="${rounded(radius)}"`;
  }

  fill(): void {
    this.add(`<circle ${this.circle} fill="${String(this.fillStyle)}"/>`);
  }

  box(ink: string, { x, y, width, height }: TileRect): void {
    this.fillStyle = ink;
    this.fillRect(x, y, width, height);
  }

  label(text: string, x: number, y: number): void {
    const size = this.frame.width / 55;
    this.add(
      `<text x="${rounded(x)}" y="${rounded(-y)}" font-size="${rounded(size)}" stroke-width="${rounded(size / 4)}">${text}</text>`,
    );
  }

  toString(): string {
    const { x, y, width, height } = this.frame;
    return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${[x, -y - height, width, height].map(rounded).join(" ")}" width="880" height="${Math.round((880 * height) / width)}">
<style>text{font-family:sans-serif;font-weight:600;text-anchor:middle;fill:#fff;stroke:#000a;stroke-linejoin:round;paint-order:stroke}</style>
${this.parts.join("\n")}
</svg>
`;
  }
}
