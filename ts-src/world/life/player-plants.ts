import type { Figure } from "../../core/figures.js";
import { figureOf } from "../../core/figures.js";
import { PlacementTable } from "../../scatter/placements/placement-table.js";
import { answersTo } from "../../scatter/rules/rules.js";
import { plantNumberOf } from "../changes/read-change.js";
import type { ThingRecord } from "../changes/record.js";
import { SeenLand } from "../land/seen-land.js";
import { PlantedSource } from "../sources/planted-source.js";
import type { Layer, RecordLocation, PlacementSource } from "../sources/source.js";
import type { FigureIndex } from "./figure-index.js";

type Planted = NonNullable<ThingRecord["plant"]>;

export interface PlayerPlant extends RecordLocation {
  readonly id: string;
  readonly source: PlantedSource;
  readonly row: number;
  readonly plant: Planted;
  /** Its footprint. */
  readonly figure: Figure;
}

/** What players have planted. Each plant's footprint is a blocker for everything else. */
export class PlayerPlants {
  private readonly byId = new Map<string, PlayerPlant>();
  private readonly sourcesByName = new Map<string, PlantedSource>();

  /** `sources` gains one for each layer's name that a player plants under. */
  constructor(
    private readonly sources: PlacementSource[],
    private readonly footprints: FigureIndex<PlayerPlant>,
    /** How many have ever been planted, so that no id is used twice. */
    public count: number,
  ) {}

  locationOf(id: string): PlayerPlant | undefined {
    return this.byId.get(id);
  }

  /** Whether a record removes the plant that has its id, or gives that id another pose or variant. */
  isReplacedBy({ id, plant }: ThingRecord): boolean {
    const found = this.byId.get(id);
    return found !== undefined && (plant === undefined || !isSame(found.plant, plant));
  }

  /** Gives a record's plant a place, unless it has one. Undefined if its layer is not in this world. */
  add({ id, plant }: ThingRecord): RecordLocation | undefined {
    if (plant === undefined || this.byId.has(id)) return this.byId.get(id);
    const number = plantNumberOf(id, plant.layer) ?? 0;
    this.count = Math.max(this.count, number);
    const owner = this.sources.find(({ layer }) => answersTo(layer.rules, plant.layer));
    if (owner === undefined) return undefined;
    const source = this.sourceOf(owner.layer, plant.layer);
    const { variants, rules } = owner.layer;
    // A variant that the layer no longer has shows as the first that it plants. The record keeps its own.
    const variant = variants.includes(plant.variant)
      ? variants.indexOf(plant.variant)
      : rules.variants.findIndex(({ weight }) => weight > 0);
    const row = source.addRow(number, variant, plant);
    const figure = figureOf({
      x: source.eastOf(source.fixed, row),
      z: source.northOf(source.fixed, row),
      radius: source.layer.rules.radius,
    });
    const added = { ...source.locationOf(row), id, source, row, plant, figure };
    this.footprints.add(added);
    this.byId.set(id, added);
    return added;
  }

  remove(id: string): void {
    const found = this.byId.get(id);
    if (found === undefined) return;
    this.footprints.remove(found);
    found.source.removeRow(found.row);
    this.byId.delete(id);
  }

  /** `idName` is the name that the layer had when they were planted. */
  sourceOf(layer: Layer, idName: string): PlantedSource {
    let source = this.sourcesByName.get(idName);
    if (source === undefined) {
      const table = new PlacementTable(layer.rules.name, { idName, generation: "" }, layer.variants);
      // Their records hold all there is to know of them, so their tract stays empty.
      const { edition, frames } = layer.tracts[0];
      source = new PlantedSource(layer, new SeenLand().addTract(edition, frames), table);
      this.sourcesByName.set(idName, source);
      this.sources.push(source);
    }
    return source;
  }
}

function isSame(one: Planted, other: Planted): boolean {
  return (
    one.variant === other.variant &&
    one.scale === other.scale &&
    one.position.every((part, axis) => part === other.position[axis]) &&
    one.rotation.every((part, axis) => part === other.rotation[axis])
  );
}
