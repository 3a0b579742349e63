import { BoundsGrid } from "./bounds-grid.js";
import type { Cover, Figure } from "./figures.js";
import { figureOf } from "./figures.js";
import type { Bounds } from "./bounds.js";
import type { Shape } from "./shapes.js";

/** The union of some shapes, as one figure. */
export function regionOf(shapes: readonly Shape[]): Figure {
  return shapes.length === 1 ? figureOf(shapes[0]) : new Union(shapes.map((shape) => figureOf(shape)));
}

/** Indexed, so that a town of exclusions costs a point little more than one does. */
class Union implements Figure {
  readonly bounds: Bounds;
  private readonly figures: BoundsGrid<Figure>;

  constructor(figures: Figure[]) {
    this.figures = new BoundsGrid(figures);
    this.bounds = this.figures.bounds;
  }

  contains(x: number, z: number, y?: number): boolean {
    for (const figure of this.figures.at(x, z)) if (figure.contains(x, z, y)) return true;
    return false;
  }

  cover(box: Bounds): Cover {
    let most: Cover = "none";
    for (const figure of this.figures.touching(box)) {
      const cover = figure.cover(box);
      if (cover === "all") return cover;
      if (cover === "some") most = cover;
    }
    return most;
  }
}
