import type { Fence } from "../agents/fence.js";
import type { Obstacles } from "../agents/ports.js";
import type { Clearance } from "./clearance.js";
import { PlaneMap } from "./plane-map.js";

/** Seconds after which maps that no search has asked for are dropped. */
const LIFE = 30;
/** A map with more cells than this is not used for another search. */
const MOST_CELLS = 1_000_000;
const MOST_MAPS = 16;

interface Entry {
  readonly map: PlaneMap;
  readonly name: string;
  readonly fence: Fence | undefined;
  readonly version: number | undefined;
  /** When it was begun. All that it holds has been seen since. */
  readonly time: number;
}

/** The maps that a system's searches share. */
export class PlaneMaps {
  /** The one that was asked for last comes last. */
  private entries: Entry[] = [];
  private lastUse = 0;

  constructor(private readonly obstacles: Obstacles | undefined) {}

  /** Whether the port says which agents meet the same obstacles. If not, a shared map may be wrong for one of them. */
  isSure(): boolean {
    return this.obstacles === undefined || this.obstacles.groupOf !== undefined;
  }

  /** A map for an agent. Unless the port can tell that nothing has changed, it is one that was begun at `since` or later. */
  mapFor(agent: number, { radius, fence }: Clearance, side: number, since: number, now: number): PlaneMap {
    const { obstacles } = this;
    const name = `${obstacles?.groupOf?.(agent) ?? 0} ${radius} ${side}`;
    const version = obstacles === undefined ? 0 : obstacles.version?.();
    const old = this.entries.find((each) => each.name === name && each.fence === fence);
    const isCurrent =
      old !== undefined && (version === undefined ? old.time >= since : old.version === version);
    const entry =
      isCurrent && old.map.size <= MOST_CELLS
        ? old
        : { map: new PlaneMap(side), name, fence, version, time: now };
    this.entries = [...this.entries.filter((each) => each !== old).slice(1 - MOST_MAPS), entry];
    this.lastUse = now;
    return entry.map;
  }

  dropUnused(now: number): void {
    if (this.entries.length > 0 && now > this.lastUse + LIFE) this.entries = [];
  }
}
