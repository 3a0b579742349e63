// What a player remembers of a world, and what the manual promises of that after any update. It knows nothing of slots,
// chunks or saves, predicts no new land, and shares no code with the product.
import { isIn } from "./storeys.js";

/** Every layer of a recipe, by each name that it has had. */
function layersOf(recipe, baked) {
  const byName = new Map();
  const add = (layer, exclude, top = layer) => {
    for (const name of [layer.name, ...(layer.formerly ?? [])])
      byName.set(name, { ...layer, top, excluded: [exclude, layer.exclude].flat().filter(Boolean) });
    for (const child of layer.children ?? []) add(child, exclude, top);
  };
  for (const layer of baked?.layers ?? []) add({ ...layer, isBaked: true }, baked.exclude);
  for (const layer of recipe.layers) add(layer, recipe.exclude);
  return byName;
}

export class PlayerMemory {
  things = new Map();
  time = 0;
  /** A thing that waves plant late was given its room under whatever radius there was then. */
  leastRadii = new Map();

  constructor(ground) {
    this.ground = ground;
  }

  /** A thing that is not back yet waits for today's respawn time. */
  update(recipe, baked) {
    for (const thing of this.things.values())
      if (this.layers.has(thing.layer) && !this.#isTaken(thing)) thing.takenAt = undefined;
    this.layers = layersOf(recipe, baked);
    for (const [name, { radius = 0.5 }] of this.layers)
      this.leastRadii.set(name, Math.min(radius, this.leastRadii.get(name) ?? radius));
    // A layer that is away holds no room.
    this.wasAnyAway ||= [...this.leastRadii.keys()].some((name) => !this.layers.has(name));
  }

  #isTaken({ layer, takenAt, isRemoved }) {
    return (
      isRemoved ||
      (takenAt !== undefined && this.time < takenAt + (this.layers.get(layer).respawn ?? Infinity))
    );
  }

  harvest(id) {
    this.things.get(id).takenAt = this.time;
  }

  remove(id) {
    this.things.get(id).isRemoved = true;
  }

  /** What was ever near a dig may be regrowing, so it is allowed to be absent. */
  dig(area) {
    for (const thing of this.things.values())
      if (isIn({ ...area, radius: area.radius + 4 }, thing.x, thing.z)) thing.wasDug = true;
  }

  /** It forgets what may have been replaced: a place goes as a whole, unless a player has changed some of it. */
  regenerate(area) {
    const wider = { ...area, radius: area.radius + 12 };
    for (const [id, thing] of this.things) {
      if (
        isIn(wider, thing.x, thing.z) &&
        !(this.layers.has(thing.layer) && this.#isTaken(thing)) &&
        this.layers.has(thing.layer)
      ) {
        if (thing.isInPlace || isIn(area, thing.x, thing.z)) this.things.delete(id);
      }
    }
  }

  /** Returns a line for each broken promise, and remembers what is new. `isInView` says what must have loaded. */
  look(plants, isInView) {
    const faults = [];
    const shown = new Map(plants.map((plant) => [plant.id, plant]));
    for (const [id, thing] of this.things) {
      const layer = this.layers.get(thing.layer);
      const plant = shown.get(id);
      const { x, z } = thing;
      const height = this.ground.heightAt(x, z);
      const isBarred =
        layer === undefined || this.#isTaken(thing) || layer.excluded.some((area) => isIn(area, x, z));
      if (plant === undefined) {
        const isDue = !isBarred && !thing.wasDug && isInView(x, z);
        if (isDue) faults.push(`${id} is gone.`);
        continue;
      }
      if (isBarred) faults.push(`${id} is back too early, or is not allowed.`);
      if (Number.isNaN(height) && !thing.isOnRoof) faults.push(`${id} stands over a hole.`);
      const gap = Math.hypot(
        plant.position[0] - x,
        plant.position[2] - z,
        thing.wasDug ? 0 : plant.position[1] - thing.y,
      );
      if (gap > 1e-5) faults.push(`${id} has moved by ${gap} m.`);
      if (layer !== undefined && plant.layer !== layer.name) faults.push(`${id} is of layer ${plant.layer}.`);
      if (layer?.variants?.includes(thing.variant) && plant.variant !== thing.variant)
        faults.push(`${id} has become a ${plant.variant}.`);
    }
    for (const {
      id,
      layer,
      variant,
      parent,
      position: [x, y, z],
    } of plants) {
      if (this.things.has(id)) continue;
      const rules = this.layers.get(layer);
      const radiusOf = (name) =>
        Math.min(
          ...[name, ...(this.layers.get(name).formerly ?? [])].map((each) => this.leastRadii.get(each)),
        );
      for (const [other, thing] of this.things) {
        if (this.wasAnyAway || this.layers.get(thing.layer).top === rules.top) continue;
        if (Math.hypot(thing.x - x, thing.z - z) < radiusOf(layer) + radiusOf(thing.layer) - 0.01)
          faults.push(`${id} is on top of ${other}.`);
      }
      const isInPlace = parent !== undefined || rules.children !== undefined;
      const isOnRoof = !(Math.abs(y - this.ground.heightAt(x, z)) < 1);
      const wasDug = this.ground.digs.some(({ area }) => isIn({ ...area, radius: area.radius + 4 }, x, z));
      this.things.set(id, { layer, variant, x, y, z, isInPlace, isOnRoof, wasDug });
    }
    return faults;
  }
}
