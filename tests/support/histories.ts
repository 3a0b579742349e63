// Random histories of a world, and a world that goes through one the hard way.
import fc from "fast-check";
import { expect } from "vitest";
import { groundFrom, square } from "./grounds.js";
import { maybe } from "./recipes.js";
import { expectSame, Mirror, sorted } from "./worlds.js";

export const STAGES = [
  { name: "stump", from: 0 },
  { name: "sapling", from: 0.5 },
];
export const MAP = square(80, -40, -40);
const TILES = [-40, 0].flatMap((x) => [-40, 0].map((z) => square(40, x, z)));

const coordinate = fc.integer({ min: -39, max: 39 }).map((metres) => metres + 0.37);
const point = fc.tuple(coordinate, fc.constant(0), coordinate);
// Off the whole metres, so that no plant stands exactly on a rim.
const radius = fc.integer({ min: 3, max: 30 }).map((metres) => metres + 0.01);
const circle = fc.record({ x: coordinate, z: coordinate, radius });
const picks = fc.array(fc.nat(), { minLength: 1, maxLength: 5 });
const often = (arbitrary) => ({ weight: 3, arbitrary });

/** Half-seconds, which add up exactly. */
const seconds = fc.oneof(often(fc.nat(40).map((halves) => halves / 2)), fc.constant(5000));

const step = fc.oneof(
  often(fc.record({ tick: seconds })),
  often(fc.record({ harvest: picks })),
  fc.record({ damage: picks, amount: fc.constantFrom(0.25, 1, 2) }),
  fc.record({ mark: picks, data: fc.constantFrom(undefined, 7, { owner: "Zoë", tags: [true] }) }),
  fc.record({ remove: picks }),
  fc.record({ plant: point, layer: fc.nat() }),
  fc.record({ build: fc.constantFrom("hut", "barn"), area: maybe(circle), hides: maybe(fc.nat()) }),
  fc.record({ season: fc.nat(), isActive: fc.constantFrom(true, true, false) }),
  often(fc.record({ dig: circle, height: fc.constantFrom(-5, -5, 0, 2) })),
  fc.record({ refill: fc.constant(true) }),
  fc.record({ touch: circle }),
  fc.record({ stream: fc.subarray(TILES) }),
  often(fc.record({ viewers: fc.array(point, { maxLength: 2 }), budget: fc.integer({ min: 1, max: 300 }) })),
  often(
    fc.record({
      reload: fc.constantFrom("json", "packed", "jobs", "differences"),
      detour: maybe(
        fc.constantFrom(
          { maxSlope: 5, radius: 2 },
          { capPerChunk: 1 },
          { spacing: 9 },
          { name: "other", perChunk: 0 },
          { interval: 500 },
        ),
      ),
    }),
  ),
);

export const history = fc.array(step, { minLength: 8, maxLength: 40, size: "max" });

/** Ground with pits and mounds, of which some tiles may have streamed out. */
export class Land {
  digs = [];
  missing = [];

  constructor(base = () => 0) {
    this.heightAt = (x, z) =>
      this.digs.findLast(({ dig }) => Math.hypot(x - dig.x, z - dig.z) <= dig.radius)?.height ?? base(x, z);
    const isMissing = (x, z) =>
      this.missing.some((tile) => x >= tile.x && x < tile.x + 40 && z >= tile.z && z < tile.z + 40);
    this.whole = groundFrom(this.heightAt);
    this.streamed = groundFrom((x, z) => (isMissing(x, z) ? NaN : this.heightAt(x, z)));
  }
}

/** The calls that a step makes on a world, or on a model of one. `ids` are those that it may pick from. */
export function callsOf(each, ids, layers, land) {
  const on = (choices) => (choices ?? []).map((choice) => ids[choice % ids.length] ?? "none");
  const calls = [
    ...on(each.harvest).map((id) => ["harvest", id]),
    ...on(each.damage).map((id) => ["damage", id, each.amount]),
    ...on(each.mark).map((id) => ["setData", id, each.data]),
    ...on(each.remove).map((id) => ["remove", id]),
  ];
  if (each.plant) {
    const [x, , z] = each.plant;
    const position = [x, Math.fround(land.heightAt(x, z)), z];
    calls.push(["plant", { layer: layers[each.layer % layers.length], position, growSeconds: 0 }]);
  }
  const hidden = each.hides === undefined ? {} : { layers: [layers[each.hides % layers.length]] };
  if (each.build) calls.push(each.area ? ["block", each.build, each.area, hidden] : ["unblock", each.build]);
  if (each.season !== undefined)
    calls.push(["setLayerActive", layers[each.season % layers.length], each.isActive]);
  return calls;
}

/** A world that sees little, works under a budget, has ground that streams, and is saved and made again. */
export class Traveller {
  viewers = [];
  players = [];
  budget = 50;

  /** `make` takes a ground, a view distance, and rules that replace the first kind's. */
  constructor(make, land) {
    Object.assign(this, { make, land });
    this.#start();
    this.settle();
  }

  #start() {
    this.world = this.make(this.land.streamed, 15);
    this.mirror = new Mirror(this.world);
    this.world.setViewers(this.viewers);
    this.world.setPlayers(this.players);
    for (const tile of this.land.missing) this.world.setGroundReady(tile, false);
  }

  settle() {
    while (!this.world.tick(0, this.budget));
    expect(this.mirror.text()).toBe(this.mirror.textOf(this.world.plants()));
  }

  stream(missing) {
    const before = this.land.missing;
    this.land.missing = missing;
    for (const tile of TILES)
      if (before.includes(tile) !== missing.includes(tile))
        this.world.setGroundReady(tile, before.includes(tile));
  }

  /** With a detour, the save passes through a world with other rules on its way. */
  reload(how, detour) {
    let save = how === "json" ? JSON.parse(JSON.stringify(this.world.snapshot())) : this.world.savePacked();
    if (detour) {
      const other = this.make(this.land.whole, 200, detour);
      other.restore(save);
      other.setViewers([[0, 0, 0]]);
      other.tick(0);
      save = how === "json" ? other.snapshot() : other.savePacked();
    }
    if (how === "json" || how === "packed") {
      this.#start();
      this.world.restore(save);
      return;
    }
    this.settle();
    this.mirror.news();
    if (how === "jobs") for (const job = this.world.startRestore(save); !job.step(this.budget););
    else this.world.restore(save, { onlyDifferences: true });
    this.settle();
    expect(this.mirror.news()).toEqual([]);
  }

  /** Of all that `truth` lists, it shows what is in view, and nothing else. */
  expectToShow(truth, describe = (plant) => plant) {
    const shown = sorted(this.world.plants().map(describe));
    const ids = new Set(shown.map(({ id }) => id));
    const isDue = (plant) => {
      const [x, , z] = plant.position ?? [plant.x, 0, plant.z];
      return (
        this.land.missing.length === 0 && this.viewers.some((at) => Math.hypot(at[0] - x, at[2] - z) < 15)
      );
    };
    expectSame(shown, sorted(truth.filter((plant) => ids.has(plant.id) || isDue(plant))));
  }
}
