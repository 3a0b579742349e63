// What the game's C# does to a world. Each function becomes a method of `LivingWorld`, with its comment.
// The method starts the world if need be, brings it up to date, and shows the result before it returns.
import { parseWrittenJson, typedDecimal } from "#host";
import { readDataText } from "../../world/index.js";
import type { WorldChange } from "../../world/index.js";
import type * as cs from "../settings/csharp-types.js";
import type { HostedWorld } from "../hosted/hosted-world.js";
import { blockOptionsOf, seedlingOf } from "../settings/argument-values.js";
import * as values from "../settings/unity-values.js";

/** Harvests a fully grown thing, loaded or not. Returns false if none stands there. */
export function harvest({ world }: HostedWorld, id: string): boolean {
  return world.harvest(id);
}

/** @internal Returns -1 where the public method returns null. */
export function dealDamage({ world }: HostedWorld, id: string, amount: number): number {
  return world.damage(id, typedDecimal(amount)) ?? -1;
}

/** Keeps your own JSON, of at most 4,096 characters, on a thing until it is harvested. Null clears it. Returns false if nothing grows there. */
export function setData({ world }: HostedWorld, id: string, json: string): boolean {
  return world.host.setDataText(id, json === "" ? undefined : readDataText(json, "json"));
}

/** Empties a slot for good, whatever it shows, and leaves no remains. Returns false if it already is. */
export function remove({ world }: HostedWorld, id: string): boolean {
  return world.remove(id);
}

/** @internal The public method has optional parameters. */
export function plant({ world }: HostedWorld, seedling: cs.Seedling): string {
  return world.plant(seedlingOf(seedling));
}

/** Keeps an area bare, such as under a building, until it is unblocked. The same id moves it. It is saved. */
export function block({ world }: HostedWorld, id: string, area: cs.Shape[]): void {
  world.block(id, values.shapesOf(area));
}

/** @internal The public method takes the layers' names. */
export function blockLayers(
  { world }: HostedWorld,
  id: string,
  area: cs.Shape[],
  options: cs.BlockOptions,
): void {
  world.block(id, values.shapesOf(area), blockOptionsOf(options));
}

/** @internal The public method takes a GameObject too. */
export function checkPlanting({ world }: HostedWorld, layer: string, position: cs.Vector3): cs.PlantingCheck {
  const {
    isAllowed,
    reason = "",
    message,
  } = world.canPlant({ layer, position: values.positionOf(position) });
  return { isAllowed, reason, message };
}

/** Removes a blocker. Whatever the schedule has there appears. */
export function unblock({ world }: HostedWorld, id: string): void {
  world.unblock(id);
}

/** Call it after changing the ground in an area. What has lost its footing goes, with the cause Ground. */
export function groundChanged(hosted: HostedWorld, area: cs.Shape[]): void {
  hosted.groundChanged(values.shapesOf(area));
}

/** @internal The public method has an optional parameter. */
export function regenerate({ world }: HostedWorld, area: cs.Shape[], layer: string): void {
  world.regenerate(values.shapesOf(area), layer === "" ? {} : { layer });
}

/** Says that the ground in the box around a shape has streamed out, or in. Chunks wait for theirs, and nothing is recorded as lost. */
export function setGroundReady(hosted: HostedWorld, area: cs.Shape, isReady: boolean): void {
  hosted.setGroundReady(values.shapesOf([area]), isReady);
}

/** Switches a layer off, or on, as for a season. A planted layer grows by waves from the time it is switched on. */
export function setLayerActive({ world }: HostedWorld, layer: string, isActive: boolean): void {
  world.setLayerActive(layer, isActive);
}

/** Makes a change that the event Changed told of, in a world with the same settings. The clock moves on to its time. */
export function apply({ world }: HostedWorld, change: string): void {
  world.apply(parseWrittenJson(change, "The change") as WorldChange);
}
