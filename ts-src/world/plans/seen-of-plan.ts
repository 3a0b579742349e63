import type { Aim } from "../../scatter/placements/aim.js";
import type { SeenChunk, Stamp } from "../land/seen-chunk.js";
import { NO_SEEN_ROWS, seenChunkOf, toSeenHeight } from "../land/seen-chunk.js";
import type { PlacementSource } from "../sources/source.js";
import type { Plan } from "./plan.js";

/** How a plan differs from its chunk's seen land, besides by its new rows. */
export interface Amendment {
  /** The count and the spare slots that the chunk has now had. */
  readonly cap: number;
  readonly spares: number;
  /** The slots that are not settled. Undefined leaves them as they were. */
  readonly open?: readonly number[];
  /** True if it holds slots that today's rules did not choose. */
  readonly isMixed?: boolean;
}

function stampOf(
  { layer, tract }: PlacementSource,
  old: Stamp | undefined,
  { cap, spares, isMixed }: Amendment,
  hasNewRows: boolean,
): Stamp {
  const base = old ?? layer.stamp();
  const isAddedTo = hasNewRows && old !== undefined;
  const added = isAddedTo ? layer.variants.filter((name) => !base.variants.includes(name)) : [];
  const rules = isMixed === true || (isAddedTo && base.rules !== layer.stamp().rules) ? 0 : base.rules;
  if (cap === base.cap && spares === base.spares && added.length === 0 && rules === base.rules) return base;
  return tract.shared({ ...base, cap, spares, rules, variants: base.variants.concat(added) });
}

/** What seen land is to hold for a chunk once its plan is shown. */
export function seenOfPlan(
  source: PlacementSource,
  key: number,
  plan: Plan,
  amendment: Amendment,
): SeenChunk {
  const { table, newRows, moved } = plan;
  const seen = source.seenAt(key);
  const old = seen === undefined ? NO_SEEN_ROWS : source.tract.rowsOf(seen);
  const stamp = stampOf(source, seen?.stamp, amendment, newRows.length > 0);
  const numbers = source.layer.variants.map((name) => stamp.variants.indexOf(name));
  const [keys, turns, variants] = [old.keys.slice(), old.turns.slice(), old.variants.slice()];
  const heights = old.keys.map((slot, row) => moved?.get(slot) ?? old.heights[row]);
  const aims = source.edition.keepsAims() ? [...(old.aims ?? [])] : undefined;
  const footings = table.footings ?? [];
  // A child can outlast its parent's record, if its layer was gone when that was regenerated. The parent may then come again.
  const mayRepeat = seen !== undefined && source.parentage !== undefined;
  for (let index = 0; index < newRows.length; index++) {
    const row = newRows[index];
    if (mayRepeat && source.tract.uses(seen, table.keyAt(row))) continue;
    keys.push(table.keyAt(row));
    turns.push(plan.turns[row]);
    variants.push(numbers[table.variantAt(row)]);
    aims?.push(table.aims?.[row] as Aim);
    heights.push(stamp.hasHeights ? toSeenHeight(footings[row]) : 0);
  }
  const rows = {
    keys,
    turns,
    variants,
    heights,
    aims,
    open: amendment.open ?? old.open,
    turnCount: plan.turnCount,
  };
  // Its old rows were not planned with the new ones' neighbours.
  return seenChunkOf(key, stamp, rows, {
    growth: seen?.growth,
    era: seen === undefined ? plan.era : undefined,
  });
}
