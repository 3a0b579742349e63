import { jsonText } from "#host";
import type { NumberBuffer } from "#platform";
import { allocate, enlarge } from "#platform";
import type { TableHeader } from "../../scatter/placements/placement-table.js";
import { ROW_LENGTH } from "../../scatter/placements/placement-table.js";
import type { Cause, ThingView } from "../../world/index.js";
import { CAUSES } from "../../world/index.js";
import type { Link } from "../bridge/link.js";
import { headerOf } from "./transfers.js";

/** What a row tells. The C# enum `News` has the same order. */
export const NEWS = { removed: 0, appeared: 1, updated: 2, found: 3, named: 4 } as const;

/** After a placement's row. The health and the index of the text are -1 for none. A naming's own row has its layer's index. */
const EXTRA = { naming: 0, look: 1, cause: 2, news: 3, health: 4, text: 5 } as const;
const EVENT_LENGTH = ROW_LENGTH + 6;

/** A world's events on their way to C#. */
export class EventRows {
  private numbers: NumberBuffer = allocate(64 * EVENT_LENGTH);
  private count = 0;
  private readonly texts: string[] = [];

  /** The number of each naming that C# has been told of, by its layer and what starts its ids. */
  private readonly numbersByName = new Map<string, number>();
  private last?: { readonly naming: TableHeader; readonly number: number };

  add(news: number, thing: ThingView, cause: Cause = "loaded"): void {
    const header = thing.naming();
    const naming =
      this.last?.naming === header ? this.last.number : this.numberOf(thing.layerIndex(), header);
    const extra = this.begin(news, news === NEWS.removed ? undefined : thing.shownData());
    const { numbers } = this;
    thing.copyRowTo(numbers, extra - ROW_LENGTH);
    numbers[extra + EXTRA.naming] = naming;
    numbers[extra + EXTRA.look] = thing.shown;
    numbers[extra + EXTRA.cause] = CAUSES.indexOf(cause);
    numbers[extra + EXTRA.health] = thing.shownHealth() ?? -1;
  }

  /** Tells C# of a naming the first time that it is used. It keeps its number for good, whatever is loaded. */
  numberOf(layer: number, naming: TableHeader): number {
    const name = `${layer} ${naming.idName}:${naming.generation}`;
    const number = this.numbersByName.get(name) ?? this.numbersByName.size;
    if (number === this.numbersByName.size) {
      const extra = this.begin(NEWS.named, jsonText({ ...headerOf(naming), count: 0 }));
      this.numbers[extra + EXTRA.naming] = layer;
      this.numbersByName.set(name, number);
    }
    this.last = { naming, number };
    return number;
  }

  /** Leaves the rows for `TakeWorldEvents`, and returns how many there are. */
  send({ bridge, channel }: Link, world: number): number {
    const { count, texts } = this;
    if (count === 0) return 0;
    this.count = 0;
    for (const text of texts.splice(0)) bridge.TakeWorldText(world, text);
    channel.send(this.numbers, 0, count * EVENT_LENGTH);
    return count;
  }

  /** Returns where the new row's extra part begins. */
  private begin(news: number, text: string | undefined): number {
    const at = this.count * EVENT_LENGTH;
    if (at === this.numbers.length) this.numbers = enlarge(this.numbers, 2 * at);
    this.count++;
    const extra = at + ROW_LENGTH;
    this.numbers[extra + EXTRA.news] = news;
    this.numbers[extra + EXTRA.text] = text === undefined ? -1 : this.texts.length;
    if (text !== undefined) this.texts.push(text);
    return extra;
  }
}
