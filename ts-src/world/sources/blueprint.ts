import { LIMITS } from "../../core/limits.js";
import { sizeOf } from "../../core/shapes.js";
import type { PlantedLayer, WorldSettings } from "../../planting/read-recipe.js";
import type { WorldOptions } from "../../planting/recipe.js";
import { PlacementTable } from "../../scatter/placements/placement-table.js";
import { parseSlotId, slotId, slotKey, slotOfKey } from "../../scatter/placements/slot-id.js";
import type { LayerSettings, ScatterSettings } from "../../scatter/read-recipe.js";
import { patternOf } from "../../scatter/rules/layer-slots.js";
import type { Common, Rules } from "../../scatter/rules/rules.js";
import {
  answersTo,
  castsRays,
  distanceBetween,
  idNameOf,
  isStacked,
  layerSeed,
  withChanges,
} from "../../scatter/rules/rules.js";
import { reachFor, sightsOf } from "../../scatter/sites/surroundings.js";
import { childKeyOf, triesOf } from "../../scatter/slots/child-slots.js";
import { Edition } from "../land/edition.js";
import type { Frames } from "../land/frames.js";
import { GridFrames, ListedFrames } from "../land/frames.js";
import type { Stamp } from "../land/seen-chunk.js";
import type { SeenLand } from "../land/seen-land.js";
import { BakeSource } from "./bake-source.js";
import { ChildSource } from "./child-source.js";
import { fixedSideOf } from "./fixed-source.js";
import { LayerTools } from "./layer-tools.js";
import type { Layer, PlacementSource } from "./source.js";
import type { Hashes } from "./stamps.js";
import { FamilyHashes } from "./stamps.js";
import { capOf, WaveSource } from "./wave-source.js";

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

/** What a save decides in place of the recipe. */
export type Overrides = Pick<Common, "seed" | "ignoresUprightHeights">;

/** What a layer has from the top layer of its family. */
interface FamilyTraits {
  readonly hashes: (this: void) => Hashes;
  readonly cap: number;
  readonly isBaked: boolean;
  readonly viewDistance: number;
  readonly isActive: boolean;
}

function editionOf(rules: Rules, parent: Edition | undefined): Edition {
  const idName = idNameOf(rules);
  if (parent === undefined || rules.around === undefined)
    return new Edition({ idName, pattern: patternOf(rules), children: [] });
  return parent.withChild({ idName, seed: layerSeed(rules), distance: rules.around.distance });
}

/** The count that a baked layer asks for. One that fills its area cannot be given a higher one. */
function countOf({ count, density, area }: LayerSettings): number {
  const size = area.reduce((sum, shape) => sum + sizeOf(shape), 0);
  return Math.min(count ?? (density === undefined ? Infinity : Math.ceil(density * size)), LIMITS.placements);
}

/** The ids that a child layer can have around the parents which were edited, and which it has followed. */
function followersOf(
  parent: BakeSource | undefined,
  { around }: Rules,
  { idName, generation }: PlacementTable,
): string[] {
  const ids: string[] = [];
  for (const id of parent?.layer.editedIds ?? []) {
    const address = parseSlotId(id);
    if (around === undefined || address === undefined || address.generation !== parent?.fixed.generation)
      continue;
    for (let number = 0; number < triesOf(around.count); number++) {
      const { column, row, rank } = slotOfKey(
        childKeyOf(slotKey(address.column, address.row, address.rank), number),
      );
      ids.push(slotId(idName, generation, column, row, rank));
    }
  }
  return ids;
}

/** Makes a source for each layer, baked ones first, in order of priority. */
class SourceBuilder {
  readonly sources: PlacementSource[] = [];
  private readonly hashes = new FamilyHashes();

  constructor(
    private readonly blueprint: Blueprint,
    private readonly overrides: Overrides,
    private readonly land: SeenLand,
    private readonly clock: Layer["clock"],
  ) {}

  addBake({ settings, tables }: BakedTables): void {
    const { viewDistance } = this.blueprint.settings;
    const editedSlots = settings.edits.map(({ id, kind }) => ({
      id,
      kind,
      layer: parseSlotId(id)?.layer ?? "",
    }));
    const baked: BakeSource[] = [];
    let traits: FamilyTraits | undefined;
    for (const rules of settings.layers) {
      const given = tables.find(({ layer }) => layer === rules.name);
      if (traits === undefined || rules.around === undefined) {
        const cap = countOf(rules);
        const hashes = this.hashes.add({ rules, extra: rules.area, cap, bake: given });
        traits = { hashes, cap, isBaked: true, viewDistance, isActive: true };
      }
      const parent = baked.find(({ layer }) => layer.rules.children.some(({ name }) => name === rules.name));
      const edition = editionOf(rules, parent?.edition);
      const table = given ?? new PlacementTable(rules.name, edition, [], edition.parent);
      // A move of a point from an earlier generation has no row in this bake, and so changes nothing.
      const edits = editedSlots.filter(
        ({ id, kind, layer }) =>
          answersTo(rules, layer) && (kind === "delete" || parseSlotId(id)?.generation === table.generation),
      );
      const layer = this.layerOf(
        rules,
        edition,
        new GridFrames(fixedSideOf(rules), edition.isStacked),
        traits,
        table.variants,
        edits.map(({ id }) => id).concat(followersOf(parent, rules, table)),
      );
      baked.push(new BakeSource(layer, layer.tracts[0], table.withVariants(layer.variants), rules, parent));
      this.sources.push(baked[baked.length - 1]);
    }
  }

