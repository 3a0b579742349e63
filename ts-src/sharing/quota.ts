// How much one peer keeps in a world: its blockers, its plants and its data.
import { jsonText } from "#json";
import { LIMITS } from "../core/limits.js";
import type { WorldFeed } from "../world/index.js";
import type { WorldRequest } from "./request-types.generated.js";

/** What each costs beside its text, in characters. */
const ITEM_COST = 200;

interface Item {
  readonly kind: "blocker" | "plant" | "data";
  readonly id: string;
  readonly cost: number;
}

/** A plant has no id until it has been planted. */
function itemOf(request: WorldRequest, plantedId = ""): Item | undefined {
  if (request.type === "plant") return { kind: "plant", id: plantedId, cost: ITEM_COST };
  if (request.type === "block")
    return { kind: "blocker", id: request.id, cost: ITEM_COST + jsonText(request.area).length };
  if (request.type !== "setData") return undefined;
  const { id, data } = request;
  return { kind: "data", id, cost: data === undefined ? 0 : ITEM_COST + jsonText(data).length };
}

function keyOf({ kind, id }: Item): string {
  return `${kind} ${id}`;
}

function stands({ kind, id }: Item, feed: WorldFeed): boolean {
  if (kind === "blocker") return feed.blocker(id) !== undefined;
  return kind === "plant" ? feed.locate(id) !== undefined : feed.hasData(id);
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
    for (const old of [...this.items.values()]) if (!stands(old, feed)) this.set({ ...old, cost: 0 });
    return fits();
  }

  /** Call it for a request that was done. */
  charge(request: WorldRequest, plantedId?: string): void {
    const item = itemOf(request, plantedId);
    if (item !== undefined) this.set(item);
  }

  private set(item: Item): void {
    const key = keyOf(item);
    this.used += item.cost - (this.items.get(key)?.cost ?? 0);
    if (item.cost === 0) this.items.delete(key);
    else this.items.set(key, item);
  }
}
