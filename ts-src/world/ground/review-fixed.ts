import { NumberMap } from "#platform";
import type { Bounds } from "../../core/bounds.js";
import type { Figure } from "../../core/figures.js";
import { distanceTo } from "../../core/bounds.js";
import type { Vector3 } from "../../core/values.js";
import { isTurned } from "../../scatter/rules/rules.js";
import type { PlantedSource } from "../sources/planted-source.js";
import { hasHeights } from "../sources/source.js";
import { commitRecords } from "../state/commit.js";
import type { ThingRecord } from "../changes/record.js";
import { amended } from "../changes/record.js";
import type { Chunk } from "../chunks/chunk.js";
import type { FixedSource } from "../sources/fixed-source.js";
import type { WorldState } from "../state/world-state.js";
import { findFootings, findHeld, knownFooting, positionAt } from "../plans/footing.js";
import { NO_SEEN_ROWS } from "../land/seen-chunk.js";
import { asLost, asRegrowing } from "./records.js";

/** Less than this is the rounding of a stored height, in metres. */
const NOISE = 0.04;

interface Row {
  readonly key: number;
  readonly record: ThingRecord;
  /** The thing's footing, or its own position if the footing is unknown. */
  readonly point: Vector3;
}

/**
 * A baked thing or a player's plant cannot follow the ground, so it goes when the ground moves. A player's plant goes
 * for good, and a baked thing until the ground is back.
 */
export function reviewFixedRows(state: WorldState, source: FixedSource, area: Figure): void {
  for (const key of source.fixed.count > 0 ? source.layout.keysTouching(area.bounds) : []) {
    const rows = source.fixedRowsIn(key).filter((row) => {
      const point = positionAt(source.fixed, row);
      const [x, , z] = source.frame.mapped(point);
      return area.contains(x, z, source.liftOf(point)) && state.chunks.readiness.isReadyAt(x, z);
    });
    if (rows.length > 0) reviewRows(state, source, key, rows);
  }
}

/** Records the footing of each player's plant that was planted in a box while its ground was away. */
export function noteFootings(state: WorldState, source: PlantedSource, box: Bounds): void {
  const { layer, changes, fixed } = source;
  const unknown = (hasHeights(layer) ? source.layout.keysTouching(box) : [])
    .flatMap((key) =>
      source.fixedRowsIn(key).map((row) => ({ row, record: changes.get(key, fixed.keyAt(row)) })),
    )
    .filter(({ row, record }) => {
      const [x, , z] = source.frame.mapped(positionAt(fixed, row));
      return (
        record?.footing === undefined && distanceTo(box, x, z) === 0 && state.chunks.readiness.isReadyAt(x, z)
      );
    });
  const footings = findFootings(
    layer,
    unknown.map(({ row }) => positionAt(fixed, row)),
  );
  const records = unknown.flatMap(({ record }, index) => {
    const footing = footings.get(index);
    return record === undefined || footing === undefined ? [] : [amended(record, [], { footing })];
  });
  commitRecords(state, "ground", records);
}

function reviewRows(state: WorldState, source: FixedSource, chunkKey: number, rows: readonly number[]): void {
  const { layer, fixed } = source;
  const chunk = state.chunks.of(source).get(chunkKey);
  const plan = chunk?.plan;
  const seenFootings = seenFootingsOf(source, chunkKey);
  const known: Row[] = [];
  const unknown: Row[] = [];
  for (const row of rows) {
    const key = fixed.keyAt(row);
    const record = source.changes.get(chunkKey, key) ?? { id: fixed.idAt(row) };
    const [x, y, z] = positionAt(fixed, row);
    const footing = knownFooting(source, row, record) ?? seenFootings.get(key);
    (footing === undefined ? unknown : known).push({ key, record, point: [x, footing ?? y, z] });
  }
  const heights = findHeld(
    layer,
    known.map(({ point }) => point),
  );
  const footings = findFootings(
    layer,
    unknown.map(({ point }) => point),
  );

  const records: ThingRecord[] = [];
  const settle = (key: number, record: ThingRecord, isHeld: boolean): void => {
    const wasHeld = plan === undefined ? record.lostAt === undefined : plan.absenceOf(key) === undefined;
    if (isHeld === wasHeld) return;
    if (chunk !== undefined) setHeld(state, chunk, key, isHeld);
    if (isHeld) records.push(asRegrowing(state, record, layer.rules));
    else records.push(record.plant === undefined ? asLost(state, record, layer.rules) : { id: record.id });
  };
  known.forEach(({ key, record, point }, index) => {
    const height = heights.get(index);
    const hasMoved = Math.abs((height ?? Infinity) - point[1]) > NOISE;
    // The next change is measured from the same ground, so that many small ones add up.
    const noted =
      hasMoved && record.footing === undefined ? amended(record, [], { footing: point[1] }) : record;
    const count = records.length;
    settle(key, noted, height !== undefined);
    if (records.length === count && noted !== record) records.push(noted);
  });
  unknown.forEach(({ key, record }, index) => {
    const footing = footings.get(index);
    if (footing !== undefined) source.footings.set(key, footing);
    // A thing that was placed by hand may never have had ground under it. An embedded one had.
    if (footing !== undefined || !source.isPlacedByHand(source.fixedRowOf(key) ?? 0))
      settle(key, record, footing !== undefined);
  });
  commitRecords(state, "ground", records);
}

/** The heights that a chunk of embedded things was seen at, by key. */
function seenFootingsOf(source: FixedSource, chunk: number): NumberMap<number> {
  const footings = new NumberMap<number>();
  const seen = source.layer.rules.embed && !isTurned(source.layer.rules) ? source.seenAt(chunk) : undefined;
  const { keys, heights } = seen === undefined ? NO_SEEN_ROWS : source.tract.rowsOf(seen);
  keys.forEach((key, row) => {
    if (!source.isPlacedByHand(source.fixedRowOf(key) ?? 0)) footings.set(key, heights[row]);
  });
  return footings;
}

function setHeld({ lifecycle }: WorldState, chunk: Chunk, key: number, isHeld: boolean): void {
  const thing = chunk.loadedThing(key);
  chunk.plan?.setAbsence(key, isHeld ? undefined : "lost");
  if (thing === undefined) return;
  lifecycle.catchUp(thing);
  thing.hasGround = isHeld;
}
