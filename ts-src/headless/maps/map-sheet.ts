// The page that every map shares: a title, a frame with axes in metres, and a legend down the side.
import type { Canvas, SKRSContext2D } from "@napi-rs/canvas";
import { createCanvas } from "@napi-rs/canvas";
import type { Bounds } from "../../core/bounds.js";
import type { Font } from "./fonts.js";
import { cssFont, font } from "./fonts.js";

export type Pen = SKRSContext2D;

export const INK = "#26302b";
export const FAINT_INK = "#66706a";
export const WARNING_INK = "#b3401e";
const PAPER = "#faf8f2";

const LONGEST_SIDE = 1100;
const MARGIN = { left: 76, top: 76, bottom: 52, gap: 32, right: 28 };
export const LEGEND_WIDTH = 290;
const LEAST_HEIGHT = 560;

/** 1, 2 or 5 times a power of ten, such that about `parts` of them make up `span`. */
export function roundStep(span: number, parts: number): number {
  const power = 10 ** Math.floor(Math.log10(span / parts));
  return ([1, 2, 5].find((factor) => factor * power >= span / parts) ?? 10) * power;
}

export function figure(value: number): string {
  return (value + 0).toLocaleString("en-US", { maximumFractionDigits: 3 }).replace(/^-0$/, "0");
}

export class MapSheet {
  readonly pen: Pen;
  readonly pixelsPerMetre: number;
  /** The map's frame, in pixels. */
  readonly frame: {
    readonly left: number;
    readonly top: number;
    readonly width: number;
    readonly height: number;
  };
  private readonly canvas: Canvas;
  private legendY = MARGIN.top;

  constructor(
    readonly bounds: Bounds,
    title: string,
    subtitle: string,
  ) {
    const spanX = bounds.maxX - bounds.minX;
    const spanZ = bounds.maxZ - bounds.minZ;
    this.pixelsPerMetre = LONGEST_SIDE / Math.max(spanX, spanZ);
    const [width, height] = [spanX, spanZ].map((span) => Math.max(2, Math.round(span * this.pixelsPerMetre)));
    this.frame = { left: MARGIN.left, top: MARGIN.top, width, height };
    this.canvas = createCanvas(
      MARGIN.left + width + MARGIN.gap + LEGEND_WIDTH + MARGIN.right,
      MARGIN.top + Math.max(height, LEAST_HEIGHT) + MARGIN.bottom,
    );
    this.pen = this.canvas.getContext("2d");
    this.pen.fillStyle = PAPER;
    this.pen.fillRect(0, 0, this.canvas.width, this.canvas.height);
    this.write(title, MARGIN.left, 34, font(22, 600), INK, this.canvas.width - 2 * MARGIN.left);
    this.write(subtitle, MARGIN.left, 58, font(14), FAINT_INK, this.canvas.width - 2 * MARGIN.left);
  }

  x(metres: number): number {
    return this.frame.left + (metres - this.bounds.minX) * this.pixelsPerMetre;
  }

  /** North is up. */
  y(metres: number): number {
    return this.frame.top + (this.bounds.maxZ - metres) * this.pixelsPerMetre;
  }

  /** Draws with everything outside the frame masked. */
  inFrame(draw: (pen: Pen) => void): void {
    const { pen, frame } = this;
    pen.save();
    pen.beginPath();
    pen.rect(frame.left, frame.top, frame.width, frame.height);
    pen.clip();
    draw(pen);
    pen.restore();
  }

  /** The room left in the legend, in pixels. */
  legendRoom(): number {
    return this.canvas.height - MARGIN.bottom - this.legendY;
  }

  /** Gives `draw` the top left corner of the legend's next `height` pixels. */
  legendSpace(height: number, draw: (x: number, y: number) => void = () => undefined): void {
    this.pen.save();
    draw(this.frame.left + this.frame.width + MARGIN.gap, this.legendY);
    this.pen.restore();
    this.legendY += height;
  }

  /** A legend entry: a symbol drawn around the given centre, a name, and a note at the right. */
  legendEntry(name: string, note: string, drawSymbol: (pen: Pen, x: number, y: number) => void): void {
    this.legendSpace(24, (x, y) => {
      drawSymbol(this.pen, x + 9, y + 11);
      this.pen.font = cssFont(font(14), note);
      const noteWidth = this.pen.measureText(note).width;
      this.write(note, x + LEGEND_WIDTH - noteWidth, y + 16, font(14), INK);
      this.write(name, x + 28, y + 16, font(15, 600), INK, LEGEND_WIDTH - 40 - noteWidth);
    });
  }

  /** Small text under an entry, wrapped after commas. */
  legendNote(text: string, colour = FAINT_INK): void {
    const lines = [""];
    this.pen.font = cssFont(font(12), text);
    for (const part of text.split(/(?<=,) /)) {
      const longer = `${lines[lines.length - 1]} ${part}`.trim();
      if (this.pen.measureText(longer).width <= LEGEND_WIDTH - 28 || longer === part)
        lines[lines.length - 1] = longer;
      else lines.push(part);
    }
    for (const line of lines) {
      this.legendSpace(17, (x, y) => this.write(line, x + 28, y + 11, font(12), colour, LEGEND_WIDTH - 28));
    }
  }

  /** Writes one line, cut short with an ellipsis if it is wider than `room`. */
  write(text: string, x: number, y: number, style: Font, colour: string, room = Infinity): void {
    this.pen.font = cssFont(style, text);
    this.pen.fillStyle = colour;
    const characters = Array.from(text.replace(/\p{Cc}/gu, " "));
    let shown = characters.join("");
    while (characters.length > 1 && this.pen.measureText(shown).width > room) {
      characters.pop();
      shown = `${characters.join("")}…`;
    }
    this.pen.fillText(shown, x, y);
  }

  /** Adds the frame and its axes, and encodes the page. */
  toPng(axes: readonly [across: string, up: string], unit = "m"): Uint8Array {
    const { pen, frame, bounds } = this;
    const bottom = frame.top + frame.height;
    const step = roundStep(LONGEST_SIDE / this.pixelsPerMetre, 11);
    pen.strokeStyle = INK;
    pen.lineWidth = 1;
    pen.strokeRect(frame.left - 0.5, frame.top - 0.5, frame.width + 1, frame.height + 1);
    pen.textAlign = "center";
    for (let tick = Math.ceil(bounds.minX / step); tick * step <= bounds.maxX; tick++) {
      this.write(figure(tick * step), this.x(tick * step), bottom + 20, font(12), FAINT_INK);
      pen.fillRect(Math.round(this.x(tick * step)) - 1, bottom, 1, 6);
    }
    this.write(`${axes[0]} (${unit})`, frame.left + frame.width / 2, bottom + 40, font(12), FAINT_INK);
    pen.textAlign = "right";
    for (let tick = Math.ceil(bounds.minZ / step); tick * step <= bounds.maxZ; tick++) {
      this.write(figure(tick * step), frame.left - 10, this.y(tick * step) + 4, font(12), FAINT_INK);
      pen.fillRect(frame.left - 6, Math.round(this.y(tick * step)), 6, 1);
    }
    pen.textAlign = "center";
    pen.translate(18, frame.top + frame.height / 2);
    pen.rotate(-Math.PI / 2);
    this.write(`${axes[1]} (${unit})`, 0, 0, font(12), FAINT_INK);
    return this.canvas.toBuffer("image/png");
  }
}
