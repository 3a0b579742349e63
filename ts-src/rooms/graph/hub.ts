// The doorways of one room that can all be used at once, each by a corridor that runs straight out of the room's bounds.
import { sortBy } from "../../core/sort.js";
import type { TileRect } from "../recipe/recipe.js";
import { boundsOfRects, gapBetween } from "../recipe/tile-rects.js";
import type { Opening } from "../shapes/openings.js";
import type { Outline } from "../shapes/outline.js";
import { facing, squareAt, unfacing } from "./branch-box.js";
import { runsInto } from "./route.js";

export interface Hub {
  /** It holds the room, and the start of each corridor. */
  readonly core: TileRect;
  /** Their `way` is that in which the corridor runs, which may be along the wall. */
  readonly doorways: readonly Opening[];
}

/** Picks from `wanted`, which lists each doorway once. */
export function hubOf(outline: Outline, wanted: readonly Opening[], corridorWidth: number): Hub {
  const bounds = boundsOfRects(outline.rects, corridorWidth - 1);
  const mouthOf = (opening: Opening): TileRect => {
    const square = facing(squareAt(opening, corridorWidth), opening.way);
    const { x, width } = facing(bounds, opening.way);
    return unfacing({ ...square, width: x + width + 2 * (corridorWidth + 1) - square.x }, opening.way);
  };
  let taken: { readonly opening: Opening; readonly mouth: TileRect }[] = [];
  const take = (opening: Opening, inPlaceOf?: Opening): boolean => {
    const mouth = mouthOf(opening);
    const others = taken.filter((each) => each.opening !== inPlaceOf);
    if (
      runsInto({ outline, x: 0, y: 0 }, [mouth]) ||
      others.some((other) => gapBetween(other.mouth, mouth) < 1)
    )
      return false;
    taken = [...others, { opening, mouth }];
    return true;
  };
  // Named doors go first, since their links have no others.
  for (const opening of sortBy(wanted, ({ name, way, x, y }) => (name === "" ? 4 + way : way) * 4096 + x + y))
    take(opening);

  // A chain of rooms that cannot be passed straight through would wind into a huge spiral. So the corridors at the ends of
  // one wall turn along it, and leave on opposite sides.
  const onWall = (way: number): Opening[] =>
    taken.map(({ opening }) => opening).filter((each) => each.way === way);
  const squares = [bounds];
  if (taken.length > 1 && taken.every(({ opening }) => onWall(opening.way ^ 1).length === 0)) {
    const wall = taken[0].opening.way;
    for (const way of [wall ^ 2, wall ^ 3].filter((each) => onWall(each).length === 0)) {
      const end = sortBy(onWall(wall), (each) => facing(squareAt(each, corridorWidth), way).x).pop();
      if (end !== undefined && take({ ...end, way }, end)) squares.push(squareAt(end, corridorWidth));
    }
  }
  return { core: boundsOfRects(squares), doorways: taken.map(({ opening }) => opening) };
}
