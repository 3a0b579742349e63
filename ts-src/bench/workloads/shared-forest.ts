import type { Vector3, World, WorldRecipe } from "../../index.js";
import { createWorld } from "../../index.js";
import { combine, HASH_RANGE } from "../../core/hash.js";

const VIEW = 150;
const THINGS_TO_A_CHUNK = 25;
const CHUNK_SIDE = 32;

/** A square forest, and where its players stand. */
export class SharedForest {
  readonly recipe: WorldRecipe;
  private readonly side: number;

  constructor(chunksAcross: number) {
    const side = chunksAcross * CHUNK_SIDE;
    const chunks = { size: CHUNK_SIDE, area: { x: 0, z: 0, width: side, length: side } };
    const tree = {
      name: "tree",
      chunks,
      spacing: 3,
      perChunk: THINGS_TO_A_CHUNK,
      capPerChunk: THINGS_TO_A_CHUNK,
    };
    this.side = side;
    this.recipe = { flat: "xz", viewDistance: VIEW, layers: [{ ...tree, respawn: [50_000, 90_000] }] };
  }

  placeOf(peer: number): Vector3 {
    const [x, z] = [0, 1].map(
      (axis) => VIEW + ((this.side - 2 * VIEW) * combine(peer, axis * 1000)) / HASH_RANGE,
    );
    return [x, 0, z];
  }

  /** A server's world, with a tenth of its trees harvested, each at a time of its own. */
  played(): { readonly world: World; readonly thingCount: number } {
    const world = createWorld(this.recipe);
    world.tick(0);
    const ids = world.plants().map(({ id }) => id);
    world.setViewers([]);
    world.tick(0);
    for (let index = 0; index < ids.length; index += 10) {
      world.tick(0.017);
      world.harvest(ids[index]);
    }
    return { world, thingCount: ids.length };
  }

  clientWorld(peer: number): World {
    const world = createWorld(this.recipe);
    world.setViewers([this.placeOf(peer)]);
    return world;
  }
}
