import type { Bounds } from "../../core/bounds.js";
import type { Figure } from "../../core/figures.js";
import { regionOf } from "../../core/region.js";
import type { Rules } from "../../scatter/rules/rules.js";
import { answersTo } from "../../scatter/rules/rules.js";
import type { Coverage } from "../changes/record.js";
import { FigureIndex } from "./figure-index.js";

/** An area that the game keeps bare. */
export interface Blocker extends Coverage {
  readonly id: string;
  readonly figure: Figure;
}

/** The game's blockers, by name and by place. */
export class NamedBlockers {
  private readonly byId = new Map<string, Blocker>();
  private readonly index = new FigureIndex<Blocker>();

  count(): number {
    return this.index.count;
  }

  get(id: string): Blocker | undefined {
    return this.byId.get(id);
  }

  all(): Blocker[] {
    return [...this.byId.values()];
  }

  touching(box: Bounds): Blocker[] {
    return this.index.touching(box);
  }

  /** One that hides a layer at a point. */
  over(x: number, z: number, rules: Rules, y?: number): Blocker | undefined {
    return this.index.over(x, z, y, ({ layers }) => layers?.some((name) => answersTo(rules, name)) !== false);
  }

  /** Sets a blocker or, with no coverage, removes it. Returns the boxes in which that hides or uncovers anything. */
  writeBlocker(id: string, coverage: Coverage | undefined): Bounds[] {
    const old = this.byId.get(id);
    const boxes: Bounds[] = [];
    this.byId.delete(id);
    if (coverage !== undefined) {
      const { area, layers, owner } = coverage;
      const blocker = { id, area, layers, owner, figure: regionOf(area) };
      this.byId.set(id, blocker);
      this.index.add(blocker);
      boxes.push(blocker.figure.bounds);
    }
    if (old !== undefined) {
      this.index.remove(old);
      boxes.push(old.figure.bounds);
    }
    return boxes;
  }
}
