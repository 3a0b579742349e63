import { fieldNames, isRecord } from "#platform";
import { checkVersion, Fields } from "../core/fields.js";
import { badValue } from "../core/input-error.js";
import { LIMITS } from "../core/limits.js";
import { describe } from "../core/text.js";
import * as read from "../core/values.js";
import { readId } from "./placements/edits.js";
import type { IdPrefix, Placement } from "./placements/placement-table.js";
import { PlacementTable } from "./placements/placement-table.js";
import { readScale } from "./rules/read-rules.js";
import { parseSlotId } from "./placements/slot-id.js";

const readStretch = read.numberFrom(0.01, LIMITS.stretch);

export function readPlacement(value: unknown, field: string): Placement {
  const fields = new Fields(value, field, [
    "id",
    "layer",
    "position",
    "rotation",
    "scale",
    "variant",
    "stage",
    "stretch",
    "parent",
  ]);
  const layer = fields.required("layer", read.readName);
  const stretch = fields.optional("stretch", readStretch);
  const parent = fields.optional("parent", readId);
  return {
    id: fields.required("id", readId),
    layer,
    variant: fields.optional("variant", read.readName) ?? layer,
    position: fields.required("position", read.readPosition),
    rotation: fields.optional("rotation", read.readRotation) ?? [0, 0, 0, 1],
    scale: fields.optional("scale", readScale) ?? 1,
    ...(stretch === undefined ? {} : { stretch }),
    ...(parent === undefined ? {} : { parent }),
  };
}

function nestsWithin(value: unknown, levels: number): boolean {
  const parts: unknown = isRecord(value) ? fieldNames(value).map((name) => value[name]) : value;
  return !Array.isArray(parts) || (levels > 0 && parts.every((part) => nestsWithin(part, levels - 1)));
}

/** It is kept as it is and written out again, which takes a level of the stack for each of its own. */
function readReport(value: unknown, field: string): unknown {
  if (nestsWithin(value, LIMITS.nesting - 1)) return value;
  throw badValue(field, value, `It nests more than ${LIMITS.nesting} deep. Remove it.`);
}

export function readPlacementsFile(file: unknown): { tables: PlacementTable[]; report: unknown } {
  checkVersion(file, 1);
  const fields = new Fields(file, "", ["version", "placements", "report"]);
  return {
    tables: fields.required("placements", readTables),
    report: fields.optional("report", readReport) ?? {},
  };
}

/** Checks a list of placements, and sorts it into a table for each layer. */
export function readTables(value: unknown, field: string): PlacementTable[] {
  const placements = read.listOf(readPlacement, 0, LIMITS.placements)(value, field);
  const names = new Set(placements.map(({ layer }) => layer));
  const ids = new Set<string>();
  const layers = new Map<string, Placement[]>();
  placements.forEach((placement, index) => {
    const { id, layer } = placement;
    if (ids.has(id))
      throw badValue(`${field}[${index}].id`, id, "An earlier placement has it. Ids must differ.");
    ids.add(id);
    // A renamed layer's ids start with its first name, which no other layer has.
    const owner = parseSlotId(id)?.layer ?? layer;
    if (owner !== layer && names.has(owner))
      throw badValue(
        `${field}[${index}].layer`,
        layer,
        `Its id is of ${describe(owner)}. Make the two agree.`,
      );
    if (!layers.has(layer)) layers.set(layer, []);
    const ofLayer = layers.get(layer);
    ofLayer?.push(placement);
  });
  if (layers.size > LIMITS.layers)
    throw badValue("The number of layers", layers.size, `Use at most ${LIMITS.layers}.`);
  return [...layers].map(([layer, members]) => tableOf(layer, members));
}

function prefixOf(id: string): IdPrefix | undefined {
  const slot = parseSlotId(id);
  return slot === undefined ? undefined : { idName: slot.layer, generation: slot.generation };
}

function tableOf(layer: string, placements: readonly Placement[]): PlacementTable {
  const variants = [...new Set(placements.map((placement) => placement.variant))];
  if (variants.length > LIMITS.variants) {
    throw badValue(
      `The number of variants of "${layer}"`,
      variants.length,
      `Use at most ${LIMITS.variants}.`,
    );
  }
  const [{ id, parent }] = placements;
  const table = new PlacementTable(
    layer,
    prefixOf(id) ?? { idName: layer, generation: "" },
    variants,
    prefixOf(parent ?? ""),
  );
  for (const placement of placements) {
    const slot = parseSlotId(placement.id);
    const variant = variants.indexOf(placement.variant);
    if (slot?.layer === table.idName && slot.generation === table.generation) {
      table.addSlot(slot.column, slot.row, slot.rank, variant, placement);
    } else table.addNamed(placement.id, variant, placement);
  }
  return table;
}
