import { clamp } from "../../../ts-src/core/math.js";
import type { Piece } from "./draggables.js";
import type { Point } from "./plan-canvas.js";

export function gapTo(piece: Piece, [x, y]: Point): number {
  if ("radius" in piece) return Math.hypot(x - piece.x, y - piece.y) - piece.radius;
  return Math.hypot(
    x - clamp(x, piece.x, piece.x + piece.width),
    y - clamp(y, piece.y, piece.y + piece.height),
  );
}

export function gapToLine([fromX, fromY]: Point, [toX, toY]: Point, [x, y]: Point): number {
  const [east, north] = [toX - fromX, toY - fromY];
  const share = clamp(((x - fromX) * east + (y - fromY) * north) / (east ** 2 + north ** 2) || 0, 0, 1);
  return Math.hypot(x - fromX - share * east, y - fromY - share * north);
}
