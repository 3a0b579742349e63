import type { LayerFill } from "./layer-fill.js";
import { outputsOf, Placer } from "./places/placer.js";
import { isInSpace } from "./rules/rules.js";
import type { Rejection } from "./sites/rejection.js";

/** A slot that a rule turned down. */
export interface RejectedSlot {
  readonly layer: string;
  readonly rule: Rejection;
  readonly x: number;
  readonly z: number;
  /** Known only for a layer whose slots can lie above each other. */
  readonly y?: number;
}

const BATCH = 512;

/** Judges a finished layer's first `most` slots again. The order is even, so they stand for the rest. */
export function listRejectedSlots(fill: LayerFill, most: number, found: RejectedSlot[]): void {
  const { settings, scene } = fill;
  const stream = fill.reader();
  const placer = new Placer(settings, scene.ground, scene.options, BATCH);
  const scratch = outputsOf(
    settings,
    "",
    fill.outputs.map(({ surroundings }) => surroundings),
  );
  const { batch } = placer.judge;
  let left = Math.min(most, fill.reports()[0].examined);
  while (left > 0 && !stream.isFinished()) {
    stream.read(batch, left);
    placer.judge.judge(scratch[0].surroundings);
    for (let index = 0; index < batch.count; index++) {
      const rule = placer.confirm(index, scratch);
      if (rule !== "valid")
        found.push({
          layer: settings.name,
          rule,
          x: batch.xs[index],
          z: batch.zs[index],
          y: isInSpace(settings) ? batch.ys[index] : undefined,
        });
    }
    left -= batch.count;
  }
}
