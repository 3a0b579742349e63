// What an operation or a command may take and return, besides `boolean`, `Int`, `number` and `string`:
// - `cs.Name`: a hand-written C# class, as JSON. This file gives each its C# name.
// - an interface of plain fields that is declared beside the operation. Its C# class is generated.
// - a list of any of these.
// - `Ref<"Transform">`: a Unity object. It may be optional, or come in a list or by name.
// - `Given<"Transform">`: the same, on its way from the script. `Given<"object">` is not checked, so it may be a `Vector3`.
// - for operations only, a script class. C# holds it as a `ScriptHandle`.
import type { BiomeShare } from "../../scatter/biome-map.js";
import type { Explanation } from "../../scatter/explain/explain.js";
import type { UnityClass } from "./unity-types.js";
import type { Vector3Value } from "./unity-values.js";
import type { LayerUpdate } from "../../world/index.js";
import type { Dungeon as CoreDungeon, Corridor, Door, Key, Room } from "../../rooms/dungeon/dungeon.js";

export type { BiomeShare, Explanation, LayerUpdate };
export type {
  GroundSettingsValue as GroundSettings,
  LevelGraphValue as LevelGraph,
  RoomTemplateValue as RoomTemplate,
  WanderSettingsValue as WanderSettings,
} from "./converters.generated.js";
export type { DungeonSettings } from "./dungeon-settings.js";
export type { BlockOptionsValue as BlockOptions, SeedlingValue as Seedling } from "./argument-values.js";
export type { RequestValue as WorldRequest } from "./request-values.generated.js";
export type { HandEdit, SpawnerSettings } from "./spawner-settings.js";
export type {
  QuaternionValue as Quaternion,
  ShapeValue as Shape,
  Vector2Value as Vector2,
  Vector3Value as Vector3,
} from "./unity-values.js";
export type { AgentRequest } from "./wander-settings.js";
export type { WorldValue as WorldRecipe } from "./world-settings.js";

/** A Unity object of the C# type that `Type` names. */
export type Ref<Type extends string> = UnityClass<
  Type extends "GameObject" | "Transform" ? Type : Type extends "UnityEngine.Object" ? "Object" : "Component"
>;

/** What a script gives to C#, which looks for a `Type` on it. */
export type Given<Type extends string> = Type extends string ? object : never;

/** Unity objects, by name. */
export type Named<T> = Readonly<Record<string, T>>;

export interface NamedNumber {
  readonly name: string;
  readonly value: number;
}

export interface NamedText {
  readonly name: string;
  readonly value: string;
}

/** A time is -1, and the blocker empty, where there is none. */
export interface Inspection {
  readonly state: string;
  readonly since: number;
  readonly until: number;
  readonly blocker: string;
  readonly message: string;
}

/** The reason is empty where it is allowed. */
export interface PlantingCheck {
  readonly isAllowed: boolean;
  readonly reason: string;
  readonly message: string;
}

export interface LayerLand {
  readonly name: string;
  readonly seenChunks: number;
  readonly seenThings: number;
  readonly olderChunks: number;
  readonly olderArea: number;
}

export interface UpdatePreview {
  readonly layers: readonly LayerUpdate[];
  readonly warnings: readonly string[];
  readonly staying: readonly Vector3Value[];
  readonly going: readonly Vector3Value[];
  readonly coming: readonly Vector3Value[];
}

/** What one layer's rows have in common. */
export interface BakedLayer {
  readonly name: string;
  /** What starts the ids of a layer that was renamed. Empty for any other. */
  readonly formerName: string;
  readonly generation: string;
  readonly count: number;
  readonly variants: readonly string[];
  readonly addedIds: readonly string[];
  /** Empty but for a layer of children. */
  readonly parent: string;
  readonly parentGeneration: string;
}

/** Without its rows, which follow in blocks. */
export interface BakedPlacements {
  readonly layers: readonly BakedLayer[];
  readonly warnings: readonly string[];
  readonly report: string;
}

/** C# has no absent fields: no template is an empty text, and no key is -1. A scene saved without a field reads as 0. */
export interface Dungeon extends Required<
  Omit<CoreDungeon, "version" | "rooms" | "doors" | "corridors" | "keys" | "gravity">
> {
  readonly hasGravity: boolean;
  readonly jump: number;
  readonly rooms: readonly (Required<Room> & { readonly hasWalls: boolean })[];
  readonly doors: readonly (Omit<Door, "lock" | "secret"> & {
    readonly key: number;
    readonly isSecret: boolean;
    readonly corridor: number;
  })[];
  readonly corridors: readonly (Required<Omit<Corridor, "lock">> & {
    readonly isLocked: boolean;
    readonly key: number;
  })[];
  readonly keys: readonly Required<Key>[];
}
