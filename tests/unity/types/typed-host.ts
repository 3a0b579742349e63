// Compiled by types.test.ts where the project has Unity's types.
import type { Entry } from "wildseed/unity";
import { attach } from "wildseed/unity";
import { forest, world } from "./promises.js";

declare const player: CS.UnityEngine.Transform;
const legs = attach().wander(player);

export const instance: CS.UnityEngine.GameObject | undefined = forest.instanceOf("id");
forest.on(({ instance, source }) => [instance?.transform.position.x, source.gameObject.name]);
void legs.goTo(player.position);
for (const each of [world, forest]) each.nearest(player.position);
export const start = (entry: Entry): string => entry.gameObject.name + entry.objects.boar.name;
// @ts-expect-error a GameObject is no Transform
export const wrong: CS.UnityEngine.Transform = forest.tame("id");
// @ts-expect-error a Vector3 does not move
void legs.follow(player.position);
// @ts-expect-error a plain object is not Unity's
attach().wander({});
