import type { Entry, PrefabsOf } from "wildseed/unity";
import { attach } from "wildseed/unity";

const wildseed = attach();

// prettier-ignore
const planet = wildseed.defineWorld({
  rayHeight: 16,
  rayDepth: 32,
  up: { awayFrom: [-16, 0, 0] },
  layers: [
    { name: "tree", surface: "all", chunks: { size: 32, area: { x: -32, z: -16, width: 32, length: 32 } },
      spacing: 3, perChunk: 200, capPerChunk: 200, respawn: 5 },
    { name: "bird", surface: "all", chunks: { size: 32, area: { x: -32, z: -16, width: 32, length: 32 } },
      perChunk: 10, capPerChunk: 10, wander: { ground: "air", altitude: [3, 5], range: 5 } },
  ],
});

const LEVEL = [{ x: 0, z: -16, size: 32 }];
// prettier-ignore
const platforms = wildseed.defineWorld({
  flat: "xy",
  layers: [
    { name: "chest", surface: "all", chunks: LEVEL, maxSlope: 10, spacing: 3, perChunk: 6, capPerChunk: 6, respawn: 5 },
    { name: "lamp", surface: "all", chunks: LEVEL, minSlope: 170, spacing: 3, perChunk: 5, capPerChunk: 5, tilt: 1 },
    { name: "crab", surface: "all", chunks: LEVEL, maxSlope: 10, perChunk: 4, capPerChunk: 4, wander: { ground: "ledge" } },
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