  addPlanted(given: PlantedLayer): void {
    const common = { ...given.common, ...this.overrides };
    const planted = withChanges(given, () => ({ common }));
    const { grid, list, viewDistance, keepCount } = planted;
    const cap = capOf(planted);
    const hashes = this.hashes.add({ rules: planted, extra: keepCount, cap });
    const traits = { hashes, cap, isBaked: false, viewDistance, isActive: !planted.startsInactive };
    const frames =
      grid === undefined ? new ListedFrames(list) : new GridFrames(grid.size, isStacked(planted));
    const layer = this.layerOf(planted, editionOf(planted, undefined), frames, traits);
    const top = new WaveSource(layer, layer.tracts[0], planted);
    const addChildren = (parent: PlacementSource): void => {
      for (const rules of parent.layer.rules.children) {
        const own = this.layerOf(rules, editionOf(rules, parent.edition), frames, traits);
        const parentage = { source: top, member: top.children.length + 1 };
        const child = new ChildSource(
          own,
          own.tracts[0],
          parent.thingsPerSlot * rules.around.count[1],
          parentage,
        );
        top.children.push(child);
        this.sources.push(child);
        addChildren(child);
      }
    };
    this.sources.push(top);
    addChildren(top);
  }

  /** The recipe's variants keep their indexes, and any that only a bake has come after them. */
  private layerOf(
    given: Rules,
    edition: Edition,
    frames: Frames,
    traits: FamilyTraits,
    bakedVariants: readonly string[] = [],
    editedIds: readonly string[] = [],
  ): Layer {
    const { blueprint, sources } = this;
    const { ground, settings } = blueprint;
    const { cap, isBaked, viewDistance, isActive } = traits;
    const index = sources.length;
    const rules = withChanges(given, ({ layerMask }) => ({
      layerMask: (layerMask & ~settings.obstacleMask) >>> 0,
    }));
    const listed = rules.variants.map(({ name }) => name);
    const variants = listed.concat(bakedVariants.filter((name) => !listed.includes(name)));
    const tract = this.land.addTract(edition, frames);
    let stamp: Stamp | undefined;
    const newStamp = (): Stamp => {
      const spares = !sources[index].movesOnRespawn() ? 0 : isBaked ? 1 : cap;
      return tract.shared({
        ...traits.hashes(),
        cap,
        spares,
        isBaked,
        hasHeights: castsRays(rules),
        variants,
      });
    };
    return {
      index,
      rules,
      variants,
      viewDistance,
      ground,
      options: blueprint,
      tools: new LayerTools(rules, ground, blueprint),
      seed: this.overrides.seed,
      clock: this.clock,
      isAnimal: settings.animals.has(rules.name),
      tracts: [tract],
      kept: [],
      editedIds: new Set(editedIds),
      scaledBy: [],
      stamp: () => (stamp ??= newStamp()),
      isActive,
      activeSince: 0,
    };
  }
}

/** A source for each layer, baked ones first, in order of priority. Each knows which it keeps clear of. */
export function sourcesOf(
  blueprint: Blueprint,
  overrides: Overrides,
  land: SeenLand,
  clock: Layer["clock"],
): PlacementSource[] {
  const builder = new SourceBuilder(blueprint, overrides, land, clock);
  const { sources } = builder;
  if (blueprint.baked !== undefined) builder.addBake(blueprint.baked);
  const bakedCount = sources.length;
  for (const planted of blueprint.settings.layers) builder.addPlanted(planted);

  sources.forEach((source, index) => {
    const { rules, scaledBy } = source.layer;
    source.index = index;
    for (let other = 0; other < Math.max(index, bakedCount); other++) {
      const theirs = sources[other].layer.rules;
      const between = other < index ? reachFor(rules, theirs) : distanceBetween(rules, theirs);
      const distance = other === index ? rules.spacing : between;
      if (distance > 0 && source.parentage === undefined)
        source.neighbours.push({ source: sources[other], distance, hasPriority: other < index });
      for (const sight of rules.scaleBy.length > 0 ? sightsOf(rules.scaleBy, theirs.name) : [])
        scaledBy.push({ source: sources[other], distance: sight, hasPriority: true });
    }
  });
  return sources;
}
