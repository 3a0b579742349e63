import type { Source } from "./common/source.js";
import { biome } from "./sources/biome.js";
import { curvature } from "./sources/curvature.js";
import { distance } from "./sources/distance.js";
import { facing } from "./sources/facing.js";
import { ownFunction } from "./sources/function.js";
import { height } from "./sources/height.js";
import { mask } from "./sources/mask.js";
import { near } from "./sources/near.js";
import { noise } from "./sources/noise.js";
import { paint } from "./sources/paint.js";
import { slope } from "./sources/slope.js";
import type { CheckedWeight } from "./weight.generated.js";

const SOURCES: { readonly [Each in CheckedWeight as Each["by"]]: Source<Each> } = {
  height,
  slope,
  facing,
  curvature,
  noise,
  paint,
  mask,
  distance,
  near,
  biome,
  function: ownFunction,
};

export function sourceOf(weight: CheckedWeight): Source<CheckedWeight> {
  return SOURCES[weight.by];
}
