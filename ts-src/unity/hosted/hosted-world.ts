import { jsonText, parseWrittenJson } from "#host";
import { allocate, NumberMap } from "#platform";
import type { Area } from "../../core/shapes.js";
import type { Vector3 } from "../../core/values.js";
import type { Around } from "../../sharing/around.js";
import type {
  AnimalBody,
  Orphan,
  RestoreOptions,
  Snapshot,
  ThingTest,
  CoreWorld,
} from "../../world/index.js";
import { isPacked } from "../../world/index.js";
import { EventRows, NEWS } from "./event-rows.js";
import type { Link } from "../bridge/link.js";
import { NEVER } from "../bridge/link.js";

/** Parses a save that is JSON, and leaves a packed one as it is. */
export function saveFrom(save: string | Snapshot): string | Snapshot {
  return typeof save !== "string" || isPacked(save) ? save : (parseWrittenJson(save, "The save") as Snapshot);
}

/** A world whose events go to the C# `ScriptWorld` that `handle` names. */
export class HostedWorld {
  readonly rows = new EventRows();
  /** Where the players are, for its wildlife. The world itself hears of them only if they delay its growth. */
  players: readonly Vector3[] = [];
  /** Where its C# server has each peer. */
  readonly peerPlaces = new Map<string, readonly Vector3[]>();
  /** The handle of the C# client that it last had, or 0. */
  clientEnd = 0;
  /** Its animals' bodies, by the numbers that C# has given them. */
  readonly bodies = new NumberMap<AnimalBody>();
  private stopWatching?: (this: void) => void;

  constructor(
    readonly world: CoreWorld,
    private readonly link: Link,
    private readonly handle: number,
  ) {
    const { rows } = this;
    // A bake that showed before the script started has named its things by their layers' indexes.
    world.host.layers().forEach(({ naming }, layer) => rows.numberOf(layer, naming));
    world.host.observe({
      onShown: (thing, hasAppeared, cause) =>
        rows.add(hasAppeared ? NEWS.appeared : NEWS.removed, thing, cause),
      onUpdated: (thing) => rows.add(NEWS.updated, thing),
      locateBodies: () => this.locateBodies(),
      onRestored: () => {
        // A job may have done this outside any call from C#, which must then come for the events.
        link.bridge.SetWorldClock(handle, world.time());
        link.bridge.TakeWorldEvents(handle, 0, 0);
      },
    });
  }

  /** Runs an action, and hands over whatever it caused, even if it then failed. */
  act<T>(action: (this: void, world: CoreWorld) => T): T {
    try {
      return action(this.world);
    } finally {
      this.sendRows();
    }
  }

  /** The test of a C# query. */
  readonly askGame: ThingTest = (thing) => {
    this.rows.add(NEWS.found, thing);
    this.sendRows();
    return this.link.bridge.AcceptFound(this.handle);
  };

  /** Runs an action at a time on the C# clock. C# ticks only when something is due, so the world catches up first. */
  actAt<T>(time: number, action: (this: void, hosted: HostedWorld) => T, budget = 1): T {
    return this.act((world) => {
      world.host.workTo(time, budget);
      try {
        return action(this);
      } finally {
        if (world.time() !== time) this.link.bridge.SetWorldClock(this.handle, world.time());
      }
    });
  }

  /** For the server or client that the world is about to get. Their messages then show in the scene at once. */
  share(): Around {
    this.link.bridge.ShareWorld(this.handle);
    return (action) => this.actNow(() => action());
  }

  /** The world at a time on the C# clock, with no work done. It can be read whatever a filter or the ground does. */
  frozenAt(time: number): CoreWorld {
    this.world.host.skipTo(time);
    return this.world;
  }

  /** As `frozenAt`, for a user's script. */
  frozen(): CoreWorld {
    return this.frozenAt(this.link.bridge.ReadWorldClock(this.handle));
  }

  /** As `actAt`, for a user's script. The scene shows the result before this returns. */
  actNow<T>(action: (this: void, world: CoreWorld) => T): T {
    const { world, handle } = this;
    const { bridge } = this.link;
    const result = this.actAt(bridge.PrepareWorld(handle), () => action(world));
    bridge.ShowWorld(handle);
    return result;
  }

  /** The game may have painted the terrain too, so C# must read that again. */
  groundChanged(area: Area): void {
    this.link.bridge.ForgetPaint(this.handle);
    this.world.groundChanged(area);
  }

  setGroundReady(area: Area, isReady: boolean): void {
    this.link.bridge.ForgetPaint(this.handle);
    this.world.setGroundReady(area, isReady);
  }

  /** It needs no tick first, so it works in a world that has stopped on an error. */
  restore(save: string | Snapshot, options?: RestoreOptions): Orphan[] {
    const read = saveFrom(save);
    // Comparing casts rays.
    if (options?.onlyDifferences === true) this.link.bridge.PrepareWorld(this.handle);
    return this.act((world) => world.restore(read, options));
  }

  /** Whether C# hears of each change. */
  watchChanges(isWatching: boolean): void {
    if (this.stopWatching !== undefined) this.stopWatching();
    const { link, handle } = this;
    this.stopWatching = isWatching
      ? this.world.onChange((change) => link.bridge.TakeWorldChange(handle, jsonText(change)))
      : undefined;
  }

  private sendRows(): void {
    const { link, handle } = this;
    const count = this.rows.send(link, handle);
    link.bridge.TakeWorldEvents(handle, count, Math.min(this.world.nextDue(), NEVER));
  }

  private locateBodies(): void {
    const count = this.bodies.size === 0 ? 0 : this.link.bridge.LocateAnimals(this.handle);
    if (count === 0) return;
    const rows = allocate(4 * count);
    this.link.channel.receive(rows, 0);
    for (let at = 0; at < 4 * count; at += 4) {
      const body = this.bodies.get(rows[at]);
      if (body !== undefined) body.position = [rows[at + 1], rows[at + 2], rows[at + 3]];
    }
  }
}
