import type { BiomeWeight } from "./sources/biome.js";
import type { CurvatureWeight } from "./sources/curvature.js";
import type { DistanceWeight } from "./sources/distance.js";
import type { FacingWeight } from "./sources/facing.js";
import type { FunctionWeight } from "./sources/function.js";
import type { HeightWeight } from "./sources/height.js";
import type { MaskWeight } from "./sources/mask.js";
import type { NearWeight } from "./sources/near.js";
import type { NoiseWeight } from "./sources/noise.js";
import type { PaintWeight } from "./sources/paint.js";
import type { SlopeWeight } from "./sources/slope.js";

export type {
  BiomeWeight,
  CurvatureWeight,
  DistanceWeight,
  FacingWeight,
  FunctionWeight,
  HeightWeight,
  MaskWeight,
  NearWeight,
  NoiseWeight,
  PaintWeight,
  SlopeWeight,
};

// Unity stores a weight's source as its index in this list, so a new one goes last.

/** Something measured at each spot, and a curve that turns it into a weight. */
export type Weight =
  | HeightWeight
  | SlopeWeight
  | FacingWeight
  | CurvatureWeight
  | NoiseWeight
  | PaintWeight
  | MaskWeight
  | DistanceWeight
  | NearWeight
  | BiomeWeight
  | FunctionWeight;
