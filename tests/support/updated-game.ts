// A game that is updated, dug, roofed and reloaded at random, and checked against what its player remembers.
import fc from "fast-check";
import { expect } from "vitest";
import { createWorld, scatter } from "../../ts-src/index.js";
import { square } from "./grounds.js";
import { Network } from "./network.js";
import { PlayerMemory } from "./player-memory.js";
import { Storeys } from "./storeys.js";
import { expectSame, Mirror, sorted } from "./worlds.js";

const VIEW = 30;
const TILES = [-40, 0].flatMap((x) => [-40, 0].map((z) => square(40, x, z)));
const one = (...values) => fc.constantFrom(...values);
const often = (arbitrary, weight = 3) => ({ weight, arbitrary });
const coordinate = fc.integer({ min: -45, max: 45 }).map((metres) => metres + 0.37);
const circle = (most) =>
  fc.record({ x: coordinate, z: coordinate, radius: fc.integer({ min: 2, max: most }) });

const CHEST = { name: "chest", count: [1, 2], distance: [2, 4], spacing: 1, respawn: 40 };
export const LAYERS = {
  iron: { spacing: 8, radius: 1, capPerChunk: 4, variants: ["red", "black"], respawn: 50 },
  bush: { spacing: 3, radius: 0.7, capPerChunk: 12, maxSlope: 8 },
  tree: {
    spacing: 4,
    radius: 1,
    capPerChunk: 15,
    respawn: 100,
    tilt: 1,
    weights: [
      {
        by: "noise",
        size: 30,
        curve: [
          [0, 0.3],
          [1, 1],
        ],
      },
    ],
  },
  camp: { spacing: 10, radius: 1, capPerChunk: 1, children: [CHEST] },
  deer: { spacing: 2, radius: 0.4, capPerChunk: 1, group: [2, 3], respawn: 30 },
  copper: { spacing: 5, radius: 0.5, capPerChunk: 2 },
};
const layerOf = (name) => ({
  name,
  chunks: { size: 32 },
  perChunk: [2, 9],
  interval: 5,
  minHeight: 5,
  ...LAYERS[name],
});
const ORE = { name: "ore", count: 20, spacing: 6, radius: 1, variants: ["tin", "lead"], respawn: 70 };

const tweak = fc.oneof(
  fc.record({ spacing: one(2.5, 5, 9) }),
  fc.record({ capPerChunk: one(1, 3, 6, 20) }),
  fc.record({ seed: one(1, 2) }),
  fc.record({ radius: one(0.2, 1.5) }),
  fc.record({ maxSlope: one(5, 90) }),
  fc.record({ variants: one(["red", "black", "gold"], ["black"], ["gold", "red"]) }),
  fc.record({ respawn: one(10, 500, undefined) }),
  fc.record({ interval: one(1, 900), perChunk: one(1, 30) }),
  fc.record({ keepCount: fc.boolean() }),
  fc.record({ sampler: one("grid", "blueNoise") }),
  fc.record({ exclude: fc.oneof(circle(20), one(undefined)) }),
  fc.record({
    weights: one(
      [],
      [
        {
          by: "curvature",
          radius: 3,
          curve: [
            [-0.1, 0.2],
            [0.1, 1],
          ],
        },
      ],
    ),
  }),
  fc.record({
    chunks: one({ size: 32 }, { size: 20 }, { size: 64 }, { size: 32, area: { x: 0, z: 0, radius: 35 } }, [
      square(40, -30, -30),
      { x: 12, z: 12, radius: 20 },
    ]),
  }),
  fc.record({ group: one([2, 3], [2, 5], undefined) }),
);
export const step = fc.oneof(
  often(fc.record({ tweak, layer: fc.nat() }), 6),
  fc.record({ toggle: one(...Object.keys(LAYERS)), at: fc.nat() }),
  fc.record({ rename: fc.nat() }),
  fc.record({ chests: one([], [CHEST], [{ ...CHEST, distance: [2, 5] }], [{ ...CHEST, count: 3 }]) }),
  fc.record({
    rebake: fc.oneof(
      fc.record({ seed: one(1, 2) }),
      fc.record({ count: one(8, 40) }),
      fc.record({ variants: one(["lead", "tin", "zinc"]) }),
      fc.record({ maxSlope: one(6, 90) }),
    ),
  }),
  often(fc.record({ reload: one("json", "packed", "differences") }), 2),
  often(fc.record({ walk: fc.tuple(coordinate, coordinate), budget: one(7, 90, Infinity) }), 4),
  often(
    fc.record({
      harvest: fc.array(fc.nat(), { minLength: 1, maxLength: 6 }),
      isRemoval: one(false, false, true),
    }),
  ),
  often(fc.record({ wait: one(1, 20, 200) })),
  often(fc.record({ dig: circle(12), depth: one(0.5, 8, NaN, -2) }), 2),
  fc.record({ fill: one(true) }),
  often(fc.record({ roof: circle(14) }), 2),
  often(fc.record({ late: fc.subarray(TILES, { minLength: 1 }), isAnnounced: fc.boolean() }), 2),
  fc.record({ regenerate: circle(25) }),
  fc.record({ join: one(true) }),
);

/** A game that its makers keep updating while one player plays it. */
export class Game {
  ground = new Storeys();
  memory = new PlayerMemory(this.ground);
  viewer = [0, 0, 0];
  budget = Infinity;

  constructor(seed, names, isBaked) {
    this.recipe = { seed, viewDistance: VIEW, layers: names.map(layerOf) };
    this.bake(isBaked ? ORE : undefined);
    this.start();
  }

