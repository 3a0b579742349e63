import { badValue } from "../../core/input-error.js";
import { LIMITS } from "../../core/limits.js";
import type { Quaternion, Vector3 } from "../../core/values.js";
import * as read from "../../core/values.js";
import { checkEdit } from "./edits.generated.js";
import { parseSlotId } from "./slot-id.js";

/** Moves, turns or scales a point. Its children move and turn with it. The values are absolute, and a part left out stays as scattered. */
export interface TransformEdit {
  /** The placement's id. @format id */
  readonly id: string;
  /** Which kind of edit this is. */
  readonly kind: "transform";
  /** Where it stands, in world space. @default as scattered */
  readonly position?: Vector3;
  /** Its rotation in world space, as a quaternion of length 1. @default as scattered */
  readonly rotation?: Quaternion;
  /**
   * The same on every axis.
   * @range 0.0001 to 10,000 @default as scattered @start 1
   */
  readonly scale?: number;
}

/** Removes a point, with its children. No other takes its place. */
export interface DeleteEdit {
  /** The placement's id. @format id */
  readonly id: string;
  /** Which kind of edit this is. */
  readonly kind: "delete";
}

/** Adds a point that no rule applies to. Its children stand around it by their own rules. */
export interface AddEdit {
  /** Any text that no other placement has as its id. @format id */
  readonly id: string;
  /** Which kind of edit this is. */
  readonly kind: "add";
  /** The name of the layer that it joins. @names layer */
  readonly layer: string;
  /** The variant's name. @default the layer's first */
  readonly variant?: string;
  /** Where it stands, in world space. */
  readonly position: Vector3;
  /** Its rotation in world space, as a quaternion of length 1. @default upright */
  readonly rotation?: Quaternion;
  /**
   * The same on every axis.
   * @range 0.0001 to 10,000 @default its own size
   */
  readonly scale?: number;
}

/** A correction by hand to one point. It applies last, and survives a rebake. */
export type Edit = TransformEdit | DeleteEdit | AddEdit;

/** An edit that had nothing to apply to. It stays in the recipe, and applies again if its point returns. */
export interface OrphanedEdit {
  /** The edit's id. */
  readonly id: string;
  /** What has gone. `"newGeneration"` means that the layer's seed, spacing or sampler has changed. */
  readonly cause: "layerGone" | "variantGone" | "newGeneration" | "pointGone";
  /** The cause, as a sentence. */
  readonly message: string;
}

export const readId = read.textUpTo(LIMITS.nameLength + 40);

/** What the edits' own readers cannot see: an id that is taken. */
export function checkEditIds(edits: readonly Edit[], field: string): void {
  const firstById = new Map<string, number>();
  edits.forEach(({ kind, id }, index) => {
    if (kind === "add" && parseSlotId(id) !== undefined)
      throw badValue(`${field}[${index}].id`, id, "That is a slot's id. Use a name of your own.");
    const first = firstById.get(id);
    if (first !== undefined) {
      throw badValue(`${field}[${index}].id`, id, `${field}[${first}] has it too. Merge the two edits.`);
    }
    firstById.set(id, index);
  });
}

export function readEdits(value: unknown, field: string): Edit[] {
  const edits = read.listOf(checkEdit, 0, LIMITS.edits)(value, field);
  checkEditIds(edits, field);
  return edits;
}
