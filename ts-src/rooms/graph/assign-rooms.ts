// Gives each room of a level a template or a size that can hold its doors.
import { NumberMap } from "#platform";
import { combine, drawWhole, HASH_RANGE } from "../../core/hash.js";
import { badValue, InputError } from "../../core/input-error.js";
import { LIMITS } from "../../core/limits.js";
import { sortBy } from "../../core/sort.js";
import { describe } from "../../core/text.js";
import type { Range } from "../../core/values.js";
import type { DoorRules } from "../shapes/openings.js";
import { capacityOf } from "../shapes/openings.js";
import type { Outline } from "../shapes/outline.js";
import { Rectangles } from "../shapes/outline.js";
import type { Template } from "../shapes/read-template.js";
import type { Level } from "./read-graph.js";

export interface Assignment {
  readonly template?: Template;
  /** The layout chooses among them. */
  readonly outlines: readonly Outline[];
}

interface RoomOptions extends DoorRules {
  readonly templates: readonly Template[];
  readonly size: Range;
  readonly padding: number;
}

/** How often templates are drawn before their counts and `sameNextDoor` are taken to be impossible together. */
const MOST_DRAWS = 200;

function hasDoor({ outlines }: Template, name: string): boolean {
  return outlines[0].doors.some((door) => door.name === name);
}

export class RoomAssigner {
  /** Empty for a room that gets a size. */
  private readonly choices: (readonly Template[])[];
  private readonly capacities = new Map<string, number>();
  private readonly rectangles: Rectangles;
  private readonly first: Assignment[];

  /** @throws InputError if some room can have no template or size. */
  constructor(
    private readonly level: Level,
    private readonly options: RoomOptions,
    private readonly seed: number,
  ) {
    this.rectangles = new Rectangles(options);
    const ordinary = options.templates.filter((template) =>
      level.rooms.every((room) => !room.templates.includes(template)),
    );
    this.choices = level.rooms.map((_, room) => this.choicesOf(room, ordinary));
    this.checkNamedDoors();
    let tiles = 0;
    for (const choices of this.choices) {
      const areas = choices.map(
        ({ width, height }) => (width + options.padding) * (height + options.padding),
      );
      tiles +=
        areas.length > 0
          ? Math.max(...areas)
          : (options.size[1] + options.padding) * (options.size[1] + options.padding);
    }
    if (tiles > LIMITS.graphTiles)
      throw badValue(
        "The tiles that the graph's rooms may cover",
        tiles,
        `The limit is ${LIMITS.graphTiles}. Use fewer or smaller rooms.`,
      );
    const first = this.draw(0);
    if (first instanceof InputError) throw first;
    this.first = first;
  }

  /** Each room's template or size. Later attempts draw others, in case the first could not be laid out. */
  assignments(attempt: number): Assignment[] {
    const assignments = attempt === 0 ? this.first : this.draw(attempt);
    return assignments instanceof InputError ? this.first : assignments;
  }

  private choicesOf(room: number, ordinary: readonly Template[]): Template[] {
    const { name, field, templates } = this.level.rooms[room];
    const doors = this.level.network.linksOf[room].map((link) => this.level.links[link].door);
    const allowed =
      templates.length > 0 ? templates : ordinary.filter(({ weight, least }) => weight > 0 || least > 0);
    // A link's named door is required of a room only if one of the room's templates has such a door.
    const demanded = doors.map((door) => (allowed.some((template) => hasDoor(template, door)) ? door : ""));
    const choices = allowed.filter((template) =>
      demanded.every(
        (door) => this.capacity(template, door) >= demanded.filter((each) => each === door).length,
      ),
    );
    const owner = `Room ${describe(name)} has ${doors.length} links`;
    if (templates.length > 0 && choices.length === 0) {
      const offers = templates.map(
        (template) => `${describe(template.name)} has ${this.capacity(template, "")}`,
      );
      const named = demanded.some((door) => door !== "")
        ? ", besides the named ones that its links must match"
        : "";
      throw new InputError(
        `${field}.templates`,
        `${owner}, and none of ${field}.templates has doors for them all: ${offers.join(", ")} that can be used at once${named}. Add doors, or remove links.`,
      );
    }
    const { size } = this.options;
    if (choices.length === 0 && 4 * this.doorsAlong(size[1]) < doors.length)
      throw badValue(
        "size",
        size,
        `${owner}, and the largest size has doors for ${4 * this.doorsAlong(size[1])}. Raise it, or remove links.`,
      );
    return choices;
  }

  private checkNamedDoors(): void {
    const { links } = this.level;
    for (const { door } of links) {
      if (
        door === "" ||
        links.some(
          (link) =>
            link.door === door &&
            [link.from, link.to].some((room) => this.choices[room].some((each) => hasDoor(each, door))),
        )
      )
        continue;
      throw badValue(
        "A door in graph.links",
        door,
        "Neither of its rooms may have a template with that name in namedDoors. Add one.",
      );
    }
  }

