import type { Shape2D, TileRect } from "wildseed";
import { element } from "../shell/element.js";
import type { Panel } from "../shell/panel.js";
import type { Pixel } from "../shell/pointer.js";
import { listen } from "../shell/pointer.js";

export type Point = readonly [x: number, y: number];

/** A canvas seen from above, in metres or tiles, with y up. */
export class PlanCanvas {
  readonly canvas: HTMLCanvasElement;
  readonly brush: CanvasRenderingContext2D;

  constructor(
    private readonly panel: Panel,
    description: string,
  ) {
    this.canvas = element("canvas", { role: "img", "aria-label": description });
    const brush = this.canvas.getContext("2d");
    if (brush === null) throw new Error("This demo needs a canvas. Use another browser.");
    this.brush = brush;
    panel.stage.append(this.canvas);
  }

  /** Clears the canvas, and fits `box` into it. */
  begin(ink: string, box: TileRect, margin: number): void {
    const { canvas, brush } = this;
    const width = Math.round(canvas.clientWidth * devicePixelRatio);
    const height = Math.round(canvas.clientHeight * devicePixelRatio);
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    brush.resetTransform();
    brush.fillStyle = ink;
    brush.fillRect(0, 0, width, height);
    const zoom = Math.min(width / (box.width + 2 * margin), height / (box.height + 2 * margin));
    brush.setTransform(
      zoom,
      0,
      0,
      -zoom,
      width / 2 - zoom * (box.x + box.width / 2),
      height / 2 + zoom * (box.y + box.height / 2),
    );
    brush.lineJoin = brush.lineCap = "round";
  }

  /** The plan's units that a CSS pixel covers. */
  pixelSize(): number {
    return devicePixelRatio / this.brush.getTransform().a;
  }

  private pointUnder([across, down]: Pixel): Point {
    const pixel = { x: across * devicePixelRatio, y: down * devicePixelRatio };
    const { x, y } = this.brush.getTransform().inverse().transformPoint(pixel);
    return [x, y];
  }

  fill(shape: Shape2D, ink: string): void {
    this.trace(shape);
    this.brush.fillStyle = ink;
    this.brush.fill();
  }

  outline(shape: Shape2D, ink: string, width: number): void {
    this.trace(shape);
    this.stroke(ink, width);
  }

  line(points: readonly Point[], ink: string, width: number): void {
    this.brush.beginPath();
    for (const [x, y] of points) this.brush.lineTo(x, y);
    this.stroke(ink, width);
  }

  /** Writes white text with a dark edge, centred on a point. `size` is in the plan's units. */
  label(text: string, [x, y]: Point, size: number): void {
    const { brush } = this;
    brush.save();
    // Browsers round small fonts, so it is drawn large and scaled down.
    brush.transform(size / 20, 0, 0, -size / 20, x, y);
    Object.assign(brush, {
      font: "600 20px sans-serif",
      textAlign: "center",
      textBaseline: "middle",
      fillStyle: "#fff",
      strokeStyle: "#000a",
      lineWidth: 5,
    });
    brush.strokeText(text, 0, 0);
    brush.fillText(text, 0, 0);
    brush.restore();
  }

  onClick(click: (point: Point) => unknown): void {
    listen(this.panel, this.canvas, { click: (at) => click(this.pointUnder(at)) });
  }

  onDrag(press: (point: Point) => unknown, drag: (from: Point, to: Point) => unknown): void {
    listen(this.panel, this.canvas, {
      press: (at) => press(this.pointUnder(at)),
      drag: (from, to) => drag(this.pointUnder(from), this.pointUnder(to)),
    });
  }

  private stroke(ink: string, width: number): void {
    this.brush.strokeStyle = ink;
    this.brush.lineWidth = width;
    this.brush.stroke();
  }

  private trace(shape: Shape2D): void {
    const { brush } = this;
    brush.beginPath();
    if ("points" in shape) for (const [x, y] of shape.points) brush.lineTo(x, y);
    else if ("radius" in shape) brush.arc(shape.x, shape.y, shape.radius, 0, 2 * Math.PI);
    else brush.rect(shape.x, shape.y, shape.width, shape.height);
    brush.closePath();
  }
}
