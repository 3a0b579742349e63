import type { Vector3 } from "../../core/values.js";
import { readSeconds } from "../../core/values.js";
import { readId } from "../../scatter/placements/edits.js";
import type { Names } from "../../core/names.js";
import type { Json, RestoreOptions, Snapshot, World } from "../../world/index.js";
import type { Context } from "../hosted/context.js";
import { commands } from "../commands/commands.generated.js";
import type { Component } from "../settings/unity-types.js";
import type { WorldHandle, WorldPoint } from "./handle-types.js";
import { listen, onReadyOf, throughScene } from "./listeners.js";
import { worldPointOf } from "./scene-origin.js";
import { worldMethods } from "./world-methods.generated.js";
import { HostedWorld, saveFrom } from "../hosted/hosted-world.js";
import { ifGiven } from "../settings/unity-values.js";
import { currentContext } from "../commands/connection.js";
import type { PlantEvent } from "../hosted/events.js";
import { handleOn } from "./handles.js";
import { readTransforms } from "./world-setup.js";

/** Returns a function that finds a component's world. It asks C# only when the world has to be started. */
function worldFinder(component: Component): (this: void) => HostedWorld {
  let foundIn: Context | undefined;
  let handle = 0;
  return () => {
    const context = currentContext();
    if (context !== foundIn || !context.objects.has(handle)) {
      handle = commands.openWorld(component);
      foundIn = context;
    }
    return context.objects.get(handle, HostedWorld);
  };
}

/** The handle calls the `World` itself, which runs in the same environment. */
export function worldHandle(component: Component, ownsGameObject: boolean): WorldHandle {
  const hosted = worldFinder(component);

  function restore(save: string | Snapshot, options?: RestoreOptions): ReturnType<World["restore"]> {
    const orphans = hosted().restore(save, options);
    commands.showRestored(component, options?.onlyDifferences === true);
    return orphans;
  }

  const methods = worldMethods((call) => hosted().actNow(call));
  function onMap(x: number | WorldPoint, z: number | undefined): [x: number, z: number] {
    if (typeof x === "number") return [x, z as number];
    const point = worldPointOf(x);
    return [point[0], point[hosted().world.feed.frame().north]];
  }
  const pointsOf = (points: readonly WorldPoint[]): Vector3[] =>
    readTransforms(points, "points").map((point) => worldPointOf(point));
  const onReady = onReadyOf(
    component,
    (name) => commands.listenForReady(component, name),
    () => undefined,
  );
  const handle: WorldHandle = {
    ...methods,
    withData: <Data extends Json>() => handle as WorldHandle<Names, Data>,
    nearest: (point, options) => methods.nearest(worldPointOf(point), options),
    plant: (seedling) =>
      methods.plant({ ...seedling, position: worldPointOf(seedling.position, "position") }),
    canPlant: (spot) => methods.canPlant({ ...spot, position: worldPointOf(spot.position, "position") }),
    explain: (x: number | WorldPoint, z?: number) =>
      typeof x === "number" ? methods.explain(x, z as number) : methods.explain(worldPointOf(x)),
    biomeAt: (x: number | WorldPoint, z?: number) => methods.biomeAt(...onMap(x, z)),
    biomesAt: (x: number | WorldPoint, z?: number) => methods.biomesAt(...onMap(x, z)),
    setViewers: (viewers) => methods.setViewers(viewers === undefined ? undefined : pointsOf(viewers)),
    setPlayers: (players) => methods.setPlayers(pointsOf(players)),
    ...handleOn<PlantEvent>(component, ownsGameObject),
    onUpdated: (listener) =>
      listen(
        component,
        throughScene((name) => commands.listenForUpdates(component, name)),
        listener,
      ),
    onChange: (listener) => listen(component, (heard) => methods.onChange(heard), listener),

    // These work even in a world that has stopped on an error.
    time: () => hosted().frozen().time(),
    report: () => hosted().frozen().report(),
    save: () => hosted().frozen().save(),
    snapshot: () => hosted().frozen().snapshot(),
    savePacked: () => hosted().frozen().savePacked(),
    startSave: () => hosted().frozen().startSave(),
    restore: (save, options) => restore(save, options),
    startRestore: (save) => hosted().world.startRestore(saveFrom(save)),
    previewUpdate: (save) => hosted().actNow((world) => world.previewUpdate(saveFrom(save))),
    load(save) {
      restore(save);
      return [...hosted().frozen().report().warnings];
    },

    harvest(thing) {
      const id = typeof thing === "string" ? thing : ifGiven(commands.idOf(component, thing));
      return id !== undefined && hosted().actNow((world) => world.harvest(id));
    },
    groundChanged: (area) => hosted().actNow(() => hosted().groundChanged(area)),
    setGroundReady: (area, isReady) => hosted().actNow(() => hosted().setGroundReady(area, isReady)),
    tame: (id) => commands.tame(component, readId(id, "id")),
    advance: (seconds) => commands.advance(component, readSeconds(seconds, "seconds")),
    instanceOf: (id) => commands.instanceOf(component, readId(id, "id")),
    idOf: (part) => ifGiven(commands.idOf(component, part)),

    progress: () => commands.loadProgress(component),
    isReady: () => commands.isReady(component),
    onReady: (listener, onFailed) => onReady(listener, onFailed),
  };
  return handle;
}
