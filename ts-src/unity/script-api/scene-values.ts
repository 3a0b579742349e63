// Readers for the Unity values that a script passes.
import * as read from "../../core/values.js";
import type * as cs from "../settings/csharp-types.js";
import type { UnityObject } from "../settings/unity-types.js";
import type { Mask } from "./scene-types.js";

/** Only C# can tell what a Unity object is, so it checks these. */
export function readObject(value: unknown): UnityObject {
  return value as UnityObject;
}

export function readObjects(value: unknown): Readonly<Record<string, UnityObject>> {
  return value as Record<string, UnityObject>;
}

export function readVector(point: unknown, field: string): cs.Vector3 {
  const [x, y, z] = read.readPoint(point, field);
  return { x, y, z };
}

export function readMask(mask: unknown, field: string): number {
  return read.readBits(typeof mask === "number" ? mask : (mask as Exclude<Mask, number>).value, field);
}
