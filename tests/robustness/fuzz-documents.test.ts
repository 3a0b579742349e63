// Whatever a reader takes is also run, since a value that slips through shows only there.
import { describe, expect, test } from "vitest";
import { decodeText, decodeWholeText } from "../../ts-src/files/decode-text.js";
import { parseEditedJson, parseWrittenJson } from "../../ts-src/files/json-text.js";
import { createObstacles } from "../../ts-src/headless/index.js";
import * as wildseed from "../../ts-src/index.js";
import { checksumOf } from "../../ts-src/world/saves/snapshot.js";
import { readPlacementsFile } from "../../ts-src/scatter/read-placements.js";
import { readHerdRecipe } from "../../ts-src/wander/herd-recipe.js";
import { damageBytes, damageData, fuzz, numbersIn, resultOrRefusal } from "../support/damage.js";
import { FLOCK, PLANT, ROOMS, SCATTER, SURFACES, WANDER } from "../support/full-recipes.js";
import { hills, square } from "../support/grounds.js";
import { ball } from "../support/solids.js";
import { Mirror, sorted } from "../support/worlds.js";

const BUDGET = 20_000;

function expectFinite(data) {
  expect(numbersIn(data).filter((number) => !Number.isFinite(number))).toEqual([]);
}

function livedIn() {
  const world = wildseed.createWorld(PLANT, { ground: hills() });
  const mirror = new Mirror(world);
  world.setViewers([[10, 0, 10]]);
  world.tick(30);
  for (const { id } of world.plants().filter((_, index) => index % 9 === 0)) world.harvest(id);
  world.plant({ layer: "tree", position: [3, 10, 4] });
  world.plant({ layer: "rock", position: [9, 10, 4] });
  world.block("hut", square(4, 20, 20));
  world.setPlayers([[3, 10, 4]]);
  world.tick(20);
  return { world, mirror };
}

const SAVE = JSON.parse(JSON.stringify(livedIn().world.snapshot()));
const PLACEMENTS = JSON.parse(JSON.stringify(wildseed.scatter(SCATTER, hills())));

const scatterReader = (whole, ground) => [
  whole,
  (recipe) => {
    const job = resultOrRefusal(() => wildseed.startScatter(recipe, ground));
    if (job?.step(BUDGET)) expectFinite(job.result().placements);
    return job !== undefined;
  },
];

const plantReader = (whole, ground) => [
  whole,
  (recipe) => {
    const world = resultOrRefusal(() => {
      const made = wildseed.createWorld(recipe, { ground });
      made.setViewers([[10, 0, 10]]);
      made.tick(100, BUDGET);
      return made;
    });
    expectFinite(world?.plants().slice(0, 50));
    return world !== undefined;
  },
];

/** Each takes a document, and returns whether it was accepted. */
const READERS = {
  "a scatter recipe": scatterReader(SCATTER, hills()),
  "a plant recipe": plantReader(PLANT, hills()),
  "a scatter recipe on all surfaces": scatterReader({ ...SURFACES, area: square(24, -12, -12) }, ball(8)),
  "a plant recipe on all surfaces": plantReader(
    {
      ...SURFACES,
      viewDistance: 20,
      layers: SURFACES.layers.map((layer) => ({ ...layer, chunks: { size: 16 } })),
    },
    ball(8),
  ),
  "a flock's recipe": [
    FLOCK,
    (recipe) => {
      const herd = resultOrRefusal(() => wildseed.createHerd(recipe, { space: ball(8).space(3, 15) }));
      for (let step = 0; herd?.walkers.length < 9 && step < 20; step++) herd.tick(0.5);
      expectFinite(herd?.walkers.slice(0, 9).map(({ position }) => position));
      return herd !== undefined;
    },
  ],
  "a rooms recipe": [
    ROOMS,
    (recipe) => {
      const job = resultOrRefusal(() => wildseed.startRooms({ seed: 1, ...recipe }));
      if (job?.step(200)) expect(wildseed.checkDungeon(job.result())).toEqual([]);
      return job !== undefined;
    },
  ],
  "a wander recipe": [
    WANDER,
    async (recipe) => {
      const settings = resultOrRefusal(() => readHerdRecipe(recipe, true));
      if (settings === undefined || settings.count > 300) return settings !== undefined;
      const obstacles = await createObstacles(recipe.obstacles ?? []);
      const herd = resultOrRefusal(() => wildseed.createHerd(recipe, { obstacles }));
      for (let step = 0; step < 20; step++) herd?.tick(0.2);
      expectFinite(herd?.walkers.map(({ position, heading }) => [position, heading]));
      obstacles.dispose();
      return herd !== undefined;
    },
  ],
  "a placements file": [
    PLACEMENTS,
    (file) => {
      const tables = resultOrRefusal(() => readPlacementsFile(file))?.tables;
      if (tables === undefined) return false;
      const placements = tables.flatMap((table) =>
        Array.from({ length: table.count }, (_, row) => table.placementAt(row)),
      );
      const world = resultOrRefusal(() =>
        wildseed.createWorld({}, { baked: { recipe: SCATTER, placements } }),
      );
      world?.tick(0);
      expectFinite(placements);
      expect(sorted(world?.plants() ?? placements)).toEqual(sorted(placements));
      return true;
    },
  ],
};

describe.each(Object.entries(READERS))("%s gives a result or a clear refusal", (_, [sample, read]) => {
  test("with damaged values", () => fuzz(400, (dice) => read(damageData(sample, dice))));

  test("with damaged bytes", () =>
    fuzz(200, (dice) => {
      const bytes = damageBytes(JSON.stringify(sample), dice);
      const document = resultOrRefusal(() => parseEditedJson(decodeWholeText(bytes, "f.json"), "f.json"));
      return document !== undefined && read(document);
    }));
});

describe("a save", () => {
  /** A refusal must leave the world as it was, and an accepted save must give one that runs and saves again. */
  function restorer() {
    const { world, mirror } = livedIn();
    return (save) => {
      const before = JSON.stringify(world.snapshot());
      mirror.news();
      if (resultOrRefusal(() => world.restore(save)) === undefined) {
        expect([JSON.stringify(world.snapshot()), mirror.news()]).toEqual([before, []]);
        return undefined;
      }
      const restored = world.snapshot();
      world.tick(0);
      resultOrRefusal(() => world.plant({ layer: "rock", position: [1, 10, 1] }));
      expect(mirror.text()).toBe(JSON.stringify(sorted(world.plants())));
      world.restore(JSON.parse(JSON.stringify(world.snapshot())));
      return restored;
    };
  }

  test("with damaged bytes is refused, or still says the same", () => {
    const restore = restorer();
    const whole = restore(SAVE);
    return fuzz(600, (dice) => {
      const bytes = damageBytes(JSON.stringify(SAVE, null, 1), dice);
      const restored = restore(
        resultOrRefusal(() => parseWrittenJson(decodeText(bytes, "save.json"), "save.json")),
      );
      if (restored !== undefined) expect(restored.checksum).toBe(whole.checksum);
      return restored !== undefined;
    });
  });

  test("with damaged values under a fitting checksum is refused, or runs", () => {
    const restore = restorer();
    return fuzz(400, (dice) => {
      const save = damageData(SAVE, dice);
      try {
        save.checksum = checksumOf(save);
      } catch {
        // It is too damaged to have one.
      }
      return restore(save) !== undefined;
    });
  });
});
