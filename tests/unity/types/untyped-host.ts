// Compiled by types.test.ts where the project has none of Unity's types.
import type { GameObject, UnityClass } from "wildseed/unity";
import { attach } from "wildseed/unity";

declare const anything: object;
export const all: [GameObject, UnityClass<"Camera">] = [anything, anything];
attach().wander(anything);
// @ts-expect-error Wildseed declares no global
export type Missing = CS.UnityEngine.GameObject;
