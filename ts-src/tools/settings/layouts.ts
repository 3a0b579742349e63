// Where the Inspector's classes differ from the recipes' interfaces. A new setting needs no entry here.
import type { InspectorField } from "./inspector-field.js";

/** How one setting differs. Serialized names and enum numbers are stored in users' assets, so they never change. */
export interface FieldLayout {
  readonly name?: string;
  readonly csType?: string;
  /** The enum's name, and then its members. */
  readonly enum?: readonly string[];
  readonly tooltip?: string;
  /** In place of those that draw it. */
  readonly attributes?: readonly string[];
  /** It has no tick box, and the recipe always gets its value. */
  readonly isAlwaysGiven?: true;
  /** A flag that is stored as its opposite, so that it starts as zero in an asset that lacks it. */
  readonly isNegated?: true;
  readonly only?: { readonly sibling: string; readonly choices: readonly string[] };
  /** The Inspector has it somewhere else, or not at all. */
  readonly isLeftOut?: true;
}

export interface Layout {
  readonly name?: string;
  /** Under `Runtime`. A class with hand-written methods has its fields in a file of their own. */
  readonly file?: string;
  /** "byHand" writes the converters and no class. "inlined" puts its fields in each class that extends it. */
  readonly kind?: "struct" | "base" | "byHand" | "inlined";
  /** Classes that extend it hold it in a field, in place of deriving from it. */
  readonly heldAs?: { readonly name: string; readonly before: string };
  readonly fields?: Readonly<Record<string, FieldLayout>>;
  /** Fields that no one setting gives. */
  readonly extra?: readonly (InspectorField & { readonly before?: string })[];
}

const LEFT_OUT = { isLeftOut: true } as const;

const HAS_DEFAULTS: InspectorField = {
  name: "hasDefaults",
  csType: "bool",
  initial: "true",
  remark: "False in an element that the Inspector has just added, which starts as all zeros.",
  attributes: ["SerializeField, HideInInspector", "MovesNoPlacement"],
  isInternal: true,
  valueType: "boolean",
  toInspector: "true",
};

function prefab(before: string, tooltip: string, ...place: string[]): InspectorField & { before: string } {
  return {
    name: "prefab",
    csType: "GameObject",
    tooltip,
    attributes: [...place, "MovesNoPlacement"],
    before,
  };
}

function namedByPrefab(users: string): FieldLayout {
  return { tooltip: `What ${users} call it. Leave it empty to use the prefab's name.` };
}

function extent(axis: string): InspectorField {
  return {
    name: `extent${axis.toUpperCase()}`,
    csType: "FloatRange",
    initial: "new FloatRange(-15, 15)",
    tooltip: `How far a chunk reaches from a child transform along the world's ${axis}, in metres.`,
    attributes: ['Group("Chunks")', 'Needs("hasChunkMarkers")'],
  };
}

