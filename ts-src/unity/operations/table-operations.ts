import { jsonText, parseUnityJson, parseWrittenJson, typedDecimal } from "#host";
import { PlacementsWriter } from "../../files/placements-writer.js";
import type { Placement } from "../../scatter/placement-table.js";
import { PlacementTable, ROW_LENGTH } from "../../scatter/placement-table.js";
import { readPlacementsFile } from "../../scatter/read-placements.js";
import type { Context, Operations } from "../operation.js";

/** `BakedLayer` in C#. */
export interface TableHeader {
  readonly name: string;
  readonly generation: string;
  readonly count: number;
  readonly variants: readonly string[];
  readonly addedIds: readonly string[];
}

// 48 KB: below the size at which .NET puts the copy on its large object heap.
const ROWS_TO_A_BLOCK = 1024;

/** Placements on their way to C#, a block at a time. */
export class Delivery {
  private table = 0;
  private row = 0;

  constructor(
    private readonly tables: readonly PlacementTable[],
    private readonly report: unknown,
  ) {}

  /** `BakedPlacements` in C#, without its records. */
  summary(): string {
    const layers = this.tables.map(({ layer, generation, count, variants, names }): TableHeader => ({
      name: layer,
      generation,
      count,
      variants,
      addedIds: names,
    }));
    const listed = (this.report as { warnings?: unknown }).warnings;
    const warnings = Array.isArray(listed) ? listed.filter((warning) => typeof warning === "string") : [];
    return jsonText({ layers, warnings, report: jsonText(this.report) });
  }

  /** Returns the number of rows sent, which is 0 after the last. */
  sendBlock({ link }: Context): number {
    while (this.table < this.tables.length && this.row === this.tables[this.table].count) {
      this.table++;
      this.row = 0;
    }
    if (this.table === this.tables.length) return 0;
    const { rows, count } = this.tables[this.table];
    const sent = Math.min(count - this.row, ROWS_TO_A_BLOCK);
    link.channel.send(rows, this.row * ROW_LENGTH, sent * ROW_LENGTH);
    this.row += sent;
    return sent;
  }
}

/** Placements on their way from C#, a block at a time. */
export class Upload {
  readonly tables: PlacementTable[] = [];
  readonly writer = new PlacementsWriter();
}

function withShortNumbers(placement: Placement): Placement {
  const [x, y, z] = placement.position.map((part) => typedDecimal(part));
  const [i, j, k, w] = placement.rotation.map((part) => typedDecimal(part));
  return { ...placement, position: [x, y, z], rotation: [i, j, k, w], scale: typedDecimal(placement.scale) };
}

export function tableOperations(context: Context): Operations {
  const { objects, link } = context;
  return {
    "delivery.summary": ({ handle }) => objects.get(handle, Delivery).summary(),
    "delivery.block": ({ handle }) => objects.get(handle, Delivery).sendBlock(context),

    /** Takes the text of a placements file, and answers with a delivery. */
    "placements.import": ({ text }) => {
      const { tables, report } = readPlacementsFile(parseWrittenJson(text, "The placements file"));
      return objects.add(new Delivery(tables, report));
    },

    "upload.start": () => objects.add(new Upload()),
    /** Takes a layer's header. Its blocks follow. */
    "upload.layer": ({ handle, text }) => {
      const { name, generation, variants, addedIds } = parseUnityJson(text) as TableHeader;
      const table = new PlacementTable(name, generation, variants);
      for (const id of addedIds) table.names.push(id);
      return objects.get(handle, Upload).tables.push(table);
    },
    /** Takes a block of `amount` rows. */
    "upload.block": ({ handle, amount }) => {
      const { tables } = objects.get(handle, Upload);
      const table = tables[tables.length - 1];
      table.reserve(amount);
      link.channel.receive(table.rows, table.count * ROW_LENGTH);
      table.count += Math.floor(amount);
      return table.count;
    },
    /** Answers with the rows so far as a piece of a placements file, and forgets them. */
    "upload.print": ({ handle }) => {
      const { tables, writer } = objects.get(handle, Upload);
      const table = tables[tables.length - 1];
      const lines: string[] = [];
      for (let row = 0; row < table.count; row++)
        lines.push(writer.line(withShortNumbers(table.placementAt(row))));
      table.clear();
      return lines.join("");
    },
    /** Takes the report, and answers with the rest of the file. */
    "upload.printEnd": ({ handle, text }) =>
      objects.get(handle, Upload).writer.end(parseWrittenJson(text, "The bake's report")),
  };
}
