import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { InputError, LIMITS } from "../../ts-src/index.js";
import { PackedWriter } from "../../ts-src/world/packing/packed-text.js";
import { checksumOf } from "../../ts-src/world/saves/snapshot.js";
import { square } from "../support/grounds.js";
import { CAMP, layer, open, places, TREE } from "../support/seen-land.js";
import { Storeys } from "../support/storeys.js";

test("seen land comes back exactly from either form, at any height and density", () => {
  const rules = fc.record({
    capPerChunk: fc.integer({ min: 1, max: 40 }),
    sampler: fc.constantFrom("blueNoise", "grid"),
    variants: fc.subarray([..."abcdefghi"], { minLength: 1 }),
    maxSlope: fc.integer({ min: 20, max: 90 }),
    keepCount: fc.boolean(),
  });
  fc.assert(
    fc.property(
      rules,
      fc.integer({ min: -900, max: 900 }),
      fc.nat(40),
      fc.integer({ min: -99_000, max: 99_000 }),
      (rule, level, relief, x) => {
        const ground = () =>
          new Storeys((east, north) => level + relief * Math.sin(east / 23) * Math.cos(north / 31));
        const tree = layer("tree", { ...rule, chunks: { size: 32, area: square(50, x, -x) } });
        const before = open([tree], undefined, { ground: ground() });
        for (const save of [before.snapshot(), before.savePacked()]) {
          expect(open([tree], save, { ground: ground() }).savePacked()).toBe(before.savePacked());
          expect(places(open([{ ...tree, seed: 5 }], save, { ground: ground() }))).toEqual(places(before));
        }
      },
    ),
    { seed: 25, numRuns: 40 },
  );
});

test("a parcel with any character changed is refused, with the world untouched", () => {
  const world = open([CAMP, { ...TREE, capPerChunk: 2 }]);
  const save = world.snapshot();
  save.land.forEach((parcel, index) => {
    for (let at = 0; at < parcel.length; at++) {
      const land = save.land.with(
        index,
        parcel.slice(0, at) + (parcel[at] === "A" ? "B" : "A") + parcel.slice(at + 1),
      );
      expect(() => world.restore({ ...save, land })).toThrow(InputError);
    }
  });
  expect(() => world.restore({ ...save, land: save.land.slice(1) })).toThrow("damaged");
  expect(world.snapshot()).toEqual(save);
});

test("a parcel that was edited and given a new checksum is refused or opens, and never fails later", () => {
  const layers = [CAMP, { ...TREE, capPerChunk: 2, variants: ["a", "b", "c"] }];
  const save = open(layers).snapshot();
  const empty = new PackedWriter();
  empty.checksum();
  const outcomes = new Set();
  fc.assert(
    fc.property(
      fc.nat(save.land.length - 1),
      fc.nat(1e6),
      fc.constantFrom(..."#$%&0123ABab~"),
      (index, spot, character) => {
        const body = save.land[index].slice(0, -empty.result().length);
        const at = spot % body.length;
        const out = new PackedWriter();
        out.append(body.slice(0, at) + character + body.slice(at + 1));
        out.checksum();
        const edited = { ...save, land: save.land.with(index, out.result()) };
        const world = open(layers);
        try {
          world.restore({ ...edited, checksum: checksumOf(edited) });
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
          outcomes.add("refused");
          return;
        }
        world.tick(100);
        expect(places(open(layers, world.savePacked()))).toEqual(places(world));
        outcomes.add("opened");
      },
    ),
    { seed: 25, numRuns: 150 },
  );
  expect(outcomes).toEqual(new Set(["refused", "opened"]));
});

test.each(["seenThings", "seenChunks"])(
  "at the limit of %s a world goes on and warns, and a larger save is refused",
  (name) => {
    const save = open([TREE]).savePacked();
    const limit = LIMITS[name];
    onTestFinished(() => void (LIMITS[name] = limit));
    LIMITS[name] = name === "seenThings" ? 60 : 4;
    const world = open([TREE]);
    const { layers, warnings } = world.report();
    expect([places(world).length, layers[0].seenChunks, warnings]).toEqual([
      240,
      4,
      [expect.stringContaining("keeps no more land")],
    ]);
    expect(places(open([TREE], world.savePacked()))).toEqual(places(world));
    // A save may be over the limit by what one load adds.
    LIMITS[name] -= name === "seenThings" ? LIMITS.placements : LIMITS.chunksInAll;
    expect(() => world.restore(save)).toThrow("No world keeps more");
  },
);

test("land that has been packed to save memory comes back as it was seen", () => {
  const world = open({
    flat: "xz",
    viewDistance: 1,
    layers: [{ name: "grass", chunks: { size: 200 }, spacing: 1, capPerChunk: 14_000, perChunk: 14_000 }],
  });
  const visit = (chunk) => {
    world.setViewers([[100 + 1000 * chunk, 0, 100]]);
    world.tick(0);
  };
  const ids = () =>
    world
      .plants()
      .map(({ id }) => id)
      .join();
  visit(0);
  const first = ids();
  for (let chunk = 1; chunk < 21; chunk++) visit(chunk);
  visit(0);
  expect([ids() === first, world.report().layers[0].seenThings]).toEqual([true, 21 * 14_000]);
});

test("a child layer that returns after its parents were regenerated has no id twice", () => {
  const camp = { ...CAMP, spacing: 42 };
  const bare = open([{ ...camp, children: [] }], open([camp]).snapshot(), { viewers: [] });
  bare.regenerate(square(128));
  const world = open([camp], bare.snapshot());
  const ids = places(world, "chest").map(({ id }) => id);
  expect(ids).toEqual([...new Set(ids)]);
  expect(places(open([camp], world.savePacked()))).toEqual(places(world));
});