/** By the name of the interface. */
export const LAYOUTS: Readonly<Record<string, Layout | undefined>> = {
  GroundOptions: {
    name: "GroundSettings",
    heldAs: { name: "ground", before: "layers" },
    fields: {
      flat: {
        name: "mode",
        enum: ["GroundMode", "Raycast", "FlatXZ", "FlatXY"],
        tooltip:
          "Raycast finds the scene's colliders. The flat modes need no ground. In Flat XY, a layer on all surfaces follows 2D colliders.",
      },
    },
  },
  Up: { name: "UpSettings", kind: "struct", file: "Settings/RuleParts.Fields" },
  Variant: {
    file: "Settings/Variant.Fields",
    fields: { name: namedByPrefab("recipes and placement files") },
    extra: [prefab("weight", "What is instantiated.", "Main(1)"), HAS_DEFAULTS],
  },
  Clumps: { kind: "struct", file: "Settings/RuleParts.Fields", fields: { shape: { enum: ["ClumpShape"] } } },
  Avoidance: { kind: "struct", file: "Settings/RuleParts.Fields" },
  Stage: {
    kind: "struct",
    file: "Settings/RuleParts.Fields",
    fields: { name: namedByPrefab("recipes and events") },
    extra: [prefab("from", "What stands there during this stage.")],
  },
  LayerRules: {
    kind: "base",
    file: "Settings/LayerRules.Fields",
    fields: {
      variants: { isAlwaysGiven: true },
      sampler: { enum: ["Sampler"] },
      surface: { enum: ["Surface"] },
      minSlope: LEFT_OUT,
      maxSlope: LEFT_OUT,
      filter: { tooltip: "The name of a filter that your own script has registered." },
      respawnIn: { enum: ["RespawnPlace", "InPlace", "ElsewhereInChunk"] },
    },
    extra: [
      {
        name: "slope",
        before: "minHeight",
        csType: "FloatRange",
        initial: "new FloatRange(0, 180)",
        tooltip: "Degrees from level: 0 on a floor, 90 on a wall and 180 on a ceiling.",
        attributes: ["Main(7)", 'Needs("hasGround")'],
        valueType: "values.RangeValue",
        toRecipe: "minSlope: typedDecimal(value.slope.min), maxSlope: typedDecimal(value.slope.max)",
        toInspector: "{ min: checked.minSlope, max: checked.maxSlope }",
      },
      {
        name: "drawInstanced",
        csType: "bool",
        tooltip:
          "Draws the prefabs' meshes with GPU instancing in place of GameObjects. For forests and grass.",
        attributes: ['Group("Instances")', "MovesNoPlacement"],
      },
      ...[
        [
          "realDistance",
          "Metres from a viewer or a player within which an instanced thing is its GameObject. 0: 30 if its prefab has a collider, and otherwise never. -1: never.",
        ],
        [
          "drawDistance",
          "Metres from the camera beyond which an instanced thing is not drawn. 0: only its LODGroup culls it.",
        ],
        [
          "shadowDistance",
          "Metres from the camera beyond which an instanced thing casts no shadow. 0: no limit.",
        ],
      ].map(([name, tooltip]) => ({
        name,
        csType: "float",
        tooltip,
        attributes: [
          'Needs("drawInstanced")',
          name === "realDistance" ? "Min(-1)" : "Min(0)",
          "MovesNoPlacement",
        ],
      })),
      {
        name: "prewarm",
        csType: "int",
        tooltip: "How many instances of each prefab to make at the start, so that none is made during play.",
        attributes: ["Min(0)", "MovesNoPlacement"],
      },
      HAS_DEFAULTS,
    ],
  },
  Weight: {
    name: "LayerWeight",
    fields: { by: { enum: ["WeightSource"] }, curve: { attributes: ["Curve"] } },
  },
  Rectangle: { kind: "inlined" },
  ImageMask: {
    file: "Settings/ImageMask.Fields",
    fields: {
      values: LEFT_OUT,
      file: LEFT_OUT,
      channel: LEFT_OUT,
      bytes: { isAlwaysGiven: true, attributes: ["HideInInspector"] },
      columns: { isAlwaysGiven: true, attributes: ["HideInInspector"] },
    },
  },
  Landscape: { kind: "inlined" },
  Arrangement: {
    kind: "inlined",
    fields: {
      remember: {
        name: "isDecoration",
        isNegated: true,
        tooltip:
          "It and its children always follow today's rules, and a save does not keep them as they were seen. For grass.",
      },
    },
  },
  LeafLayer: { kind: "base" },
  ScatterLayer: {
    name: "SpawnerLayer",
    file: "Scatter/SpawnerLayer",
    fields: {
      count: { isAlwaysGiven: true, only: { sibling: "amount", choices: ["count"] } },
      density: { isAlwaysGiven: true, only: { sibling: "amount", choices: ["density"] } },
    },
    extra: [
      {
        name: "amount",
        before: "count",
        csType: "Amount",
        enum: {
          name: "Amount",
          members: ["Count", "Density", "Fill"],
          choices: ["count", "density", "fill"],
        },
        tooltip: "An exact count, a density, or every valid slot.",
        attributes: ["Main(3)"],
        valueType: "number",
        toInspector: "checked.count !== undefined ? 0 : checked.density !== undefined ? 1 : 2",
      },
    ],
  },
  Edit: {
    name: "HandEdit",
    file: "Scatter/HandEdit",
    fields: {
      kind: { enum: ["EditKind"], tooltip: "Whether it changes a point, deletes one or adds one." },
      id: { tooltip: "The placement's id. An added point takes any text that no other has." },
      position: { tooltip: "World space. Unticked: as scattered. An added point always uses it." },
    },
  },
  ScatterRecipe: { name: "SpawnerSettings", file: "Scatter/SpawnerSettings.Fields" },
  PlantLayer: {
    name: "PlantRules",
    file: "Planting/PlantRules",
    fields: {
      chunks: LEFT_OUT,
      wander: {
        tooltip:
          "How its things wander around their slot. Each prefab gets a wanderer if it has none. Unticked: they stand still, unless they have a group.",
      },
      keepCount: { enum: ["KeepCount"] },
    },
    extra: [extent("x"), extent("z")],
  },
  // Its fields lie on the components, among those that only a scene has.
  WorldRecipe: { kind: "byHand", fields: { layers: LEFT_OUT } },
  NamedTile: { kind: "struct", file: "Rooms/DungeonSettings.Fields" },
  GraphRoom: { file: "Rooms/LevelGraph" },
  GraphLink: {
    file: "Rooms/LevelGraph",
    fields: {
      lock: { name: "lockedBy" },
      straight: { enum: ["LinkStraight"] },
      side: { enum: ["LinkSide", "Any", "West", "East", "South", "North"] },
    },
  },
  Gravity: { name: "DungeonGravity", file: "Rooms/DungeonSettings.Fields" },
  LevelGraph: { file: "Rooms/LevelGraph" },
  RoomDesign: {
    name: "RoomTemplate",
    file: "Rooms/DungeonSettings.Fields",
    fields: {
      name: namedByPrefab("recipes and listed rooms"),
      width: { isAlwaysGiven: true },
      height: { isAlwaysGiven: true },
      doors: { csType: "List<DoorPosition>" },
    },
    extra: [
      prefab(
        "width",
        "Placed at the floor's centre, in place of floor tiles. One unit of it is one tile.",
        "Main(2)",
      ),
      {
        name: "readsPrefab",
        before: "width",
        csType: "bool",
        tooltip:
          "Takes the tiles and the doors from the prefab's Tilemaps named Floor and Doors, and the markers from its Room Markers.",
        attributes: ["Main(2)", 'Needs("prefab")'],
      },
      HAS_DEFAULTS,
    ],
  },
  GivenRoom: {
    kind: "struct",
    file: "Rooms/DungeonSettings.Fields",
    fields: { width: { isAlwaysGiven: true }, height: { isAlwaysGiven: true } },
  },
  DungeonRecipe: {
    name: "DungeonSettings",
    file: "Rooms/DungeonSettings.Fields",
    fields: {
      count: { isAlwaysGiven: true },
      wideDoors: { enum: ["WideDoors"] },
      separation: { enum: ["Separation"] },
      start: { enum: ["StartRegion", "Disc", "Ellipse", "Strip", "SmallSquare"] },
    },
    extra: [
      {
        name: "graphAsset",
        before: "graph",
        csType: "LevelGraphAsset",
        tooltip: "A level graph that several generators can share. It takes the place of the one below.",
        attributes: ['Group("Level graph")'],
      },
    ],
  },
  WanderOptions: {
    kind: "inlined",
    fields: {
      home: LEFT_OUT,
      radius: LEFT_OUT,
      ground: { enum: ["WanderGround", "ByComponent", "Navigation", "Plane", "Air", "Ledge"] },
    },
  },
  AgentOptions: {
    name: "WanderSettings",
    file: "Wander/WanderSettings.Fields",
    fields: {
      score: { tooltip: "The name of a score for targets that your own script has registered." },
    },
  },
};
