import type { Shape } from "../../core/shapes.js";
import { isCircle, isPolygon } from "../../core/shapes.js";
import type { MapSheet, Pen } from "./map-sheet.js";

export interface OutlineStyle {
  readonly stroke: string;
  readonly fill?: string;
  readonly dash?: number[];
}

function paint(pen: Pen, style: OutlineStyle): void {
  pen.fillStyle = style.fill ?? "transparent";
  pen.fill("evenodd");
  pen.strokeStyle = style.stroke;
  pen.lineWidth = 1.5;
  pen.setLineDash(style.dash ?? []);
  pen.stroke();
}

export function drawShapes(sheet: MapSheet, shapes: readonly Shape[], style: OutlineStyle): void {
  const scale = sheet.pixelsPerMetre;
  sheet.inFrame((pen) => {
    for (const shape of shapes) {
      pen.beginPath();
      if (isPolygon(shape)) for (const [x, z] of shape.points) pen.lineTo(sheet.x(x), sheet.y(z));
      else if (isCircle(shape))
        pen.arc(sheet.x(shape.x), sheet.y(shape.z), shape.radius * scale, 0, 2 * Math.PI);
      else
        pen.rect(
          sheet.x(shape.x),
          sheet.y(shape.z + shape.length),
          shape.width * scale,
          shape.length * scale,
        );
      pen.closePath();
      paint(pen, style);
    }
  });
}

export function drawShapesLegend(sheet: MapSheet, name: string, style: OutlineStyle): void {
  sheet.legendEntry(name, "", (pen, x, y) => {
    pen.beginPath();
    pen.rect(x - 8, y - 7, 16, 14);
    paint(pen, style);
  });
}
