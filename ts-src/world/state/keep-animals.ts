// Records where a world's animals stand, before anything that would otherwise go by their slots.

import { LIMITS } from "../../core/limits.js";
import type { Vector3 } from "../../core/values.js";
import type { ThingRecord } from "../changes/record.js";
import { amended } from "../changes/record.js";
import type { Chunk } from "../chunks/chunk.js";
import { positionAt } from "../plans/footing.js";
import { commitRecords } from "./commit.js";
import type { WorldState } from "./world-state.js";

/** Positions are kept to the millimetre, which packs in fewer digits. */
const STEPS_TO_A_METRE = 1000;
/** Metres that an animal has to move for a new record. */
const LEAST_MOVE = 0.01;

/** A body's position as a record holds it. Undefined for one that has left the map, such as by falling through it. */
export function recordedPosition(position: Vector3 | undefined): Vector3 | undefined {
  if (position?.every((part) => Math.abs(part) <= LIMITS.coordinate) !== true) return undefined;
  const [x, y, z] = position.map((part) => Math.floor(part * STEPS_TO_A_METRE + 0.5) / STEPS_TO_A_METRE);
  return [x, y, z];
}

/** Does it for one chunk, or else for all. A client's world leaves it to the server. */
export function keepAnimals(state: WorldState, only?: Chunk): void {
  const sources = (only === undefined ? state.sources : [only.source]).filter(
    ({ bodies }) => bodies.size > 0,
  );
  if (sources.length === 0 || state.streamer.gate !== undefined) return;
  state.observers.locateBodies();
  const records: ThingRecord[] = [];
  for (const source of sources) {
    source.bodies.forEach(({ chunk, key, body }) => {
      const position = only === undefined || chunk === only.key ? recordedPosition(body.position) : undefined;
      if (position === undefined) return;
      const record = source.changes.get(chunk, key) ?? { id: body.id };
      const home = state.chunks.of(source).get(chunk);
      const thing = home?.loadedThing(key);
      const known = record.position ?? (thing === undefined ? undefined : positionAt(thing.table, thing.row));
      if (known?.every((part, axis) => Math.abs(part - position[axis]) < LEAST_MOVE) !== true)
        records.push(amended(record, [], { position }));
    });
  }
  commitRecords(state, "roamed", records);
}
