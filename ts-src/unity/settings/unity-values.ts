// Small values as `JsonUtility` writes them, and their recipe forms. An enum is its index.
import { typedDecimal } from "#host";
import { badValue } from "../../core/input-error.js";
import type { Shape } from "../../core/shapes.js";
import { gridOf, isCells, isCircle, isPath, isPolygon } from "../../core/shapes.js";
import type { Pair, Quaternion, Range, Vector3 } from "../../core/values.js";
import type { GivenPoint, StandingPoint } from "../../scatter/slots/point-slots.js";
import { isStanding } from "../../scatter/slots/point-slots.js";

export interface Vector2Value {
  readonly x: number;
  readonly y: number;
}

export interface Vector3Value extends Vector2Value {
  readonly z: number;
}

export interface QuaternionValue extends Vector3Value {
  readonly w: number;
}

export interface RangeValue {
  readonly min: number;
  readonly max: number;
}

export interface Optional<T> {
  readonly enabled: boolean;
  readonly value: T;
}

export interface ShapeValue {
  readonly kind: number;
  /** A rectangle's south-west corner or a circle's centre. */
  readonly position: Vector2Value;
  readonly size: Vector2Value;
  readonly radius: number;
  /** A ball's centre. */
  readonly height: Optional<number>;
  readonly points: readonly Vector2Value[];
  readonly follows: string;
  readonly width: number;
  readonly smooth: boolean;
  readonly cells: readonly string[];
  readonly layout: number;
}

const SHAPE = { rectangle: 0, circle: 1, polygon: 2, path: 3, cells: 4 } as const;
const POINT = { dropped: 0, standing: 1 } as const;
const CELL_LAYOUTS = ["rectangle", "isometric", "hexagon", "flatHexagon"] as const;

export function ifEnabled<T, R>(optional: Optional<T>, convert: (this: void, value: T) => R): R | undefined {
  return optional.enabled ? convert(optional.value) : undefined;
}

/** `fallback` is what the Inspector shows when the user ticks the box. */
export function optionalOf<T>(value: T | undefined, fallback: T): Optional<T> {
  return { enabled: value !== undefined, value: value ?? fallback };
}

export function ifAny<T>(list: readonly T[]): readonly T[] | undefined {
  return list.length > 0 ? list : undefined;
}

export function ifGiven(text: string): string | undefined {
  return text === "" ? undefined : text;
}

export function rangeOf({ min, max }: RangeValue): Range {
  return [typedDecimal(min), typedDecimal(max)];
}

export function rangeValueOf([min, max]: Range): RangeValue {
  return { min, max };
}

export function positionOf({ x, y, z }: Vector3Value): Vector3 {
  return [typedDecimal(x), typedDecimal(y), typedDecimal(z)];
}

export function rotationOf({ x, y, z, w }: QuaternionValue): Quaternion {
  return [typedDecimal(x), typedDecimal(y), typedDecimal(z), typedDecimal(w)];
}

export function positionValueOf([x, y, z]: Vector3): Vector3Value {
  return { x, y, z };
}

export function rotationValueOf([x, y, z, w]: Quaternion): QuaternionValue {
  return { x, y, z, w };
}

export function pairOf({ x, y }: Vector2Value): Pair {
  return [typedDecimal(x), typedDecimal(y)];
}

export function pairValueOf([x, y]: Pair): Vector2Value {
  return { x, y };
}

export function choice<const T>(choices: readonly T[], index: number): T {
  return choices[index];
}

export function index<const T>(choices: readonly T[], value: T): number {
  return choices.indexOf(value);
}

/** For an enum whose first member gives the recipe nothing. */
export function choiceOrNone<const T>(choices: readonly T[], index: number): T | undefined {
  return index === 0 ? undefined : choices[index - 1];
}

export function indexOrNone<const T>(choices: readonly T[], value: T | undefined): number {
  return value === undefined ? 0 : choices.indexOf(value) + 1;
}

