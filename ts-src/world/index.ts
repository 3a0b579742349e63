// All that code outside this folder may import. The state itself is not here: it is reached only through `World`,
// and through a world's `host`, `feed` and `mirror`.
export * from "./actions/arguments.js";
export { Checksum } from "./changes/checksum.js";
export type { Json } from "./changes/data.js";
export { dataOf, readDataText } from "./changes/data.js";
export { readChange, readOwner } from "./changes/read-change.js";
export type {
  BlockerChange,
  Coverage,
  LayerChange,
  ThingRecord,
  ThingsChange,
  WorldChange,
} from "./changes/record.js";
export { CHANGE_CAUSES } from "./changes/record.js";
export type { RegenerateOptions } from "./actions/regenerate.js";
export { CHUNK_ROWS } from "./chunks/chunk-store.js";
export type { Cause, Plant, ThingView } from "./chunks/thing.js";
export { CAUSES } from "./chunks/thing.js";
export type { ChunkAddress } from "./life/observer.js";
export { packCoverage, packSeason, unpackCoverage, unpackSeason } from "./packing/packed-changes.js";
export { RecordReader, RecordWriter } from "./packing/packed-records.js";
export { PackedReader, PackedWriter, PackingError } from "./packing/packed-text.js";
export type { Plan } from "./plans/plan.js";
export type { Migration } from "./plans/plan-context.js";
export type { Inspection } from "./inspect.js";
export type { LayerUpdate, UpdatedThing, UpdatePreview } from "./update-job.js";
export { UpdateJob } from "./update-job.js";
export type { FindOptions, NearestOptions, QueryOptions, ThingTest } from "./queries.js";
export type { PinnedChunk, SourceSize, WorldFeed } from "./replication/feed.js";
export type { Upstream, Viewpoints, WorldMirror } from "./replication/mirror.js";
export { packPlan } from "./replication/packed-plan.js";
export type { WorldLayerReport, WorldReport } from "./report.js";
export type { JournalEntry, Recorder } from "./saves/journal.js";
export { readJournalEntry } from "./saves/journal.js";
export { isPacked } from "./saves/packed-save.js";
export type { RestoreOptions } from "./saves/restore-job.js";
export { RestoreJob } from "./saves/restore-job.js";
export { SaveJob } from "./saves/save-job.js";
export type { SavedBlocker, SavedHold, Snapshot } from "./saves/snapshot.js";
export type { Blueprint } from "./sources/blueprint.js";
export type { Orphan } from "./sources/orphan-store.js";
export type { UpdateEvent, WorldEvent } from "./state/announcer.js";
export type { Blocker } from "./life/named-blockers.js";
export type { AnimalBody } from "./sources/source.js";
export type { PlantingCheck, PlantingSpot } from "./can-plant.js";
export type { World } from "./world-api.js";
export { checkWorld, CoreWorld, coreOf, createWorld } from "./world.js";
