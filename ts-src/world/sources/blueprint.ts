import { NumberSet } from "#platform";
import { regionOf } from "../../core/region.js";
import { PlacementTable } from "../../scatter/placements/placement-table.js";
import type { LayerSettings, ScatterSettings } from "../../scatter/read-recipe.js";
import type { Rules } from "../../scatter/rules/rules.js";
import { distanceBetween, withChanges } from "../../scatter/rules/rules.js";
import { reachFor } from "../../scatter/sites/surroundings.js";
import { parseSlotId, slotKey } from "../../scatter/placements/slot-id.js";
import { tablesOf } from "../../scatter/rules/layer-slots.js";
import type { WorldSettings } from "../../planting/read-recipe.js";
import type { WorldOptions } from "../../planting/recipe.js";
import type { PlacementSource, Layer } from "./source.js";
import { ChildSource } from "./child-source.js";
import type { BakeFacts } from "./fixed-source.js";
import { FixedSource } from "./fixed-source.js";
import { WaveSource } from "./wave-source.js";

/** A bake's checked recipe, and a table for each of its layers. */
export interface BakedTables {
  readonly settings: ScatterSettings;
  readonly tables: readonly PlacementTable[];
}

/** Everything that a world is built from. */
export interface Blueprint extends Omit<WorldOptions, "baked"> {
  readonly settings: WorldSettings;
  readonly baked?: BakedTables;
}

/** A source for each layer, baked ones first, in order of priority. Each knows which it keeps clear of. */
export function sourcesOf(blueprint: Blueprint, seed: number): PlacementSource[] {
  const { settings, baked, ground } = blueprint;
  const sources: PlacementSource[] = [];
  const layerOf = (rules: Rules, variants: readonly string[], viewDistance: number): Layer => ({
    index: sources.length,
    rules: withChanges(rules, ({ layerMask }) => ({ layerMask: (layerMask & ~settings.obstacleMask) >>> 0 })),
    variants,
    viewDistance,
    ground,
    options: blueprint,
    seed,
    isActive: true,
    activeSince: 0,
  });
  const namesOf = (rules: Rules): string[] => rules.variants.map(({ name }) => name);

  for (const rules of baked?.settings.layers ?? []) {
    const table =
      baked?.tables.find(({ layer }) => layer === rules.name) ?? new PlacementTable(rules.name, "", []);
    // The recipe's variants keep their indexes, and any that only the bake has come after them.
    const variants = namesOf(rules).concat(table.variants.filter((name) => !namesOf(rules).includes(name)));
    const layer = layerOf(rules, variants, settings.viewDistance);
    sources.push(new FixedSource(layer, table.withVariants(variants), factsOf(rules, baked?.settings)));
  }
  const bakedCount = sources.length;
  for (const planted of settings.layers) {
    const common = { ...planted.common, seed };
    const seeded = withChanges(planted, () => ({ common }));
    const plantedLayerOf = (rules: Rules): Layer => ({
      ...layerOf(rules, namesOf(rules), planted.viewDistance),
      isActive: !planted.startsInactive,
    });
    const source = new WaveSource(plantedLayerOf(seeded), seeded);
    const tables = tablesOf(seeded, source.lattice.generation);
    const addChildren = (parent: PlacementSource): void => {
      for (const rules of parent.layer.rules.children) {
        const member = sources.length - source.layer.index;
        sources.push(
          new ChildSource(plantedLayerOf(rules), rules, tables[member], parent, { source, member }),
        );
        addChildren(sources[sources.length - 1]);
      }
    };
    sources.push(source);
    addChildren(source);
  }

  sources.forEach((source, index) => {
    const { rules } = source.layer;
    const others = source.parentage === undefined ? Math.max(index, bakedCount) : 0;
    for (let other = 0; other < others; other++) {
      const theirs = sources[other].layer.rules;
      const between = other < index ? reachFor(rules, theirs) : distanceBetween(rules, theirs);
      const distance = other === index ? rules.spacing : between;
      if (distance > 0)
        source.neighbours.push({ source: sources[other], distance, hasPriority: other < index });
    }
    source.influence = source.hasSlots() ? Math.max(rules.radius, source.rayReach) : 0;
    for (const { source: other, distance, hasPriority } of source.neighbours) {
      if (hasPriority && source.hasSlots() && other.hasSlots())
        source.influence = Math.max(source.influence, distance + other.layout.widest + other.influence);
    }
  });
  return sources;
}

function factsOf(layer: LayerSettings, recipe: ScatterSettings | undefined): BakeFacts {
  const deleted = new NumberSet();
  const moved = new NumberSet();
  for (const edit of recipe?.edits ?? []) {
    const slot = parseSlotId(edit.id);
    if (slot?.layer === layer.name)
      (edit.kind === "delete" ? deleted : moved).add(slotKey(slot.column, slot.row, slot.rank));
  }
  return { area: regionOf(layer.area), deleted, moved };
}
