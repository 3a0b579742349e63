import { jsonText } from "#json";
import type { Placement } from "../scatter/placements/placement-table.js";

/** Makes the text of a placements file in pieces, with one placement to a line. */
export class PlacementsWriter {
  private hasBegun = false;

  line(placement: Placement): string {
    return `${this.hasBegun ? "," : this.begin()}\n    ${jsonText(placement)}`;
  }

  end(report: unknown): string {
    const indented = jsonText(report, 2).split("\n").join("\n  ");
    return `${this.hasBegun ? "" : this.begin()}\n  ],\n  "report": ${indented}\n}\n`;
  }

  private begin(): string {
    this.hasBegun = true;
    return '{\n  "version": 1,\n  "placements": [';
  }
}
