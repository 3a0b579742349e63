import type { HerdRecipe } from "wildseed";
import { LIMITS } from "wildseed";
import type { FieldsOf } from "./parts.js";
import * as is from "./parts.js";

const { coordinate, extent } = is;
const shape = is.either(
  is.objectWithAll("Shape2D", { x: coordinate, y: coordinate, width: extent, height: extent }),
  is.objectWithAll("Shape2D", { x: coordinate, y: coordinate, radius: extent }),
  is.objectWithAll("Shape2D", { points: is.corners }),
);
const RECIPE: FieldsOf<HerdRecipe> = {
  ...is.HEADER,
  agents: is.whole(1, LIMITS.agents),
  range: is.number(0.01, LIMITS.greatestSpacing),
  minHop: is.distance,
  home: is.list(coordinate, 2, 3),
  leash: is.number(0.01, 4 * LIMITS.coordinate),
  wait: is.range(is.number(0, LIMITS.seconds)),
  interval: is.range(is.number(0.05, LIMITS.seconds)),
  speed: is.number(0.001, 1000),
  radius: is.number(0.001, 100),
  forwardBias: is.share,
  bounds: is.oneOrMore(shape, 1, LIMITS.shapes),
  obstacles: is.list(shape, 0, LIMITS.shapes),
};

export const wander = is.object("HerdRecipe", RECIPE);