/** The Inspector can name a callback, but cannot hold one. */
export function callbackName(callback: unknown): string {
  return typeof callback === "string" ? callback : "";
}

export function shapeOf(value: ShapeValue): Shape {
  const { kind, position, size, radius, points } = value;
  if (kind >= SHAPE.path && value.follows !== "") {
    const fix =
      "Only a component can find a scene's object. Go through the spawner or planter that lists it.";
    throw badValue("The object that a shape follows", value.follows, fix);
  }
  if (kind === SHAPE.path)
    return {
      path: points.map((point) => pairOf(point)),
      width: typedDecimal(value.width),
      smooth: value.smooth,
    };
  if (kind === SHAPE.polygon) return { points: points.map((point) => pairOf(point)) };
  const [x, z] = pairOf(position);
  if (kind === SHAPE.cells) {
    const [cellWidth, cellLength] = pairOf(size);
    return { cells: value.cells, x, z, cellWidth, cellLength, layout: CELL_LAYOUTS[value.layout] };
  }
  if (kind === SHAPE.circle)
    return { x, z, radius: typedDecimal(radius), y: ifEnabled(value.height, typedDecimal) };
  return { x, z, width: typedDecimal(size.x), length: typedDecimal(size.y) };
}

export function shapeValueOf(shape: Shape): ShapeValue {
  const blank = {
    position: { x: 0, y: 0 },
    size: { x: 10, y: 10 },
    radius: 5,
    height: optionalOf(undefined, 0),
    points: [],
    follows: "",
    width: 0,
    smooth: false,
    cells: [],
    layout: 0,
  };
  if (isPath(shape)) {
    const points = shape.path.map((point) => pairValueOf(point));
    return { ...blank, kind: SHAPE.path, points, width: shape.width ?? 0, smooth: shape.smooth ?? false };
  }
  if (isCells(shape)) {
    const { x, z, width, length, layout } = gridOf(shape);
    const grid = {
      position: { x, y: z },
      size: { x: width, y: length },
      layout: CELL_LAYOUTS.indexOf(layout),
    };
    return { ...blank, ...grid, kind: SHAPE.cells, cells: shape.cells };
  }
  if (isPolygon(shape))
    return { ...blank, kind: SHAPE.polygon, points: shape.points.map((point) => pairValueOf(point)) };
  const position = { x: shape.x, y: shape.z };
  if (isCircle(shape))
    return { ...blank, kind: SHAPE.circle, position, radius: shape.radius, height: optionalOf(shape.y, 0) };
  return { ...blank, kind: SHAPE.rectangle, position, size: { x: shape.width, y: shape.length } };
}

export interface GivenPointValue {
  readonly kind: number;
  readonly onMap: Vector2Value;
  readonly position: Vector3Value;
  /** All zeros for up. */
  readonly normal: Vector3Value;
}

export function givenPointOf({ kind, onMap, position, normal }: GivenPointValue): GivenPoint {
  if (kind === POINT.dropped) return pairOf(onMap);
  const isUp = normal.x === 0 && normal.y === 0 && normal.z === 0;
  return { position: positionOf(position), normal: isUp ? undefined : positionOf(normal) };
}

export function givenPointValueOf(point: GivenPoint): GivenPointValue {
  const { position = [0, 0, 0], normal = [0, 0, 0] }: Partial<StandingPoint> = isStanding(point) ? point : {};
  const onMap = pairValueOf(isStanding(point) ? [0, 0] : point);
  return {
    kind: isStanding(point) ? POINT.standing : POINT.dropped,
    onMap,
    position: positionValueOf(position),
    normal: positionValueOf(normal),
  };
}

export function shapesOf(values: readonly ShapeValue[]): Shape[] {
  return values.map((value) => shapeOf(value));
}

export function shapeValuesOf(shapes: readonly Shape[]): ShapeValue[] {
  return shapes.map((shape) => shapeValueOf(shape));
}
