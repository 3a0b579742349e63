/** The largest input that Wildseed takes. Anything past a limit is refused before work starts. */
export const LIMITS = {
  /** Metres from the origin, on any axis. Unity's floats are 8 mm apart there. */
  coordinate: 100_000,
  /** The least spacing, in metres. */
  leastSpacing: 0.01,
  /** The greatest spacing, radius or distance, in metres. */
  greatestSpacing: 10_000,
  /** The side of a layer's area, in spacings. */
  spacingsAcross: 65_536,
  /** Placements in one scatter. */
  placements: 5_000_000,
  /** Slots that one layer examines. A count that is still unmet then ends as a shortfall. */
  slotsExamined: 50_000_000,
  /** Slots that the layers of one scatter examine together. Each layer after that gets a 500th of it. */
  slotsExaminedInAll: 60_000_000,
  /** Rays that a layer on all surfaces casts in one scatter, or in one chunk. */
  surfaceRays: 10_000_000,
  /** A layer's own points. */
  points: 20_000,
  /** Layers in one recipe, with their children. */
  layers: 256,
  /** Variants in one layer. */
  variants: 256,
  /** Shapes in one area or one list of exclusions. */
  shapes: 20_000,
  /** Corners of one polygon. */
  polygonPoints: 4096,
  /** Points of one path. */
  pathPoints: 20_000,
  /** Rows, and columns, of one grid of cells. */
  cellsAcross: 4096,
  /** Weights in one list. */
  weights: 32,
  /** Points of one curve. */
  curvePoints: 256,
  /** Biomes in one recipe. */
  biomes: 64,
  /** Masks in one recipe. */
  masks: 64,
  /** Pixels along a mask's side. */
  maskAcross: 4096,
  /** Slots of a layer that is placed along lines. */
  slotsAlong: 200_000,
  /** Levels of children under a layer. */
  childLevels: 2,
  /** Children of one layer around one parent. */
  children: 64,
  /** Things in one place, at every level. */
  thingsInPlace: 1024,
  /** How many times its own height a thing is stretched to. */
  stretch: 16,
  /** Hand edits in one recipe. */
  edits: 200_000,
  /** Chunks of one layer: in its list, in its grid, or in sight of one viewer. */
  chunks: 65_536,
  /** Chunks of all layers together: in a recipe, and in a world's memory. */
  chunksInAll: 500_000,
  /** Plants that a world's loaded chunks have room for. */
  plantsLoaded: 2_000_000,
  /** Plants of one layer in one chunk. */
  capPerChunk: 100_000,
  /** The side of a chunk, in spacings. */
  spacingsAcrossChunk: 2048,
  /** Viewers, and players. */
  viewers: 1024,
  /** Changes, players' plants or blockers in one save. */
  changes: 2_000_000,
  /** Things in the land that one world keeps as seen. Land that is seen after that follows today's rules. */
  seenThings: 100_000_000,
  /** Chunks in that land, of all layers together. */
  seenChunks: 10_000_000,
  /** A thing's health, and one blow's damage. */
  health: 1e9,
  /** Characters in the JSON of one thing's data. */
  dataLength: 4096,
  /** Clients of one server. */
  peers: 1024,
  /** The greatest `maxMessageBytes`. */
  messageBytes: 1_048_576,
  /** Characters in the JSON of one request. */
  requestLength: 8192,
  /** One client's requests that wait at the server for their answers. A client holds back any more. */
  requests: 32,
  /** Plants that a trusted client follows, unless one view of its server's holds more. A chunk counts as 24 more. */
  plantsFollowed: 32_000,
  /** Characters in one client's blockers, plants and data. Each counts as 200, and a blocker or data as its JSON too. */
  storedByPeer: 500_000,
  /** Bad messages on one connection. The server then drops it. */
  badMessages: 20,
  /** Rooms in one dungeon. */
  rooms: 20_000,
  /** Rooms that physics separates, and rooms that a recipe lists. */
  physicsRooms: 1000,
  /** Tiles along a room's side, or of padding. */
  roomSide: 256,
  /** Tiles from the origin to a listed room. */
  roomPlace: 1000,
  /** Tiles that the rooms may cover, with their padding. */
  tiles: 4_000_000,
  /** Rooms in one level graph, with those that its links stand for. */
  graphRooms: 1000,
  /** Steps that a link may ask of its corridor. */
  linkLength: 256,
  /** Loops in one level graph. */
  graphLoops: 100,
  /** Tiles that a level graph's rooms may cover, with their padding. */
  graphTiles: 400_000,
  /** Floors in one call. */
  floors: 100,
  /** Agents in one wander system. */
  agents: 100_000,
  /** Seconds of game time, about 300 years. */
  seconds: 1e10,
  /** Characters in a name or id. */
  nameLength: 200,
  /** Lists and objects inside each other, in a file. */
  nesting: 32,
} as const;
