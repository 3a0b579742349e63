import { idleSettingsIn, idleWarning } from "../scatter/rules/idle-settings.js";
import { familyOf, givenNameOf } from "../scatter/rules/rules.js";
import type { WorldSettings } from "./read-recipe.js";

/** A warning for each setting of a world's recipe that has no effect. */
export function idleSettingsOfWorld({ layers }: WorldSettings): string[] {
  const warnings = idleSettingsIn(layers.flatMap((layer) => familyOf(layer)));
  for (const layer of layers) {
    const owner = `Layer "${givenNameOf(layer)}"`;
    if (layer.respawnIn === "chunk" && (layer.respawn ?? layer.respawnPeriod) === undefined && !layer.refill)
      warnings.push(...idleWarning(owner, ["respawnIn"], "it has no respawn, respawnPeriod or refill"));
    if (layer.refill && layer.perChunk[1] === 0)
      warnings.push(...idleWarning(owner, ["refill"], "its perChunk is 0"));
  }
  return warnings;
}
