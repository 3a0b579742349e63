import { NumberMap } from "#platform";
import type { Cause, Thing } from "./thing.js";

/** Things that still show from a chunk's earlier plan or from before a restore, until they are compared with the new. */
export class StaleThings {
  private byKey?: NumberMap<Thing>;
  /** How many have been taken from the list's start. */
  private taken = 0;

  constructor(
    private readonly list: Thing[],
    /** The cause to give for each that goes. */
    readonly cause: Cause,
  ) {}

  all(): readonly Thing[] {
    const { byKey } = this;
    const rest = this.list.slice(this.taken);
    return byKey === undefined ? rest : rest.filter(({ key }) => byKey.has(key));
  }

  take(key: number): Thing | undefined {
    // Under the same plan they are asked for in their order, and need no index.
    if (this.byKey === undefined && this.taken < this.list.length && this.list[this.taken].key === key) {
      this.taken++;
      return this.list[this.taken - 1];
    }
    const byKey = this.indexed();
    const thing = byKey.get(key);
    byKey.delete(key);
    return thing;
  }

  /** Undefined once none is left. */
  takeAny(): Thing | undefined {
    while (this.list.length > this.taken) {
      const last = this.list.pop() as Thing;
      if (this.byKey === undefined || this.byKey.delete(last.key)) return last;
    }
    return undefined;
  }

  private indexed(): NumberMap<Thing> {
    if (this.byKey !== undefined) return this.byKey;
    const byKey = new NumberMap<Thing>();
    for (const thing of this.all()) byKey.set(thing.key, thing);
    this.byKey = byKey;
    return byKey;
  }
}
