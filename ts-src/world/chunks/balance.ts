// With `respawnIn: "chunk"`, a harvest moves a thing: it empties one slot and fills a spare one, so the chunk's count
// stays the same. After a change of rules, one of the two slots may no longer be in the chunk's plan. To keep the
// count, as many records on the other side are then ignored. Such a record is called overruled.
import { NumberSet } from "#platform";
import { sortBy } from "../../core/sort.js";
import type { Entry } from "../changes/change-log.js";

/**
 * The keys of the emptied slots that regrow in place after all, or of the spare slots that stay empty. The oldest
 * moves go first, so that a new harvest never changes which. `isSpare` is undefined for a slot that is not in the plan.
 */
export function overruledAmong(
  entries: readonly Entry[],
  isSpare: (this: void, key: number) => boolean | undefined,
): NumberSet | undefined {
  const emptied: Entry[] = [];
  const filled: Entry[] = [];
  // A removal may have replaced either half of a move, or neither.
  const removed = { spare: 0, planted: 0 };
  for (const entry of entries) {
    const { state } = entry.record;
    const spare = state === undefined ? undefined : isSpare(entry.key);
    if (spare === undefined) continue;
    if (state === "removed") removed[spare ? "spare" : "planted"]++;
    else if (spare !== (state === "vacated")) (spare ? filled : emptied).push(entry);
  }
  const lack = emptied.length - filled.length - removed.spare;
  const excess = filled.length - emptied.length - removed.planted;
  if (lack <= 0 && excess <= 0) return undefined;
  const inKeyOrder = sortBy(lack > 0 ? emptied : filled, ({ key }) => key);
  const keys = new NumberSet();
  for (const { key } of sortBy(inKeyOrder, ({ record }) => record.since ?? 0).slice(
    0,
    Math.max(lack, excess),
  ))
    keys.add(key);
  return keys;
}
