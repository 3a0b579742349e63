// Placements cross the bridge a block at a time, so that a large bake needs no large buffer.
import { jsonText } from "#host";
import { PlacementsWriter } from "../../files/placements-writer.js";
import type { PlacementTable, TableHeader } from "../../scatter/placements/placement-table.js";
import { ROW_LENGTH } from "../../scatter/placements/placement-table.js";
import type * as cs from "../settings/csharp-types.js";
import type { Link } from "../bridge/link.js";

// 48 KB: below the size at which .NET puts the copy on its large object heap.
const ROWS_TO_A_BLOCK = 1024;

export function headerOf({
  layer,
  idName,
  generation,
  count,
  variants,
  names,
  parent,
}: TableHeader): cs.BakedLayer {
  const parents = { parent: parent?.idName ?? "", parentGeneration: parent?.generation ?? "" };
  return {
    name: layer,
    formerName: idName === layer ? "" : idName,
    generation,
    count,
    variants,
    addedIds: names,
    ...parents,
  };
}

/** Placements on their way to C#, a block at a time. */
export class Delivery {
  private table = 0;
  private row = 0;

  constructor(
    private readonly tables: readonly PlacementTable[],
    private readonly report: unknown,
  ) {}

  summary(): cs.BakedPlacements {
    const layers = this.tables.map((table) => headerOf(table));
    const listed = (this.report as { warnings?: unknown }).warnings;
    const warnings = Array.isArray(listed) ? listed.filter((warning) => typeof warning === "string") : [];
    return { layers, warnings, report: jsonText(this.report) };
  }

  /** Returns the number of rows sent, which is 0 after the last. */
  sendBlock(link: Link): number {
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

  lastTable(): PlacementTable {
    return this.tables[this.tables.length - 1];
  }
}
