import type { NumberBuffer } from "#platform";
import { allocate } from "#platform";
import { combine, HASH_RANGE } from "../../core/hash.js";
import type { SlotBatch } from "../slots/slots.js";
import { DRAW } from "../slots/slots.js";
import type { Sites } from "../weights/common/source.js";
import type { Term, Weigher } from "../weights/weigher.js";
import type { Verdict } from "./rejection.js";

const NOT_DRAWN = -1;

/** Keeps a slot if a draw from its own hash is below the product of its weights. A slot that fails is measured no further. */
export class Thinning {
  private readonly beforeRays: readonly Term[];
  private readonly afterRays: readonly Term[];
  /** For each slot, its draw over the product so far: what the next weight must exceed. */
  private readonly bars: NumberBuffer;
  private readonly values: NumberBuffer;

  constructor(
    { terms }: Weigher,
    private readonly batch: SlotBatch,
    private readonly verdicts: Verdict[],
  ) {
    this.beforeRays = terms.filter(({ gauge }) => !gauge.needsGround);
    this.afterRays = terms.filter(({ gauge }) => gauge.needsGround);
    this.bars = allocate(batch.capacity);
    this.values = allocate(batch.capacity);
  }

  /** Lists the valid slots in `sites`, and thins them by the weights that need no ground. */
  begin(sites: Sites): void {
    const { verdicts, bars } = this;
    const { indexes } = sites;
    const { count } = this.batch;
    let listed = 0;
    for (let index = 0; index < count; index++) {
      if (verdicts[index] !== "valid") continue;
      bars[index] = NOT_DRAWN;
      indexes[listed] = index;
      listed++;
    }
    sites.count = listed;
    for (const term of this.beforeRays) this.thin(sites, term);
  }

  /** Thins the slots in `sites` by the other weights. */
  finish(sites: Sites): void {
    for (const term of this.afterRays) this.thin(sites, term);
  }

  private thin(sites: Sites, { gauge, curve }: Term): void {
    const { verdicts, bars, values } = this;
    const { tiles, ranks } = this.batch;
    const { count, indexes } = sites;
    if (count === 0) return;
    gauge.measure(sites, values);
    // Most values lie beyond a curve's ends, and interpreters pay for each call.
    const last = curve.values.length - 1;
    const lowest = curve.values[0];
    const lowWeight = curve.weights[0];
    const highest = curve.values[last];
    const highWeight = curve.weights[last];
    let kept = 0;
    for (let at = 0; at < count; at++) {
      const index = indexes[at];
      const value = values[at];
      const weight = value >= highest ? highWeight : value <= lowest ? lowWeight : curve.weightOf(value);
      if (weight < 1) {
        let bar = bars[index];
        if (bar < 0 && weight > 0) bar = combine(tiles[index].hash, ranks[index] + DRAW.weight) / HASH_RANGE;
        if (weight <= 0 || bar >= weight) {
          verdicts[index] = "weight";
          continue;
        }
        bars[index] = bar / weight;
      }
      indexes[kept] = index;
      kept++;
    }
    sites.count = kept;
  }
}
