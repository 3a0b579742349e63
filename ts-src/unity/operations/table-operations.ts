import { parseWrittenJson, typedDecimal } from "#host";
import type { Placement } from "../../scatter/placements/placement-table.js";
import { PlacementTable, ROW_LENGTH } from "../../scatter/placements/placement-table.js";
import { readPlacementsFile } from "../../scatter/read-placements.js";
import type { Int } from "../bridge/bridge.js";
import type { Context } from "../hosted/context.js";
import type * as cs from "../settings/csharp-types.js";
import { Delivery, Upload } from "../hosted/transfers.js";

function withShortNumbers(placement: Placement): Placement {
  const [x, y, z] = placement.position.map((part) => typedDecimal(part));
  const [i, j, k, w] = placement.rotation.map((part) => typedDecimal(part));
  return { ...placement, position: [x, y, z], rotation: [i, j, k, w], scale: typedDecimal(placement.scale) };
}

/** Reads the text of a placements file. */
export function importFile(file: string): Delivery {
  const { tables, report } = readPlacementsFile(parseWrittenJson(file, "The placements file"));
  return new Delivery(tables, report);
}

/** Everything but the rows. */
export function summarize(delivery: Delivery): cs.BakedPlacements {
  return delivery.summary();
}

/** Leaves the next block of rows, and returns their number, which is 0 after the last. */
export function deliverBlock({ link }: Context, delivery: Delivery): Int {
  return delivery.sendBlock(link);
}

export function startUpload(): Upload {
  return new Upload();
}

/** Starts a layer. Its blocks follow. */
export function uploadLayer(upload: Upload, layer: cs.BakedLayer): void {
  const parent =
    layer.parent === "" ? undefined : { idName: layer.parent, generation: layer.parentGeneration };
  const prefix = {
    idName: layer.formerName === "" ? layer.name : layer.formerName,
    generation: layer.generation,
  };
  const table = new PlacementTable(layer.name, prefix, layer.variants, parent);
  for (const id of layer.addedIds) table.names.push(id);
  upload.tables.push(table);
}

/** Takes a block of rows. */
export function uploadBlock({ link }: Context, upload: Upload, rows: Int): void {
  const table = upload.lastTable();
  table.reserve(rows);
  link.channel.receive(table.rows, table.count * ROW_LENGTH);
  table.count += rows;
}

/** Returns the rows so far as a piece of a placements file, and forgets them. */
export function printRows(upload: Upload): string {
  const table = upload.lastTable();
  const lines: string[] = [];
  for (let row = 0; row < table.count; row++)
    lines.push(upload.writer.line(withShortNumbers(table.placementAt(row))));
  table.clear();
  return lines.join("");
}

/** Returns the rest of the file. */
export function printEnd(upload: Upload, report: string): string {
  return upload.writer.end(parseWrittenJson(report, "The bake's report"));
}
