// Says why a level could not be laid out.
import { InputError } from "../../core/input-error.js";
import { describe } from "../../core/text.js";
import type { Move } from "./moves.js";
import type { Level, LevelLink, LevelRoom } from "./read-graph.js";
import { listed } from "./read-graph.js";

/** A move that could not be made, and the room that was hemmed in. */
export interface Failure {
  readonly move: Move;
  readonly room: number;
}

function distinct(texts: readonly string[]): string[] {
  return [...new Set(texts)];
}

function fixOf(setting: string): string {
  if (setting.endsWith("length")) return `widen the range of ${setting}`;
  return setting.endsWith("side") ? `remove ${setting}` : `set ${setting} to false`;
}

export function hemmedIn({ name, field }: LevelRoom): InputError {
  const fix = "Give it fewer links, or templates with doors on more sides.";
  return new InputError(
    field,
    `No layout was found: room ${describe(name)} of ${field} is always hemmed in. ${fix}`,
  );
}

/** Counts the failures of each link, since the one that fails most is the likeliest cause. */
export class Failures {
  private readonly counts: number[];
  private worst?: Failure;

  constructor(private readonly level: Level) {
    this.counts = level.links.map(() => 0);
  }

  note(failure: Failure): void {
    const { counts, worst } = this;
    counts[failure.move.link]++;
    if (worst === undefined || counts[failure.move.link] >= counts[worst.move.link]) this.worst = failure;
  }

  hasAny(): boolean {
    return this.worst !== undefined;
  }

  refusal(): InputError {
    const { links, rooms, network } = this.level;
    const { move, room } = this.worst as Failure;
    const { name } = rooms[room];
    const faulty = (move.loop === undefined ? network.linksOf[room] : move.loop.links).map(
      (link) => links[link],
    );
    const ruled = (some: readonly LevelLink[]): string[] => distinct(some.flatMap(({ fields }) => fields));
    const settings = ruled(faulty).length > 0 ? ruled(faulty) : ruled(links);
    if (settings.length === 0) return hemmedIn(rooms[room]);
    const names = faulty.map(
      (link) => `${describe(rooms[link.from].name)} to ${describe(rooms[link.to].name)} (${link.field})`,
    );
    const fault =
      move.loop === undefined
        ? `the links of room ${describe(name)} do not all fit`
        : "this loop does not close";
    const fixes = listed(settings.map((setting) => fixOf(setting)));
    return new InputError(
      links[move.link].field,
      `No layout was found: ${fault}: ${listed(names)}. Do one of these: ${fixes}, or give those rooms more doors.`,
    );
  }
}
