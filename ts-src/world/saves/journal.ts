// What has happened to a world since its last save, in entries that a server stores one after another.
import { Fields } from "../../core/fields.js";
import { LIMITS } from "../../core/limits.js";
import { listOf, readSeconds } from "../../core/values.js";
import { readChange, readParcels } from "../changes/read-change.js";
import type { WorldChange } from "../changes/record.js";
import { coverageOf } from "../changes/record.js";
import { clearReplacedPlant, storeBlocker, storeSeason } from "../state/commit.js";
import type { StateOwner } from "../state/state-owner.js";
import { addKeptSources, checkParcel, packSeen, storeParcel } from "../state/store-land.js";
import type { WorldState } from "../state/world-state.js";
import { loadRecord } from "./save-reader.js";

export interface JournalEntry {
  /** The world's clock. */
  readonly time: number;
  /** In order. None has land of its own. */
  readonly changes: readonly WorldChange[];
  /** The chunks that were seen or reshaped, as they stand after the changes. */
  readonly land: readonly string[];
}

/** Collects a world's changes and its newly seen land. It starts again when a save replaces the world's state. */
export class Recorder {
  private changes: WorldChange[] = [];
  private readonly stopObserving: (this: void) => void;

  constructor(private readonly owner: StateOwner) {
    const begin = (): void => {
      this.changes = [];
      owner.state.land.written = new Map();
    };
    begin();
    this.stopObserving = owner.observers.add({
      onChange: (change) =>
        this.changes.push(change.type === "things" ? { ...change, land: undefined } : change),
      onRestored: () => begin(),
    });
  }

  isEmpty(): boolean {
    return this.changes.length === 0 && this.owner.state.land.written?.size === 0;
  }

  /** All that has happened since the last call. */
  take(): JournalEntry {
    const { changes } = this;
    const { state } = this.owner;
    const land = [...(state.land.written ?? [])].flatMap(([tract, chunks]) =>
      packSeen(state, tract, [...chunks.values()]),
    );
    state.land.written?.clear();
    this.changes = [];
    return { time: state.clock.time, changes, land };
  }

  stop(): void {
    this.stopObserving();
    this.owner.state.land.written = undefined;
  }
}

export function readJournalEntry(value: unknown, field: string): JournalEntry {
  const fields = new Fields(value, field, ["time", "changes", "land"]);
  const land = fields.required("land", readParcels);
  for (const parcel of land) checkParcel(parcel, `${field}.land`);
  return {
    time: fields.required("time", readSeconds),
    changes: fields.required("changes", listOf(readChange, 0, LIMITS.changes)),
    land,
  };
}

/** Stores entries in a state that has just read its save. As for a save, today's rules decide the deadlines. */
export function replay(state: WorldState, journal: readonly JournalEntry[]): void {
  for (const { changes, land } of journal) {
    // Land counts its waves from its layer's last switch, and a record is found through its land.
    for (const change of changes) if (change.type === "layer") storeSeason(state, change);
    for (const parcel of land) storeParcel(state, parcel);
    if (land.length > 0) addKeptSources(state);
    for (const change of changes) {
      if (change.type === "blocker")
        storeBlocker(
          state,
          change.id,
          change.area === undefined ? undefined : coverageOf(change.area, change),
        );
      for (const record of change.type === "things" ? change.records : []) {
        clearReplacedPlant(state, record, "restored");
        state.lifecycle.givenHolds.delete(record.id);
        loadRecord(state, record);
      }
    }
  }
}
