import type { Figure } from "../../core/figures.js";
import { figureOf } from "../../core/figures.js";
import type { Bounds } from "../../core/shapes.js";
import { enclose } from "../../core/shapes.js";
import { BY_PLAYER, PlacementTable, ROW, ROW_LENGTH } from "../../scatter/placements/placement-table.js";
import { plantNumberOf } from "../changes/read-change.js";
import type { ThingRecord } from "../changes/record.js";
import { FixedSource } from "../sources/fixed-source.js";
import type { Layer, RecordLocation, PlacementSource } from "../sources/source.js";
import type { FigureIndex } from "./figure-index.js";

type Planted = NonNullable<ThingRecord["plant"]>;

interface PlayerPlant extends RecordLocation {
  readonly source: PlantedSource;
  readonly row: number;
  readonly plant: Planted;
  readonly footprint: Figure;
}

/** What players have planted in one layer. The row of a plant that is gone serves the next. */
class PlantedSource extends FixedSource {
  private readonly freeRows: number[] = [];

  addRow(number: number, plant: Planted): number {
    const { fixed } = this;
    const row = this.freeRows.pop() ?? fixed.count;
    if (row === fixed.count) fixed.addSlot(0, 0, BY_PLAYER, 0, plant);
    fixed.rows[row * ROW_LENGTH + ROW.column] = number;
    fixed.rows[row * ROW_LENGTH + ROW.variant] = this.layer.variants.indexOf(plant.variant);
    fixed.setPose(row, plant);
    this.index(row);
    return row;
  }

  removeRow(row: number): void {
    this.unindex(row);
    this.freeRows.push(row);
  }
}

/** What players have planted. Each plant's footprint is a blocker for everything else. */
export class PlayerPlants {
  private readonly byId = new Map<string, PlayerPlant>();
  private readonly sourcesByLayer = new Map<Layer, PlantedSource>();

  /** `sources` gains one for each layer that a player plants in. */
  constructor(
    private readonly sources: PlacementSource[],
    private readonly footprints: FigureIndex,
    /** How many have ever been planted, so that no id is used twice. */
    public count: number,
  ) {}

  locationOf(id: string): RecordLocation | undefined {
    return this.byId.get(id);
  }

  footprintOf(id: string): Bounds {
    const found = this.byId.get(id);
    return found === undefined ? enclose([]) : found.footprint.bounds;
  }

  /** Whether a record removes the plant that has its id, or gives that id another pose or variant. */
  isReplacedBy({ id, plant }: ThingRecord): boolean {
    const found = this.byId.get(id);
    return found !== undefined && (plant === undefined || !isSame(found.plant, plant));
  }

  /** Gives a record's plant a place, unless it has one. Undefined if its layer or variant is not in this world. */
  add({ id, plant }: ThingRecord): RecordLocation | undefined {
    if (plant === undefined || this.byId.has(id)) return this.byId.get(id);
    const number = plantNumberOf(id, plant.layer) ?? 0;
    this.count = Math.max(this.count, number);
    const owner = this.sources.find(({ layer }) => layer.rules.name === plant.layer);
    if (owner === undefined || !owner.layer.variants.includes(plant.variant)) return undefined;
    const source = this.sourceOf(owner.layer);
    const row = source.addRow(number, plant);
    const footprint = figureOf({
      x: source.eastOf(source.fixed, row),
      z: source.northOf(source.fixed, row),
      radius: source.layer.rules.radius,
    });
    const added = { ...source.locationOf(row), source, row, plant, footprint };
    this.footprints.add(footprint);
    this.byId.set(id, added);
    return added;
  }

  remove(id: string): void {
    const found = this.byId.get(id);
    if (found === undefined) return;
    this.footprints.remove(found.footprint);
    found.source.removeRow(found.row);
    this.byId.delete(id);
  }

  sourceOf(layer: Layer): PlantedSource {
    let source = this.sourcesByLayer.get(layer);
    if (source === undefined) {
      source = new PlantedSource(layer, new PlacementTable(layer.rules.name, "", layer.variants));
      this.sourcesByLayer.set(layer, source);
      this.sources.push(source);
    }
    return source;
  }

  /** Whether a source holds players' plants. */
  owns(source: PlacementSource): boolean {
    return this.sourcesByLayer.get(source.layer) === source;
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
