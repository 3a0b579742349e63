import { BY_PLAYER, ROW, ROW_LENGTH } from "../../scatter/placements/placement-table.js";
import type { Pose } from "../../scatter/placements/placement-table.js";
import { FixedSource } from "./fixed-source.js";

/** What players have planted in one layer. The row of a plant that is gone serves the next. */
export class PlantedSource extends FixedSource {
  private readonly freeRows: number[] = [];

  addRow(number: number, variant: number, pose: Pose): number {
    const { fixed } = this;
    const row = this.freeRows.pop() ?? fixed.count;
    if (row === fixed.count) fixed.addSlot(0, 0, BY_PLAYER, 0, pose);
    fixed.rows[row * ROW_LENGTH + ROW.column] = number;
    fixed.setVariant(row, variant);
    fixed.setPose(row, pose);
    this.indexRow(row);
    return row;
  }

  removeRow(row: number): void {
    this.unindexRow(row);
    this.freeRows.push(row);
  }

  isInArea(): boolean {
    return false;
  }

  isPlacedByHand(): boolean {
    return true;
  }

  override movesOnRespawn(): boolean {
    return false;
  }
}
