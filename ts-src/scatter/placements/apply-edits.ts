// Applies hand edits to finished layers. Children follow their parent.

import { NumberMap, NumberSet } from "#platform";
import type { Frame } from "../../core/frame.js";
import { inverse, product, rotated, twistAbout } from "../../core/quaternions.js";
import { sortBy } from "../../core/sort.js";
import type { Vector3 } from "../../core/values.js";
import type { AddEdit, DeleteEdit, Edit, OrphanedEdit, TransformEdit } from "./edits.js";
import type { PlacementTable, Pose } from "./placement-table.js";
import { parseSlotId, slotKey } from "./slot-id.js";

const WHY: Record<OrphanedEdit["cause"], string> = {
  layerGone: "its layer is not in the recipe",
  variantGone: "its layer has no such variant",
  newGeneration: "its layer's seed, spacing or sampler has changed",
  pointGone: "its point is no longer placed",
};

/** What edits need to know of the ground. */
export interface EditedLand {
  readonly frame: Frame;
  /** The height of a layer's ground under a point. Undefined where there is none, or no rays can be cast. */
  heightAt(layer: string, point: Vector3): number | undefined;
  /** Stands the children around a point that has been added. */
  furnish(layer: string, edit: AddEdit): void;
}

interface Row {
  readonly layer: EditedLayer;
  readonly index: number;
}

/** Returns the edits that had nothing to apply to. A parent's table comes before those of its children. */
export function applyEdits(
  edits: readonly Edit[],
  tables: readonly PlacementTable[],
  land: EditedLand,
): OrphanedEdit[] {
  const editor = new Editor(tables, land);
  const causes = new Map<Edit, OrphanedEdit["cause"] | undefined>();
  for (const edit of edits) if (edit.kind === "add") causes.set(edit, editor.add(edit));
  const found: { readonly edit: TransformEdit | DeleteEdit; readonly row: Row }[] = [];
  for (const edit of edits) {
    if (edit.kind === "add") continue;
    const row = editor.find(edit.id);
    if (typeof row === "string") causes.set(edit, row);
    else found.push({ edit, row });
  }
  // A child's own edit holds absolute values, so it comes after its parent's.
  for (const { edit, row } of sortBy(found, (each) => tables.indexOf(each.row.layer.table))) {
    if (edit.kind === "delete") editor.remove(row);
    else editor.move(row, edit);
  }
  for (const { table, deleted } of editor.layers) table.remove(deleted);
  const orphans: OrphanedEdit[] = [];
  for (const edit of edits) {
    const cause = causes.get(edit);
    if (cause !== undefined)
      orphans.push({
        id: edit.id,
        cause,
        message: `The ${edit.kind} edit "${edit.id}" is unused: ${WHY[cause]}.`,
      });
  }
  return orphans;
}

class EditedLayer {
  readonly deleted = new NumberSet();
  private indexByKey?: NumberMap<number>;

  constructor(readonly table: PlacementTable) {}

  indexOf(key: number): number | undefined {
    this.indexByKey ??= new NumberMap<number>();
    for (let index = this.indexByKey.size; index < this.table.count; index++)
      this.indexByKey.set(this.table.keyAt(index), index);
    return this.indexByKey.get(key);
  }
}

class Editor {
  readonly layers: readonly EditedLayer[];
  private readonly byName = new Map<string, EditedLayer>();
  // These two are made once every point has been added.
  private childrenById?: Map<string, Row[]>;
  private namedRows?: Map<string, Row>;

  constructor(
    tables: readonly PlacementTable[],
    private readonly land: EditedLand,
  ) {
    this.layers = tables.map((table) => new EditedLayer(table));
    for (const layer of this.layers) this.byName.set(layer.table.layer, layer).set(layer.table.idName, layer);
  }

  add(edit: AddEdit): OrphanedEdit["cause"] | undefined {
    const table = this.byName.get(edit.layer)?.table;
    if (table === undefined) return "layerGone";
    const variant = edit.variant === undefined ? 0 : table.variants.indexOf(edit.variant);
    if (variant < 0) return "variantGone";
    const rotation = edit.rotation ?? this.land.frame.uprightAt(edit.position);
    table.addNamed(edit.id, variant, { position: edit.position, rotation, scale: edit.scale ?? 1 });
    this.land.furnish(table.layer, edit);
    return undefined;
  }

  find(id: string): Row | OrphanedEdit["cause"] {
    const address = parseSlotId(id);
    if (address === undefined) return this.named().get(id) ?? "pointGone";
    const layer = this.byName.get(address.layer);
    if (layer === undefined) return "layerGone";
    if (layer.table.generation !== address.generation) return "newGeneration";
    const index = layer.indexOf(slotKey(address.column, address.row, address.rank));
    return index === undefined ? "pointGone" : { layer, index };
  }

  remove(row: Row): void {
    row.layer.deleted.add(row.index);
    for (const child of this.childrenOf(row)) this.remove(child);
  }

  move(row: Row, pose: Partial<Pose>): void {
    const { table } = row.layer;
    const { land } = this;
    const before = table.placementAt(row.index);
    const { position = before.position } = pose;
    // On a planet, up turns along the way, and the point and its children turn with it.
    const upright = land.frame.uprightAt(position);
    const swing = product(upright, inverse(land.frame.uprightAt(before.position)));
    const swung = product(swing, before.rotation);
    const { rotation = swung } = pose;
    table.setPose(row.index, { position, rotation, scale: pose.scale });
    const offTheMap = rotated(upright, land.frame.mapped([0, 1, 0]));
    const turn = product(twistAbout(offTheMap, swung, rotation), swing);
    for (const child of this.childrenOf(row)) {
      const old = child.layer.table.placementAt(child.index);
      const [dx, dy, dz] = rotated(turn, [
        old.position[0] - before.position[0],
        old.position[1] - before.position[1],
        old.position[2] - before.position[2],
      ]);
      const carried: Vector3 = [position[0] + dx, position[1] + dy, position[2] + dz];
      // It keeps its depth in the ground. Where it finds none, it keeps its height beside its parent.
      const from = land.heightAt(old.layer, old.position);
      const to = land.heightAt(old.layer, carried);
      const y = from === undefined || to === undefined ? carried[1] : old.position[1] + to - from;
      this.move(child, { position: [carried[0], y, carried[2]], rotation: product(turn, old.rotation) });
    }
  }

  private childrenOf({ layer: { table }, index }: Row): Row[] {
    if (this.childrenById === undefined) {
      const children = new Map<string, Row[]>();
      for (const layer of this.layers.filter((each) => each.table.parent !== undefined)) {
        for (let row = 0; row < layer.table.count; row++) {
          const parent = layer.table.parentIdAt(row);
          if (parent !== undefined)
            children.set(parent, [...(children.get(parent) ?? []), { layer, index: row }]);
        }
      }
      this.childrenById = children;
    }
    return this.childrenById.get(table.idAt(index)) ?? [];
  }

  private named(): Map<string, Row> {
    if (this.namedRows !== undefined) return this.namedRows;
    this.namedRows = new Map<string, Row>();
    for (const layer of this.layers) {
      // Named rows come last.
      for (let index = layer.table.count - 1; index >= 0 && layer.table.keyAt(index) < 0; index--)
        this.namedRows.set(layer.table.idAt(index), { layer, index });
    }
    return this.namedRows;
  }
}
