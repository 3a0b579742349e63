import type { Figure } from "../../core/figures.js";
import { regionOf } from "../../core/region.js";
import type { Bounds, Shape } from "../../core/shapes.js";
import type { FigureIndex } from "../life/figure-index.js";

/** An area that the game keeps bare. */
export interface Blocker {
  readonly id: string;
  readonly area: readonly Shape[];
  readonly figure: Figure;
}

/** The game's blockers, by name and by place. */
export class NamedBlockers {
  private readonly byId = new Map<string, Blocker>();
  private readonly byFigure = new Map<Figure, Blocker>();

  constructor(private readonly figures: FigureIndex) {}

  get(id: string): Blocker | undefined {
    return this.byId.get(id);
  }

  all(): Blocker[] {
    return [...this.byId.values()];
  }

  touching(box: Bounds): Blocker[] {
    return this.figures.touching(box).map((figure) => this.byFigure.get(figure) as Blocker);
  }

  /** Sets a blocker or, with no area, removes it. Returns the boxes in which that hides or uncovers anything. */
  writeBlocker(id: string, area: readonly Shape[] | undefined): Bounds[] {
    const old = this.byId.get(id);
    const boxes: Bounds[] = [];
    this.byId.delete(id);
    if (area !== undefined) {
      const blocker = { id, area, figure: regionOf(area) };
      this.byId.set(id, blocker);
      this.byFigure.set(blocker.figure, blocker);
      this.figures.add(blocker.figure);
      boxes.push(blocker.figure.bounds);
    }
    if (old !== undefined) {
      this.figures.remove(old.figure);
      this.byFigure.delete(old.figure);
      boxes.push(old.figure.bounds);
    }
    return boxes;
  }
}
