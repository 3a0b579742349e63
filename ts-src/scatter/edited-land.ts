import type { Frame } from "../core/frame.js";
import { hashText } from "../core/hash.js";
import type { Vector3 } from "../core/values.js";
import type { LayerFill } from "./layer-fill.js";
import type { Stance } from "./placements/aim.js";
import type { EditedLand } from "./placements/apply-edits.js";
import type { AddEdit } from "./placements/edits.js";
import { readId } from "./placements/edits.js";
import { addedChildId } from "./placements/slot-id.js";
import { PlaceFitter } from "./places/place-fitter.js";
import { outputsOf } from "./places/placer.js";
import { layerSeed } from "./rules/rules.js";
import { slotForSpot, Spot } from "./sites/spot.js";
import type { Stances } from "./sites/stances.js";
import { childNumberOf } from "./slots/child-slots.js";
import { looseSlot } from "./slots/slots.js";

/** A finished scatter's ground and rules, as hand edits need them. */
export class ScatteredLand implements EditedLand {
  readonly frame: Frame;
  /** A line for each added point whose children did not fit. */
  readonly warnings: string[] = [];
  private readonly layers = new Map<
    string,
    { readonly fill: LayerFill; readonly member: number; spot?: Spot; fitter?: PlaceFitter }
  >();

  constructor(fills: readonly LayerFill[]) {
    this.frame = fills[0].settings.common.frame;
    for (const fill of fills)
      fill.family.forEach(({ name }, member) => this.layers.set(name, { fill, member }));
  }

  heightAt(name: string, [x, , z]: Vector3): number | undefined {
    const layer = this.layers.get(name);
    if (layer === undefined || layer.fill.settings.common.flat !== undefined || layer.fill.settings.isSpatial)
      return undefined;
    layer.spot ??= new Spot(layer.fill.family[layer.member], layer.fill.scene.ground);
    return layer.spot.moveTo(looseSlot(x, z)) ? layer.spot.sites.siteAt(0).position[1] : undefined;
  }

  furnish(name: string, { id, position }: AddEdit): void {
    const layer = this.layers.get(name);
    const rules = layer?.fill.family[layer.member];
    if (layer === undefined || rules === undefined || rules.children.length === 0) return;
    const { scene, outputs } = layer.fill;
    const own = outputs.slice(layer.member);
    const fitted = outputsOf(
      rules,
      "",
      own.map(({ surroundings }) => surroundings),
    );
    const [x, y, z] = this.frame.mapped(position);
    const spot = new Spot(rules, scene.ground);
    const hasFace =
      rules.isSpatial && spot.moveTo(slotForSpot(rules, scene.ground, { x, z, y }, rules.spacing));
    const stance: Stance = {
      position: [x, y, z],
      normal: hasFace ? (spot.sites.stances as Stances).at(0).normal : this.frame.upAt([x, y, z]),
    };
    const tile = { column: 0, row: 0, hash: hashText(layerSeed(rules), id) };
    layer.fitter ??= new PlaceFitter(rules, scene.ground, scene.options);
    const short = layer.fitter.fit(
      { tile, rank: 0, x, z, y: rules.isSpatial ? y : undefined },
      fitted,
      stance,
    );
    if (short !== undefined)
      this.warnings.push(
        `The add edit "${id}" has no children: fewer than ${short.around.count[0]} of its "${short.name}" fit around it. Move it.`,
      );
    // The children were fitted as a slot's, and now get ids that follow from their parent's.
    const newIds = new Map<string, string>();
    for (let member = 1; member < fitted.length; member++) {
      const from = fitted[member].table;
      for (let row = 0; row < from.count; row++) {
        const parent = newIds.get(from.parentIdAt(row) ?? "") ?? id;
        const childId = readId(
          addedChildId(parent, from.idName, childNumberOf(from.keyAt(row))),
          `The id of a child of "${id}"`,
        );
        newIds.set(from.idAt(row), childId);
        own[member].table.addNamed(childId, from.variantAt(row), from.placementAt(row));
      }
    }
  }
}
