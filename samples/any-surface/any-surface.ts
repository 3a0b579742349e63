import type { Entry, PrefabsOf } from "wildseed/unity";
import { attach } from "wildseed/unity";

const wildseed = attach();

const AROUND_PLANET = { size: 32, area: { x: -32, z: -16, width: 32, length: 32 } };
const everywhere = { surface: "all", chunks: AROUND_PLANET, perChunk: 200 } as const;
const planet = wildseed.defineWorld({
  rayHeight: 16,
  rayDepth: 32,
  up: { awayFrom: [-16, 0, 0] },
  layers: [
    { name: "bird", ...everywhere, capPerChunk: 10, wander: { ground: "air", altitude: [3, 5], range: 5 } },
    { name: "tree", ...everywhere, spacing: 3, radius: 0.5, capPerChunk: 200, respawn: 5 },
  ],
});

const LEVEL = { x: 0, z: -16, width: 32, length: 32 };
const onOutlines = { surface: "all", chunks: [LEVEL], radius: 0.4, perChunk: 6 } as const;
const platforms = wildseed.defineWorld({
  flat: "xy",
  layers: [
    { name: "chest", ...onOutlines, maxSlope: 10, spacing: 3, capPerChunk: 6 },
    { name: "lamp", ...onOutlines, minSlope: 170, spacing: 3, capPerChunk: 5, tilt: 1 },
    { name: "crab", ...onOutlines, maxSlope: 10, capPerChunk: 4, wander: { ground: "ledge" } },
  ],
});

interface Fields extends PrefabsOf<typeof planet>, PrefabsOf<typeof platforms> {
  panel: { Show(text: string): void };
}

class AnySurface {
  planet;
  platforms;

  constructor(readonly entry: Entry<Fields>) {
    this.planet = wildseed.plant(planet, { prefabs: entry.objects });
    this.platforms = wildseed.plant(platforms, { prefabs: entry.objects });
  }

  message(): void {
    // A circle with a y is a ball, so the north pole keeps its trees.
    for (const { id } of this.planet.find({ x: -16, y: -8, z: 0, radius: 7 }, { layer: "tree" }))
      this.planet.harvest(id);
  }

  update(): void {
    const trees = this.planet.plants().filter(({ layer }) => layer === "tree").length;
    this.entry.objects.panel.Show(`Trees ${trees}, on the platforms ${this.platforms.plants().length}`);
  }
}

wildseed.registerBehaviour("anySurface", AnySurface);