  private capacity(template: Template, door: string): number {
    const key = `${this.options.templates.indexOf(template)} ${door}`;
    const count =
      this.capacities.get(key) ??
      capacityOf(
        template.outlines[0].openings().filter(({ name }) => name === door),
        this.options.corridorWidth,
        256,
      );
    this.capacities.set(key, count);
    return count;
  }

  private doorsAlong(side: number): number {
    return Math.max(Math.floor((side + 1) / (this.options.corridorWidth + 1)), 1);
  }

  private draw(attempt: number): Assignment[] | InputError {
    const seed = combine(this.seed, attempt);
    const misses = this.choices.map(() => 0);
    let assigned = this.drawTemplates(seed, misses);
    for (let draw = 1; draw < MOST_DRAWS && assigned instanceof InputError; draw++)
      assigned = this.drawTemplates(combine(seed, draw), misses);
    if (assigned instanceof InputError) return assigned;
    const templates = assigned;
    return this.choices.map((_, room) => {
      const template = templates.get(room);
      return template === undefined
        ? { outlines: [this.sized(room, seed)] }
        : { template, outlines: template.outlines };
    });
  }

  /** A room of many links is drawn from the top of the range. */
  private sized(room: number, seed: number): Outline {
    const { size, corridorWidth } = this.options;
    const links = this.level.network.linksOf[room].length;
    const least = Math.min(
      Math.max(size[0], links > 2 ? Math.ceil((links * (corridorWidth + 1)) / 2) : 0),
      size[1],
    );
    return this.rectangles.of(
      drawWhole(combine(seed, 2 * room), least, size[1]),
      drawWhole(combine(seed, 2 * room + 1), least, size[1]),
    );
  }

  /** Rooms that got no template in earlier draws go first, and then those with the fewest choices. */
  private drawTemplates(seed: number, misses: number[]): NumberMap<Template> | InputError {
    const { level, choices } = this;
    const assigned = new NumberMap<Template>();
    const counts = new Map<Template, number>();
    const isOpen = (room: number, template: Template): boolean =>
      (counts.get(template) ?? 0) < template.most &&
      (level.sameNextDoor ||
        level.network.linksOf[room].every(
          (link) => assigned.get(level.network.across(link, room)) !== template,
        ));
    const give = (room: number, template: Template): void => {
      assigned.set(room, template);
      counts.set(template, (counts.get(template) ?? 0) + 1);
    };
    const rooms = choices.map((_, room) => room).filter((room) => choices[room].length > 0);
    const rank = (room: number): number => choices[room].length - 1000 * misses[room];
    const shuffled = sortBy(rooms, (room) => rank(room) + combine(seed, room) / HASH_RANGE);
    for (const template of this.options.templates) {
      for (const room of template.least > 0 ? shuffled : []) {
        const isWanted = (counts.get(template) ?? 0) < template.least && !assigned.has(room);
        if (isWanted && choices[room].includes(template) && isOpen(room, template)) give(room, template);
      }
      if ((counts.get(template) ?? 0) < template.least)
        return badValue(
          `least of template ${describe(template.name)}`,
          template.least,
          "The graph has too few rooms that may use it. Lower it.",
        );
    }
    // Neighbours must differ, so rooms are visited breadth first. In that order two templates are enough for a tree.
    const outward =
      level.sameNextDoor || rooms.length === 0
        ? []
        : level.network.treeFrom(shuffled[0]).order.filter((room) => choices[room].length > 0);
    for (const room of outward.length > 0 ? sortBy(outward, rank) : shuffled) {
      if (assigned.has(room)) continue;
      const open = choices[room].filter((template) => isOpen(room, template));
      const { name, field, templates } = level.rooms[room];
      if (open.length > 0) give(room, weighted(open, combine(seed, room + choices.length)));
      else if (templates.length > 0) {
        misses[room]++;
        const cause = level.sameNextDoor ? "has reached its most" : "has reached its most, or is next door";
        return new InputError(
          `${field}.templates`,
          `Room ${describe(name)} is left with no template: each of ${field}.templates ${cause}. Allow it another.`,
        );
      }
    }
    return assigned;
  }
}

function weighted(templates: readonly Template[], hash: number): Template {
  let total = 0;
  for (const { weight } of templates) total += weight;
  if (total === 0) return templates[drawWhole(hash, 0, templates.length - 1)];
  let mark = (hash / HASH_RANGE) * total;
  for (const template of templates) {
    mark -= template.weight;
    if (mark < 0) return template;
  }
  return templates[templates.length - 1];
}
