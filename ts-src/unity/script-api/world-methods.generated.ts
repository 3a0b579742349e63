// Generated: written by npm run build from ts-src/world/world.ts.
import type { World } from "../../world/index.js";

/** Runs a call on a world, and returns its result. */
export type WorldRunner = <T>(this: void, call: (this: void, world: World) => T) => T;

/** Each method of `World`, passed through `run`. */
export function worldMethods(run: WorldRunner): World {
  return {
    withData: () => run((world) => world.withData()),
    time: () => run((world) => world.time()),
    on: (listener) => run((world) => world.on(listener)),
    onUpdated: (listener) => run((world) => world.onUpdated(listener)),
    onChange: (listener) => run((world) => world.onChange(listener)),
    tick: (seconds, budget) => run((world) => world.tick(seconds, budget)),
    tickTo: (time, budget) => run((world) => world.tickTo(time, budget)),
    nextDue: () => run((world) => world.nextDue()),
    progress: () => run((world) => world.progress()),
    setViewers: (viewers) => run((world) => world.setViewers(viewers)),
    setPlayers: (players) => run((world) => world.setPlayers(players)),
    harvest: (id) => run((world) => world.harvest(id)),
    damage: (id, amount) => run((world) => world.damage(id, amount)),
    setData: (id, data) => run((world) => world.setData(id, data)),
    remove: (id) => run((world) => world.remove(id)),
    plant: (seedling) => run((world) => world.plant(seedling)),
    canPlant: (spot) => run((world) => world.canPlant(spot)),
    block: (id, area, options) => run((world) => world.block(id, area, options)),
    unblock: (id) => run((world) => world.unblock(id)),
    setLayerActive: (name, isActive) => run((world) => world.setLayerActive(name, isActive)),
    apply: (change) => run((world) => world.apply(change)),
    groundChanged: (area) => run((world) => world.groundChanged(area)),
    regenerate: (area, options) => run((world) => world.regenerate(area, options)),
    setGroundReady: (area, isReady) => run((world) => world.setGroundReady(area, isReady)),
    get: (id) => run((world) => world.get(id)),
    inspect: (id) => run((world) => world.inspect(id)),
    homeOf: (id) => run((world) => world.homeOf(id)),
    find: (area, options) => run((world) => world.find(area, options)),
    nearest: (point, options) => run((world) => world.nearest(point, options)),
    plants: () => run((world) => world.plants()),
    explain: (...spot) => run((world) => world.explain(...spot)),
    biomeAt: (x, z) => run((world) => world.biomeAt(x, z)),
    biomesAt: (x, z) => run((world) => world.biomesAt(x, z)),
    report: () => run((world) => world.report()),
    save: () => run((world) => world.save()),
    snapshot: () => run((world) => world.snapshot()),
    savePacked: () => run((world) => world.savePacked()),
    startSave: () => run((world) => world.startSave()),
    restore: (save, options) => run((world) => world.restore(save, options)),
    startRestore: (save) => run((world) => world.startRestore(save)),
    previewUpdate: (save) => run((world) => world.previewUpdate(save)),
  };
}
