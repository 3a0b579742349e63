import type { Shape2D, TileRect } from "wildseed";
import { clamp } from "../../../ts-src/core/math.js";
import type { Setting, Settings } from "../shell/settings.js";
import type { PlanCanvas, Point } from "./plan-canvas.js";

/** A circle with no radius is a handle, which has one size on any screen. */
export type Piece = Exclude<Shape2D, { points: unknown }>;

const GRID = 0.5;
const HANDLE_PIXELS = 12;
/** Pixels around a piece in which a finger still takes it. */
const GRIP_PIXELS = 22;

export function gapTo(piece: Piece, [x, y]: Point): number {
  if ("radius" in piece) return Math.hypot(x - piece.x, y - piece.y) - piece.radius;
  return Math.hypot(
    x - clamp(x, piece.x, piece.x + piece.width),
    y - clamp(y, piece.y, piece.y + piece.height),
  );
}

/** Pieces that the reader moves within a field. Their places travel in a shared link. */
export class Draggables<Shape extends Piece> {
  readonly places: (readonly [x: Setting<number>, y: Setting<number>])[];
  private held?: { readonly index: number; readonly grip: Point };

  constructor(
    settings: Settings,
    private readonly plan: PlanCanvas,
    private readonly field: TileRect,
    private readonly pieces: readonly Shape[],
  ) {
    this.places = pieces.map(({ x, y }, index) => [
      settings.number(`x${index}`, { least: 0, most: field.width, step: GRID, usual: x }),
      settings.number(`y${index}`, { least: 0, most: field.height, step: GRID, usual: y }),
    ]);
  }

  shapes(): Shape[] {
    return this.places.map(([x, y], index) => ({ ...this.pieces[index], x: x.value, y: y.value }));
  }

  paint(ink: string, edge: string): void {
    const { plan } = this;
    for (const piece of this.shapes() as Piece[]) {
      const isHandle = "radius" in piece && piece.radius === 0;
      const shape = isHandle ? { ...piece, radius: HANDLE_PIXELS * plan.pixelSize() } : piece;
      plan.fill(shape, ink);
      plan.outline(shape, edge, 2 * plan.pixelSize());
    }
  }

  /** Takes hold of the nearest piece, and returns whether one was in reach. Of several under the point, it takes the last. */
  take(point: Point): boolean {
    const gaps = this.shapes().map((shape) => Math.max(gapTo(shape, point), 0));
    const index = gaps.lastIndexOf(Math.min(...gaps));
    const [x, y] = this.places[index];
    const isInReach = gaps[index] <= GRIP_PIXELS * this.plan.pixelSize();
    this.held = isInReach ? { index, grip: [point[0] - x.value, point[1] - y.value] } : undefined;
    return isInReach;
  }

  /** Returns the index of the piece that has moved, if one is held. */
  dragTo([toX, toY]: Point): number | undefined {
    if (this.held === undefined) return undefined;
    const { index, grip } = this.held;
    const snap = (value: number, most: number): number => clamp(Math.round(value / GRID) * GRID, 0, most);
    const piece: Piece = this.pieces[index];
    const { width, height } = "radius" in piece ? { width: 0, height: 0 } : piece;
    const [x, y] = this.places[index];
    x.value = snap(toX - grip[0], this.field.width - width);
    y.value = snap(toY - grip[1], this.field.height - height);
    return index;
  }
}
