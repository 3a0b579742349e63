import type { LayerFill } from "./layer-fill.js";
import type { Rejection } from "./sites/rejection.js";
import { SlotStream } from "./slots/slot-stream.js";

/** A slot that a rule turned down. */
export interface RejectedSlot {
  readonly layer: string;
  readonly rule: Rejection;
  readonly x: number;
  readonly z: number;
}

const BATCH = 512;

/** Judges a finished layer's first `most` slots again. The order is even, so they stand for the rest. */
export function listRejectedSlots(fill: LayerFill, most: number, found: RejectedSlot[]): void {
  const stream = new SlotStream(fill.lattice, fill.area, fill.settings.density);
  const judge = fill.newJudge(BATCH);
  const { batch } = judge;
  let left = Math.min(most, fill.report().examined);
  while (left > 0 && !stream.isFinished()) {
    stream.read(batch, left);
    judge.judge(fill.isCrowded);
    for (let index = 0; index < batch.count; index++) {
      const rule = judge.confirm(index);
      if (rule !== "valid")
        found.push({ layer: fill.settings.name, rule, x: batch.xs[index], z: batch.zs[index] });
    }
    left -= batch.count;
  }
}
