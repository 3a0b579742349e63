// Gives each room of a level a template or a size that can hold its doors.
import { NumberMap } from "#platform";
import { combine, drawWhole, HASH_RANGE } from "../../core/hash.js";
import { badValue, InputError } from "../../core/input-error.js";
import { LIMITS } from "../../core/limits.js";
import { sortBy } from "../../core/sort.js";
import { describe } from "../../core/text.js";
import type { Range } from "../../core/values.js";
import type { DoorRules } from "../shapes/openings.js";
import { capacityOf, SIDES } from "../shapes/openings.js";
import type { Outline } from "../shapes/outline.js";
import { Rectangles } from "../shapes/outline.js";
import type { Template } from "../shapes/read-template.js";
import type { DoorNeed } from "./link-rules.js";
import { openingsFor } from "./link-rules.js";
import { NONE } from "./network.js";
import type { Level } from "./read-graph.js";
import { listed, needAt } from "./read-graph.js";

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
  /** What each room's links ask of its doorways. */
  private readonly needs: DoorNeed[][];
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
    this.needs = level.network.linksOf.map((links, room) =>
      links.map((link) => needAt(level.links[link], room)),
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

  /** A few other sizes for a room that has no template. */
  otherSizes(room: number, count: number, seed: number): Assignment[] {
    const found: Assignment[] = [];
    for (let draw = 0; draw < count; draw++)
      found.push({ outlines: [this.sized(room, combine(seed, draw))] });
    return found;
  }

  /** The templates whose doors suit a room's links. Empty if it gets a size. */
  templatesOf(room: number): readonly Template[] {
    return this.choices[room];
  }

  /** It keeps to the orientations that have doors on the sides that the room's links leave by. */
  assignmentOf(room: number, template: Template): Assignment {
    const sided = this.needs[room].filter(({ way }) => way !== NONE);
    const fits = (outline: Outline): boolean =>
      sided.every((need) => {
        const count = sided.filter(({ door, way }) => door === need.door && way === need.way).length;
        return capacityOf(openingsFor(outline, need), this.options.corridorWidth, count) === count;
      });
    return { template, outlines: template.outlines.filter((outline) => fits(outline)) };
  }

  private choicesOf(room: number, ordinary: readonly Template[]): Template[] {
    const { name, templates } = this.level.rooms[room];
    const doors = this.needs[room].map(({ door }) => door);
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
    if (allowed.length > 0 && choices.length === 0) {
      const offers = allowed.map(
        (template) => `${describe(template.name)} has ${this.capacity(template, "")}`,
      );
      const named = demanded.some((door) => door !== "")
        ? ", besides the named ones that its links must match"
        : "";
      throw new InputError(
        this.listField(room),
        `${owner}, and none of ${this.listName(room)} has doors for them all: ${listed(offers)} that can be used at once${named}. Add doors, or remove links.`,
      );
    }
    const { size } = this.options;
    if (choices.length === 0 && 4 * this.doorsAlong(size[1]) < doors.length)
      throw badValue(
        "size",
        size,
        `${owner}, and the largest size has doors for ${4 * this.doorsAlong(size[1])}. Raise it, or remove links.`,
      );
    return this.withSides(room, choices);
  }

  /** Those of a room's choices that have doors on the sides that its links name. */
  private withSides(room: number, choices: readonly Template[]): Template[] {
    const { name, field } = this.level.rooms[room];
    const { size } = this.options;
    const facing = choices.filter((template) => this.assignmentOf(room, template).outlines.length > 0);
    const isCrowded = (way: number): boolean => this.linksOn(room, way) > this.doorsAlong(size[1]);
    if (choices.length > 0 ? facing.length > 0 : !SIDES.some((_, way) => isCrowded(way))) return facing;
    const sides = this.level.network.linksOf[room].flatMap((link, index) => {
      const { way } = this.needs[room][index];
      return way === NONE ? [] : [`${SIDES[way]} for ${this.level.links[link].field}`];
    });
    const [lack, fix] =
      choices.length > 0
        ? [`none of ${this.listName(room)} has them`, "Add doors, let a template rotate or mirror"]
        : ["the largest size has no room for them", "Raise size"];
    throw new InputError(
      field,
      `Room ${describe(name)} needs doors on these sides, and ${lack}: ${listed(sides)}. ${fix}, or change a link's side.`,
    );
  }

  private linksOn(room: number, side: number): number {
    return this.needs[room].filter(({ way }) => way === side).length;
  }

  /** The setting that lists the templates that a room may use. */
  private listField(room: number): string {
    const { field, templates } = this.level.rooms[room];
    return templates.length > 0 ? `${field}.templates` : "templates";
  }

  private listName(room: number): string {
    return this.level.rooms[room].templates.length > 0
      ? this.listField(room)
      : "the templates that the graph names nowhere";
  }

  private checkNamedDoors(): void {
    const links = this.level.links.map(({ from, to, needs }) => ({ from, to, door: needs[0].door }));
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
        : this.assignmentOf(room, template);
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
    const sideOf = (draw: number, way: number): number => {
      const doors = Math.max(this.linksOn(room, way), this.linksOn(room, way ^ 1));
      const needed = doors > 1 ? doors * (corridorWidth + 1) - 1 : 0;
      return drawWhole(combine(seed, draw), Math.max(least, needed), size[1]);
    };
    return this.rectangles.of(
      sideOf(2 * room, SIDES.indexOf("south")),
      sideOf(2 * room + 1, SIDES.indexOf("west")),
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
      if (open.length > 0) give(room, weighted(open, combine(seed, room + choices.length)));
      else {
        misses[room]++;
        const cause = level.sameNextDoor ? "has reached its most" : "has reached its most, or is next door";
        return new InputError(
          this.listField(room),
          `Room ${describe(level.rooms[room].name)} is left with no template: each of ${this.listName(room)} ${cause}. Allow it another.`,
        );
      }
    }
    return assigned;
  }
}

export function weighted(templates: readonly Template[], hash: number): Template {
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
