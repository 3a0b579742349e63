// Reads the scene's part in a spawner or a planter.
import { fieldNames, isRecord } from "#platform";
import { Fields } from "../../core/fields.js";
import { badValue } from "../../core/input-error.js";
import { LIMITS } from "../../core/limits.js";
import * as read from "../../core/values.js";
import type { Rules } from "../../scatter/rules/rules.js";
import { currentOwner } from "../behaviours/owner.js";
import type { WorldSetup } from "../commands/commands.js";
import { checkCallback, registry } from "../hosted/registry.js";
import { nameCallback } from "./callbacks.js";
import type { Instancing, WorldScene } from "./scene-types.js";
import { readObject, readObjects } from "./scene-values.js";

const SCENE_FIELDS = [
  "prefabs",
  "parent",
  "viewers",
  "players",
  "ground",
  "groundPort",
  "filters",
  "weights",
  "baked",
  "drawInstanced",
  "realAround",
  "cameras",
  "navMesh",
  "loadAtOnce",
  "frameBudget",
  "prewarm",
  "instanceSource",
] as const;

/** Metres from a viewer. A wider mesh takes longer to build. */
const NAV_MESH_REACH = 100;

export const readTransforms = read.listOf(readObject, 0, LIMITS.viewers);
const readPrewarm = read.wholeNumberFrom(0, LIMITS.placements);

const readDistance = read.numberFrom(0, 2 * LIMITS.coordinate);

function readInstancing(value: unknown, field: string): Instancing {
  const fields = new Fields(value, field, ["realDistance", "drawDistance", "shadowDistance"]);
  return {
    realDistance: fields.optional("realDistance", readDistance),
    drawDistance: fields.optional("drawDistance", readDistance),
    shadowDistance: fields.optional("shadowDistance", readDistance),
  };
}

/** Holds only the layers that are drawn instanced. */
function readInstancedLayers(value: unknown, layers: readonly string[]): Map<string, Instancing> {
  const field = "scene.drawInstanced";
  const instanced = new Map<string, Instancing>();
  if (isRecord(value)) {
    const fields = new Fields(value, field, layers);
    for (const layer of layers.filter((name) => fields.has(name)))
      instanced.set(layer, fields.required(layer, readInstancing));
  } else if (value !== false) {
    const names = value === true ? layers : read.listOf(read.oneOf(layers), 0, LIMITS.layers)(value, field);
    for (const layer of names) instanced.set(layer, {});
  }
  return instanced;
}

/** Returns a count for each layer. */
function readPrewarms(value: unknown, layers: readonly string[]): number[] {
  if (!isRecord(value)) return layers.map(() => readPrewarm(value, "scene.prewarm"));
  const counts = new Fields(value, "scene.prewarm", layers);
  return layers.map((layer) => counts.optional(layer, readPrewarm) ?? 0);
}

function checkCallbacks({ filters = {}, weights = {}, groundPort, instanceSource }: WorldScene): void {
  for (const name of fieldNames(filters)) checkCallback(filters[name], `scene.filters.${name}`);
  for (const name of fieldNames(weights)) checkCallback(weights[name], `scene.weights.${name}`);
  if (groundPort !== undefined && typeof groundPort.castDown !== "function")
    throw badValue("scene.groundPort", groundPort, "Pass a ground port, which has a castDown method.");
  if (instanceSource === undefined) return;
  checkCallback(instanceSource.spawn, "scene.instanceSource.spawn");
  checkCallback(instanceSource.despawn, "scene.instanceSource.despawn");
}

export function readWorldSetup(
  scene: WorldScene,
  layers: readonly Rules[],
  viewDistance = NAV_MESH_REACH,
): WorldSetup {
  const fields = new Fields(scene, "scene", SCENE_FIELDS);
  checkCallbacks(scene);
  const { instanceSource } = scene;
  const prefabs = fields.optional("prefabs", readObjects) ?? {};
  const names = layers.map(({ name }) => name);
  const instanced = readInstancedLayers(scene.drawInstanced ?? false, names);
  const prewarms = fields.optional("prewarm", (value) => readPrewarms(value, names)) ?? [];
  for (const layer of layers) {
    if (layer.isHome === true || (instanceSource !== undefined && !instanced.has(layer.name))) continue;
    for (const { name } of [...layer.variants, ...layer.stages]) {
      if (prefabs[name] === undefined)
        throw badValue(`scene.prefabs["${name}"]`, undefined, "Give each variant and stage a prefab.");
    }
  }
  const viewers = fields.optional("viewers", readTransforms) ?? [];
  const hasNavMesh = fields.optional("navMesh", read.readFlag) ?? false;
  if (hasNavMesh && viewers.length === 0)
    throw fields.conflict("navMesh", "It follows the viewers. Give scene.viewers too.");
  return {
    owner: currentOwner().entry(),
    prefabs,
    parent: fields.optional("parent", readObject),
    viewers,
    navMeshSide: hasNavMesh ? 2 * Math.min(viewDistance, NAV_MESH_REACH) : 0,
    players: fields.optional("players", readTransforms) ?? [],
    realAround: fields.optional("realAround", readTransforms) ?? [],
    cameras: fields.optional("cameras", readTransforms) ?? [],
    loadAtOnce: fields.optional("loadAtOnce", read.readFlag) ?? true,
    frameBudget: fields.optional("frameBudget", read.numberFrom(0, 1000)) ?? 1,
    looks: names.map((layer, index) => ({
      layer,
      drawInstanced: instanced.has(layer),
      realDistance: instanced.get(layer)?.realDistance === 0 ? -1 : (instanced.get(layer)?.realDistance ?? 0),
      drawDistance: instanced.get(layer)?.drawDistance ?? 0,
      shadowDistance: instanced.get(layer)?.shadowDistance ?? 0,
      prewarm: prewarms[index] ?? 0,
    })),
    instanceSource:
      instanceSource === undefined ? "" : nameCallback(registry.instanceSources, instanceSource),
  };
}
