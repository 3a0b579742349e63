import { acosDegrees } from "../../core/math.js";
import { alternatives, rounded } from "../../core/text.js";
import { isHeightOnMap } from "../rules/rules.js";
import { whyUneven } from "../sites/evenness.js";
import type { Rejection } from "../sites/rejection.js";
import type { SiteJudge } from "../sites/site-judge.js";

/** Why a judge turned down the first slot of its batch. */
export function whyRejected(rejection: Rejection, { rules, sites }: SiteJudge): string {
  switch (rejection) {
    case "excluded":
      return "an exclusion covers the ground";
    case "edge":
      return `its footprint, ${rounded(rules.radius)} m in radius, would cross the edge of the area`;
    case "clumps":
      return "the ground is outside the clumps";
    case "otherLayer": {
      const other = sites.surroundings.crowderAt(sites.xs[0], sites.zs[0], sites.ys[0]);
      return `a point of "${other?.layer ?? ""}" is within ${rounded(other?.distance ?? 0)} m`;
    }
    case "noGround": {
      if (rules.isSpatial) return "no open face in the layer mask is near";
      const { rayHeight, rayDepth } = rules.common;
      return `nothing in the layer mask lies between heights ${rounded(rayHeight - rayDepth)} and ${rounded(rayHeight)}`;
    }
    case "height": {
      const height = isHeightOnMap(rules) ? sites.zs[0] : sites.local[sites.hitOffsets[0] + 1];
      const isLow = height < (rules.minHeight ?? -Infinity);
      const limit = isLow
        ? `below minHeight ${rounded(rules.minHeight ?? 0)}`
        : `above maxHeight ${rounded(rules.maxHeight ?? 0)}`;
      return `the height is ${rounded(height)} m, ${limit}`;
    }
    case "slope": {
      const slope = rounded(acosDegrees(sites.local[sites.hitOffsets[0] + 3]));
      return `the slope is ${slope} degrees, outside ${rounded(rules.minSlope)} to ${rounded(rules.maxSlope)}`;
    }
    case "tag":
      return `the ground's tag is "${sites.siteAt(0).tag}", not ${alternatives(rules.tags)}`;
    case "blocked":
      return "a blocking surface, such as water, lies over the ground";
    case "terrainLayer":
      return `the terrain is not painted enough with ${alternatives(rules.terrainLayers)}`;
    case "uneven":
      return whyUneven(rules);
    case "weight":
      return "the weights thin it out";
    case "children":
      return "its children do not fit around it";
    case "filter":
      return "the layer's own filter says no";
  }
}
