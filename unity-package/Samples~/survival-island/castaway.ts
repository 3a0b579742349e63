import type { PlantEvent, WorldHandle } from "wildseed/unity";
import type { Island } from "./island.js";

const HUNGRY = 10;
const STARVING = 60;

export interface Belongings {
  tree: number;
  ore: number;
  berries: number;
  /** Seconds since the last meal. */
  hunger: number;
}

type Resource = "tree" | "ore" | "berries";
type Position = PlantEvent["plant"]["position"];

interface Find {
  readonly id: string;
  readonly resource: Resource;
  readonly position: Position;
  readonly world: WorldHandle;
}

/** Eats when hungry, and otherwise gathers whichever of wood and ore is scarcer. */
export class Castaway {
  belongings: Belongings = { tree: 0, ore: 0, berries: 0, hunger: 0 };
  private readonly grown = new Map<string, Find>();
  private position: Position = [50, 0, 50];
  private errand?: Find;

  constructor(private readonly island: Island) {
    for (const world of [island.minerals, island.plants]) {
      world.on(({ type, plant: { id, layer, position, stage } }) => {
        if (type === "removed") this.grown.delete(id);
        else if (stage === undefined)
          this.grown.set(id, { id, position, world, resource: layer as Resource });
      });
    }
    island.castaway.on(({ state, cause, target }) => {
      if (state === "walking") return;
      if (cause === "arrived") {
        this.position = target;
        this.harvest();
      }
      this.errand = undefined;
    });
  }

  isStarving(): boolean {
    return this.belongings.hunger >= STARVING;
  }

  liveOneSecond(): void {
    this.belongings.hunger++;
    if (this.errand !== undefined) return;
    const { hunger, tree, ore } = this.belongings;
    const wanted: Resource = hunger >= HUNGRY ? "berries" : tree <= ore ? "tree" : "ore";
    const distanceTo = ({ position: [x, , z] }: Find): number =>
      Math.hypot(x - this.position[0], z - this.position[2]);
    this.errand = [...this.grown.values()]
      .filter((find) => find.resource === wanted)
      .sort((a, b) => distanceTo(a) - distanceTo(b))
      .slice(0, 3)
      .find((find) => this.island.castaway.redirect(find.position));
  }

  private harvest(): void {
    const find = this.errand;
    if (find?.world.harvest(find.id) !== true) return;
    this.belongings[find.resource]++;
    if (find.resource === "berries") this.belongings.hunger = 0;
  }
}
