// Generated: written by npm run build from ts-src/world/world.ts.
import type { Area } from "../core/shapes.js";
import type { BlockOptions, Json, Seedling } from "../world/index.js";

/** Asks for `harvest`. */
export interface HarvestRequest {
  /** Always `"harvest"`. */
  readonly type: "harvest";
  /** As `World.harvest` takes it. */
  readonly id: string;
}

/** Asks for `damage`. */
export interface DamageRequest {
  /** Always `"damage"`. */
  readonly type: "damage";
  /** As `World.damage` takes it. */
  readonly id: string;
  /** As `World.damage` takes it. */
  readonly amount: number;
}

/** Asks for `plant`. */
export interface PlantRequest extends Seedling {
  /** Always `"plant"`. */
  readonly type: "plant";
}

/** Asks for `block`. */
export interface BlockRequest extends BlockOptions {
  /** Always `"block"`. */
  readonly type: "block";
  /** As `World.block` takes it. */
  readonly id: string;
  /** As `World.block` takes it. */
  readonly area: Area;
}

/** Asks for `unblock`. */
export interface UnblockRequest {
  /** Always `"unblock"`. */
  readonly type: "unblock";
  /** As `World.unblock` takes it. */
  readonly id: string;
}

/** Asks for `setData`. */
export interface SetDataRequest {
  /** Always `"setData"`. */
  readonly type: "setData";
  /** As `World.setData` takes it. */
  readonly id: string;
  /** As `World.setData` takes it. */
  readonly data?: Json;
}

/** Asks for `remove`. */
export interface RemoveRequest {
  /** Always `"remove"`. */
  readonly type: "remove";
  /** As `World.remove` takes it. */
  readonly id: string;
}

/** A change that a client asks for. Each has the name and the arguments of a method of `World`. */
export type WorldRequest =
  | HarvestRequest
  | DamageRequest
  | PlantRequest
  | BlockRequest
  | UnblockRequest
  | SetDataRequest
  | RemoveRequest;