  bake(ore) {
    const recipe = ore && { seed: 3, area: square(100, -50, -50), layers: [ore] };
    // A designer bakes on the ground as it was shipped.
    this.baked = recipe && { recipe, placements: scatter(recipe, new Storeys()).placements };
  }

  make() {
    return createWorld(JSON.parse(JSON.stringify(this.recipe)), { ground: this.ground, baked: this.baked });
  }

  start(save, missing = []) {
    this.world = this.make();
    this.mirror = new Mirror(this.world);
    this.memory.update(this.recipe, this.baked?.recipe);
    for (const tile of missing) this.world.setGroundReady(tile, false);
    if (save !== undefined) this.world.restore(save);
    this.world.setViewers([this.viewer]);
  }

  update(change) {
    const save = this.world.savePacked();
    change(this.recipe.layers);
    this.start(save);
  }

  settle(seconds = 0) {
    this.memory.time += seconds;
    for (let isDone = this.world.tick(seconds, this.budget); !isDone;)
      isDone = this.world.tick(0, this.budget);
    const plants = this.world.plants();
    const isInView = (x, z) =>
      this.ground.missing.length === 0 && Math.hypot(x - this.viewer[0], z - this.viewer[2]) < VIEW;
    expect(this.memory.look(plants, isInView)).toEqual([]);
    expect(this.mirror.text()).toBe(this.mirror.textOf(plants));
    return plants;
  }

  /** The same save under the same rules shows the same things. */
  reload(how) {
    const near = (plants) =>
      sorted(
        plants.filter(({ position: [x, , z] }) => Math.hypot(x - this.viewer[0], z - this.viewer[2]) < VIEW),
      );
    const before = near(this.settle());
    const save = how === "json" ? JSON.parse(JSON.stringify(this.world.snapshot())) : this.world.savePacked();
    if (how === "differences") this.world.restore(save, { onlyDifferences: true });
    else this.start(save);
    const ids = new Set(before.map(({ id }) => id));
    // A chunk that was holding back new things for a harvest may add them now.
    expectSame(
      near(this.settle()).filter(({ id }) => ids.has(id)),
      before,
    );
  }

  take(picks, isRemoval) {
    const plants = sorted(this.world.plants());
    for (const pick of plants.length === 0 ? [] : picks) {
      const { id } = plants[pick % plants.length];
      const action = isRemoval ? "remove" : "harvest";
      if (this.world[action](id)) this.memory[action](id);
    }
  }

  reshape(digs, areas) {
    this.ground.digs = digs;
    for (const area of areas) {
      this.memory.dig(area);
      this.world.groundChanged(area);
    }
  }

  loadWithLateTiles(tiles, isAnnounced) {
    const save = this.world.savePacked();
    this.ground.missing = tiles;
    this.start(save, isAnnounced ? tiles : []);
    this.settle();
    this.settle(0.1);
    this.ground.missing = [];
    for (const tile of isAnnounced ? tiles : []) this.world.setGroundReady(tile, true);
    this.settle(1);
  }

  join() {
    const network = new Network(this.world);
    const client = network.add(this.make(), [this.viewer]);
    network.settle();
    const near = ({ position: [x, , z] }) => Math.hypot(x - this.viewer[0], z - this.viewer[2]) < VIEW;
    expectSame(sorted(client.world.plants().filter(near)), sorted(this.world.plants().filter(near)));
    expect(client.events.filter(({ type }) => type === "fault")).toEqual([]);
    network.server.close();
  }

  play(each) {
    const { ground, world } = this;
    const pick = (layers, index) => layers[index % layers.length];
    if (each.tweak) this.update((layers) => Object.assign(pick(layers, each.layer), each.tweak));
    if (each.toggle) {
      this.update((layers) => {
        const at = layers.findIndex(({ name, formerly }) => (formerly?.[0] ?? name) === each.toggle);
        if (at < 0)
          layers.splice(each.at % (layers.length + 1), 0, this.shelf?.[each.toggle] ?? layerOf(each.toggle));
        else if (layers.length > 1) this.shelf = { ...this.shelf, [each.toggle]: layers.splice(at, 1)[0] };
      });
    }
    if (each.rename !== undefined) {
      this.update((layers) => {
        const layer = pick(layers, each.rename);
        Object.assign(layer, { name: `${layer.name}+`, formerly: [...(layer.formerly ?? []), layer.name] });
      });
    }
    if (each.chests)
      this.update((layers) =>
        Object.assign(layers.find(({ children }) => children) ?? {}, { children: each.chests }),
      );
    if (each.rebake)
      this.update(() => this.bake({ ...(this.baked?.recipe.layers[0] ?? ORE), ...each.rebake }));
    if (each.reload) this.reload(each.reload);
    if (each.walk) {
      Object.assign(this, { viewer: [each.walk[0], 0, each.walk[1]], budget: each.budget });
      world.setViewers([this.viewer]);
    }
    if (each.harvest) this.take(each.harvest, each.isRemoval);
    if (each.dig) this.reshape([...ground.digs, { area: each.dig, depth: each.depth }], [each.dig]);
    if (each.fill)
      this.reshape(
        [],
        ground.digs.map(({ area }) => area),
      );
    if (each.roof) ground.roofs.push({ area: each.roof, height: 18 + ground.roofs.length });
    if (each.late) this.loadWithLateTiles(each.late, each.isAnnounced);
    if (each.regenerate) {
      this.memory.regenerate(each.regenerate);
      world.regenerate(each.regenerate);
    }
    this.settle(each.wait);
    if (each.join) this.join();
  }
}
