import { hashDigits, hashNumber, hashText } from "../../core/hash.js";
import type { Shape } from "../../core/shapes.js";
import { gridOf, isCells, isCircle, isPath, isPolygon, lineOf } from "../../core/shapes.js";
import type { ThingRecord } from "./record.js";

/** A running hash of values. It catches damage, and is no defence against cheating. */
export class Checksum {
  private hash = 0;

  add(values: readonly (string | number)[]): this {
    for (const value of values)
      this.hash = typeof value === "string" ? hashText(this.hash, value) : hashNumber(this.hash, value);
    return this;
  }

  addShape(shape: Shape): void {
    if (isPolygon(shape)) for (const point of shape.points) this.add(point);
    else if (isPath(shape)) for (const point of [...lineOf(shape), [shape.width ?? 0]]) this.add(point);
    else if (isCells(shape)) {
      const { layout, x, z, width, length } = gridOf(shape);
      this.add([...shape.cells, layout, x, z, width, length]);
    } else if (isCircle(shape)) this.add([shape.x, shape.z, shape.radius]);
    else this.add([shape.x, shape.z, shape.width, shape.length]);
  }

  /** Each field is hashed after a tag of its own, so that two fields with the same value hash differently. */
  addRecord(record: ThingRecord): this {
    const { state, until, health, data, plant, lostAt, regrowth, footing, turn } = record;
    this.add([record.id]);
    if (state !== undefined) this.add([1, state, record.since ?? 0]);
    if (until !== undefined) this.add([2, until]);
    if (record.hasMoved === true) this.add([3]);
    if (health !== undefined) this.add([4, health]);
    if (data !== undefined) this.add([5, data]);
    if (plant !== undefined) this.add([6, plant.variant, ...plant.position, ...plant.rotation, plant.scale]);
    if (lostAt !== undefined) this.add([7, lostAt]);
    if (regrowth !== undefined) this.add([8, ...regrowth]);
    if (footing !== undefined) this.add([9, footing]);
    if (turn !== undefined) this.add([10, turn]);
    if (record.recovering !== undefined) this.add([11, ...record.recovering]);
    if (record.position !== undefined) this.add([12, ...record.position]);
    if (record.fellAt !== undefined) this.add([13, ...record.fellAt]);
    return this;
  }

  digits(): string {
    return hashDigits(this.hash);
  }
}
