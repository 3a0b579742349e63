// What the manual promises of a world, as plainly as it can be written: one list of things, with no chunks, plans,
// records or events. It is told where the slots are and when each is first planted, and shares no code with the product.

const inside = ({ x, z, radius }, thing) => Math.hypot(thing.x - x, thing.z - z) <= radius;

/** `layers` has each layer's rules by name. A slot has an id, a layer, x, z, and a birth unless it is baked. */
export class WorldModel {
  time = 0;
  plantCount = 0;
  blockers = new Map();

  constructor(layers, slots, heightAt) {
    this.layers = Object.fromEntries(
      layers.map((rules) => [rules.name, { ...rules, isActive: !rules.startsInactive, since: 0 }]),
    );
    this.things = new Map(slots.map((slot) => [slot.id, { ...slot, y: 0 }]));
    this.heightAt = heightAt;
  }

  /** When something that goes now is back. */
  #deadline({ respawn, respawnPeriod, respawnOffset = 0 }) {
    if (respawnPeriod === undefined) return this.time + (respawn ?? Infinity);
    let dawn = respawnOffset;
    while (dawn <= this.time || dawn < this.time + (respawn ?? 0)) dawn += respawnPeriod;
    return dawn;
  }

  /** 0 for bare ground or a stump, 1 for a sapling and 2 for a grown thing. */
  #age(growth) {
    if (growth === undefined || this.time >= growth.until) return 2;
    return this.time >= (growth.since + growth.until) / 2 ? 1 : 0;
  }

  /** "stump", "sapling", "grown" or undefined. */
  #look(thing) {
    const layer = this.layers[thing.layer];
    const isCovered =
      [...this.blockers.values()].some(
        ({ area, layers }) => inside(area, thing) && (layers?.includes(thing.layer) ?? true),
      ) ||
      (!thing.isPlanted &&
        [...this.things.values()].some((other) => other.isPlanted && inside(other, thing)));
    const isBorn = thing.birth === undefined || this.time >= layer.since + thing.birth;
    if (!layer.isActive || !isBorn || thing.isRemoved || thing.isLost || isCovered) return undefined;
    const age = Math.min(this.#age(thing.harvest), this.#age(thing.regrowth));
    if (age === 2) return "grown";
    if (!layer.stages) return undefined;
    if (age === 1) return "sapling";
    return this.#age(thing.regrowth) === 2 ? "stump" : undefined;
  }

  #health({ layer, health, hurtAt }) {
    const { health: whole = 1, recovery = 0 } = this.layers[layer];
    return health === undefined ? whole : Math.min(whole, health + recovery * (this.time - hurtAt));
  }

  get(id) {
    const thing = this.things.get(id);
    const look = thing && this.#look(thing);
    const health = look === "grown" ? this.#health(thing) : undefined;
    return look && { id, look, health, data: thing.data, x: thing.x, y: thing.y, z: thing.z };
  }

  plants() {
    return [...this.things.keys()].map((id) => this.get(id)).filter(Boolean);
  }

  tick(seconds) {
    this.time += seconds;
  }

  harvest(id) {
    if (this.get(id)?.look !== "grown") return false;
    const thing = this.things.get(id);
    const layer = this.layers[thing.layer];
    const until = this.#deadline(layer);
    Object.assign(thing, { harvest: { since: this.time, until }, health: undefined, data: undefined });
    if (thing.isPlanted && until === Infinity && !layer.stages) this.things.delete(id);
    return true;
  }

  damage(id, amount) {
    const shown = this.get(id);
    if (shown?.look !== "grown") return undefined;
    if (amount < shown.health)
      return Object.assign(this.things.get(id), { health: shown.health - amount, hurtAt: this.time }).health;
    this.harvest(id);
    return 0;
  }

  setData(id, data) {
    if (!["sapling", "grown"].includes(this.get(id)?.look)) return false;
    this.things.get(id).data = data;
    return true;
  }

  remove(id) {
    const thing = this.things.get(id);
    if (thing === undefined || thing.isRemoved) return false;
    if (thing.isPlanted) this.things.delete(id);
    return (thing.isRemoved = true);
  }

  plant({ layer, position: [x, y, z] }) {
    const id = `${layer}:planted:${++this.plantCount}`;
    this.things.set(id, { id, layer, x, y, z, radius: this.layers[layer].radius, isPlanted: true });
    return id;
  }

  block(id, area, { layers }) {
    this.blockers.set(id, { area, layers });
  }

  unblock(id) {
    this.blockers.delete(id);
  }

  setLayerActive(name, isActive) {
    const layer = this.layers[name];
    if (layer.isActive !== isActive) Object.assign(layer, { isActive, since: this.time });
  }

  /** The ground only ever moves by whole metres, and is level around each thing. */
  groundChanged() {
    for (const thing of [...this.things.values()]) {
      const layer = this.layers[thing.layer];
      const height = this.heightAt(thing.x, thing.z);
      const isSlot = thing.birth !== undefined;
      const isLost = isSlot ? height < layer.minHeight : height !== thing.y;
      const hasMoved = isSlot && height !== thing.y && this.#look({ ...thing, x: NaN }) !== undefined;
      const hasChanged = isLost ? !thing.isLost : thing.isLost || hasMoved;
      const until = this.#deadline(layer);
      if (isLost && thing.isPlanted) this.things.delete(thing.id);
      if (hasChanged && until < Infinity)
        Object.assign(thing, { regrowth: { since: this.time, until }, health: undefined, data: undefined });
      thing.isLost = isLost;
      if (isSlot) thing.y = height;
    }
  }
}
