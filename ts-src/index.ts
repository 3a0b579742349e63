export type { NumberBuffer } from "#platform";
export type { CellLayout } from "./core/cell-grid.js";
export type { Listener } from "./core/emitter.js";
export type { Ground, RayQuery, SpaceQuery } from "./core/ground.js";
export { AIMED_RAY_STRIDE, BOX_STRIDE, HIT_STRIDE, NO_SURFACE, RAY_STRIDE } from "./core/ground.js";
export { InputError } from "./core/input-error.js";
export type { Job, JobState } from "./core/job.js";
export { LIMITS } from "./core/limits.js";
export type { Names, NamesOf } from "./core/names.js";
export type { Area, Cells, Circle, Path, Polygon, Rectangle, Shape } from "./core/shapes.js";
export type { AtPoint, Point, Quaternion, Range, Vector3 } from "./core/values.js";
export type { SpotOrPoint } from "./scatter/sites/spot.js";
export type { GivenPoint, StandingPoint } from "./scatter/slots/point-slots.js";
export type { Up } from "./core/frame.js";
export type { SpaceOptions } from "./wander/media/ground-space.js";
export type { Recipes } from "./recipes.js";
export { defineScatter, defineWorld, readRecipe } from "./recipes.js";

export { checkWorld, createWorld } from "./world/index.js";
export type {
  BlockerChange,
  BlockOptions,
  Coverage,
  PlantingCheck,
  PlantingSpot,
  QueryOptions,
  Cause,
  FindOptions,
  Inspection,
  Json,
  LayerUpdate,
  Migration,
  RegenerateOptions,
  UpdatedThing,
  UpdateEvent,
  UpdatePreview,
  WorldLayerReport,
  LayerChange,
  NearestOptions,
  Orphan,
  Plant,
  RestoreJob,
  RestoreOptions,
  SavedBlocker,
  SavedHold,
  SaveJob,
  Seedling,
  Snapshot,
  ThingRecord,
  ThingsChange,
  World,
  WorldChange,
  WorldEvent,
  WorldReport,
} from "./world/index.js";
export type {
  Bake,
  ChunkGrid,
  PlantLayer,
  SquareChunk,
  WorldOptions,
  WorldRecipe,
} from "./planting/recipe.js";

export type { ClientEvent, ClientRequest, ClientStatus, WorldClient } from "./sharing/client.js";
export { joinWorld } from "./sharing/client.js";
export type { Send } from "./sharing/line.js";
export type { Answer, Refusal } from "./sharing/answers.js";
export type * from "./sharing/request-types.generated.js";
export type { Peer, ShareOptions } from "./sharing/share-options.js";
export type { ServerEvent, WorldServer } from "./sharing/server.js";
export { shareWorld } from "./sharing/server.js";
export type { DungeonFrame, RoomArea, RoomAreaOptions } from "./rooms/areas.js";
export { corridorArea, floorArea, roomArea, roomAt } from "./rooms/areas.js";
export { checkDungeon } from "./rooms/check-dungeon.js";
export type { Climb, Corridor, Door, Dungeon, Key, Room, RoomsReport } from "./rooms/dungeon/dungeon.js";
export type { Fitting, Furnishing, FurnishOptions, RoomModel, Spot } from "./rooms/furnish.js";
export { furnishDungeon } from "./rooms/furnish.js";
export type { RoomQuery } from "./rooms/find-rooms.js";
export { findRooms } from "./rooms/find-rooms.js";
export { exitTile, generateFloors } from "./rooms/floors.js";
export type { GraphLink, GraphRoom, LevelGraph } from "./rooms/recipe/level-graph.js";
export { revealSecret } from "./rooms/secrets.js";
export type {
  GivenRoom,
  Gravity,
  NamedTile,
  RoomDesign,
  DungeonRecipe,
  TileRect,
} from "./rooms/recipe/recipe.js";
export type { RoomsJob } from "./rooms/rooms-job.js";
export { generateRooms, startRooms } from "./rooms/rooms-job.js";
export type { Bodies } from "./rooms/separation/bodies.js";

export type { BiomeShare } from "./scatter/biome-map.js";
export { checkScatter } from "./scatter/check-scatter.js";
export type { AddEdit, DeleteEdit, Edit, OrphanedEdit, TransformEdit } from "./scatter/placements/edits.js";
export type { Explanation } from "./scatter/explain/explain.js";
export type { Placement, Pose } from "./scatter/placements/placement-table.js";
export type { Along, Arrangement, ChildLayer, LeafLayer } from "./scatter/places/arrangement.js";
export type { ScatterLayer, ScatterRecipe } from "./scatter/recipe.js";
export type { LayerReport, ScatterReport, Shortfall } from "./scatter/report.js";
export type {
  Avoidance,
  Clumps,
  FilterOptions,
  GroundOptions,
  LayerRules,
  SiteFilter,
  Stage,
  Variant,
} from "./scatter/rules/layer-rules.js";
export type { Site, WeightFunction } from "./scatter/weights/common/site.js";
export type { ScatterJob, ScatterResult } from "./scatter/scatter-job.js";
export { scatter, startScatter } from "./scatter/scatter-job.js";
export type { Rejection, RejectionCounts } from "./scatter/sites/rejection.js";
export type { Sampler } from "./scatter/slots/lattice.js";
export type { Curve } from "./scatter/weights/common/curve.js";
export type { Biome, Landscape } from "./scatter/weights/landscape.js";
export type { ImageMask, MaskChannel, MaskPixels, MaskRow } from "./scatter/weights/common/masks.js";
export type { WeightReading } from "./scatter/weights/weigher.js";
export type * from "./scatter/weights/weight.js";

export type { WanderCause, WanderState } from "./wander/agents/states.js";
export type { Track } from "./wander/check-tracks.js";
export { checkTracks } from "./wander/check-tracks.js";
export type { Crowd, Herd, HerdOptions } from "./wander/herd.js";
export { createHerd } from "./wander/herd.js";
export type { Movers, Navigation, Obstacles, Space } from "./wander/agents/ports.js";
export type {
  AgentOptions,
  Candidate,
  HerdRecipe,
  TargetScore,
  WanderOptions,
} from "./wander/agents/recipe.js";
export type { Grounds } from "./wander/agents/routes.js";
export type { Shape2D } from "./wander/agents/shape-2d.js";
export type { Walker } from "./wander/walkers.js";
export type { FleeOptions, FollowOptions, GoToOptions, Whereabouts } from "./wander/errands/orders.js";
export type { Mark } from "./wander/agents/errand.js";
export type { HerdSave, SavedAgent } from "./wander/herd-save.js";
export type { AgentStatus, Signal, WanderPorts } from "./wander/agents/status.js";
export type { Wildlife } from "./wildlife/wildlife.js";
export { createWildlife } from "./wildlife/wildlife.js";
export type { WanderSystem } from "./wander/wander-system.js";
export { createWanderSystem } from "./wander/wander-system.js";

export { VERSION } from "./core/version.js";
