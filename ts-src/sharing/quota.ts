// How much one peer keeps in a world as blockers and data. Its plants need no count, since the land in view bounds them.
import { jsonText } from "#json";
import { LIMITS } from "../core/limits.js";
import type { WorldFeed } from "../world/index.js";
import type { WorldRequest } from "./request-types.generated.js";

/** What a blocker or a record costs beside its text, in characters. */
const ITEM_COST = 200;

interface Item {
  readonly isBlocker: boolean;
  readonly id: string;
  readonly cost: number;
}

function itemOf(request: WorldRequest): Item | undefined {
  if (request.type !== "block" && request.type !== "setData") return undefined;
  const isBlocker = request.type === "block";
  const stored = request.type === "block" ? request.area : request.data;
  return { isBlocker, id: request.id, cost: stored === undefined ? 0 : ITEM_COST + jsonText(stored).length };
}

function keyOf({ isBlocker, id }: Item): string {
  return `${isBlocker ? "blocker" : "data"} ${id}`;
}

export class Quota {
  private readonly items = new Map<string, Item>();
  private used = 0;
  private recountedIn?: number;

  /** When it seems full it forgets what has since gone from the world, at most once in a tick. */
  hasRoomFor(request: WorldRequest, feed: WorldFeed, tick: number): boolean {
    const item = itemOf(request);
    if (item === undefined) return true;
    const fits = (): boolean =>
      this.used - (this.items.get(keyOf(item))?.cost ?? 0) + item.cost <= LIMITS.storedByPeer;
    if (fits() || this.recountedIn === tick) return fits();
    this.recountedIn = tick;
    for (const old of [...this.items.values()]) {
      const stands = old.isBlocker ? feed.blocker(old.id) !== undefined : feed.hasData(old.id);
      if (!stands) this.set({ ...old, cost: 0 });
    }
    return fits();
  }

  /** Call it for a request that was done. */
  charge(request: WorldRequest): void {
    const item = itemOf(request);
    if (item !== undefined) this.set(item);
  }

  private set(item: Item): void {
    const key = keyOf(item);
    this.used += item.cost - (this.items.get(key)?.cost ?? 0);
    if (item.cost === 0) this.items.delete(key);
    else this.items.set(key, item);
  }
}
