import type { Dungeon, RoomsReport } from "../dungeon/dungeon.js";
import { DungeonBuilder } from "../dungeon/builder.js";
import type { Maker } from "../dungeon/maker.js";
import { fillOf } from "../dungeon/maker.js";
import type { RoomsSettings } from "../dungeon/settings.js";
import type { TileRect } from "../recipe/recipe.js";
import type { Bodies } from "./bodies.js";
import { Separation } from "./separation.js";

/** Makes a dungeon without a graph: spreads the rooms apart, and then joins neighbours. */
export class SeparatingMaker implements Maker {
  private readonly separation: Separation;
  private isSeparated = false;
  private builder?: DungeonBuilder;

  constructor(
    private readonly settings: RoomsSettings,
    bodies: Bodies | undefined,
  ) {
    this.separation = new Separation(settings, bodies);
  }

  progress(): number {
    const share = this.settings.separation === "physics" ? 0.85 : 0.3;
    return this.builder === undefined
      ? share * this.separation.progress()
      : share + (1 - share) * this.builder.progress();
  }

  isPushing(): boolean {
    return this.separation.isPushing();
  }

  rooms(): TileRect[] {
    this.separation.readBodies();
    return this.separation.rooms.map(({ x, y, width, height }) => ({ x, y, width, height }));
  }

  close(): void {
    this.separation.close();
  }

  advance(): Dungeon | undefined {
    if (!this.isSeparated) this.isSeparated = this.separation.advance();
    else if (this.builder === undefined)
      this.builder = new DungeonBuilder(this.separation.rooms, this.settings);
    else if (this.builder.advance()) return this.builder.finish(this.report());
    return undefined;
  }

  private report(): RoomsReport {
    const { rooms, steps, packed, warnings } = this.separation;
    const separatedBy = steps === 0 ? "solver" : packed > 0 || warnings.length > 0 ? "both" : "physics";
    return { separatedBy, steps, fill: fillOf(rooms), warnings: [...warnings, ...this.settings.warnings] };
  }
}
