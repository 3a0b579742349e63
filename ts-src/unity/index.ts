// `wildseed/unity`: a typed front for the one runtime that the Unity package has put in this environment.
import type { SiteFilter } from "../scatter/rules/layer-rules.js";
import type * as Runtime from "./bundle.js";

export type { Site, SiteFilter } from "../scatter/rules/layer-rules.js";

function runtime(): typeof Runtime {
  const found = (globalThis as { Wildseed?: typeof Runtime }).Wildseed;
  if (found !== undefined) return found;
  throw new Error(
    "Wildseed is not running in this script environment. Build this script to Resources/WildseedScripts.",
  );
}

/**
 * Makes a filter available to the Filter field of a layer in the Inspector. A later one replaces it.
 * @example
 * ```ts
 * registerFilter("southFacing", (site) => site.normal[2] < 0);
 * ```
 */
export function registerFilter(name: string, filter: SiteFilter): void {
  runtime().registerFilter(name, filter);
}
