// Under rules, a room's first template or size may not have a door where one is needed. It may then take another, as long as
// every count and `sameNextDoor` still hold.
import { combine } from "../../core/hash.js";
import type { Template } from "../shapes/read-template.js";
import type { Assignment, RoomAssigner } from "./assign-rooms.js";
import { weighted } from "./assign-rooms.js";
import { NONE } from "./network.js";
import type { Level } from "./read-graph.js";

/** How many other templates or sizes a room is offered at a time. */
const ALTERNATIVES = 4;

export class RoomChoices {
  /** `assignments` has one for every room, placed or not. */
  constructor(
    private readonly level: Level,
    private readonly assigner: RoomAssigner,
    readonly assignments: Assignment[],
    private readonly isPlaced: readonly boolean[],
  ) {}

  /** A room's assignment, and then a few that could take its place. */
  offer(room: number, seed: number): Assignment[] {
    const { assigner, level } = this;
    const found = [this.assignments[room]];
    const { template } = found[0];
    if (!level.hasRules) return found;
    if (template === undefined) return found.concat(assigner.otherSizes(room, ALTERNATIVES, seed));
    const others = assigner.templatesOf(room).filter((other) => other !== template);
    while (others.length > 0 && found.length <= ALTERNATIVES) {
      const other = weighted(others, combine(seed, others.length));
      others.splice(others.indexOf(other), 1);
      if (this.suits(room, other) && (this.isSpare(room, other) || this.partnerOf(room, other) !== NONE))
        found.push(assigner.assignmentOf(room, other));
    }
    return found;
  }

  /** Takes one of those that were offered, before the room is placed. */
  take(room: number, assignment: Assignment): void {
    const { assignments } = this;
    const [old, wanted] = [assignments[room].template, assignment.template];
    if (old !== undefined && wanted !== undefined && old !== wanted && !this.isSpare(room, wanted)) {
      const partner = this.partnerOf(room, wanted);
      assignments[partner] = this.assigner.assignmentOf(partner, old);
    }
    assignments[room] = assignment;
  }

  private countOf(counted: Template): number {
    return this.assignments.filter(({ template }) => template === counted).length;
  }

  /** Whether a room can change to a template with no other room changing. */
  private isSpare(room: number, wanted: Template): boolean {
    const old = this.assignments[room].template as Template;
    return (
      (wanted.weight > 0 || this.level.rooms[room].templates.length > 0) &&
      (old.least === 0 || this.countOf(old) > old.least) &&
      (wanted.most >= this.assignments.length || this.countOf(wanted) < wanted.most)
    );
  }

  private suits(room: number, template: Template): boolean {
    const { network, sameNextDoor } = this.level;
    const isNextDoor = (link: number): boolean =>
      this.assignments[network.across(link, room)].template === template;
    return sameNextDoor || !network.linksOf[room].some((link) => isNextDoor(link));
  }

  /** A room that is not placed, and that can trade the wanted template for this room's. `NONE` if there is none. */
  private partnerOf(room: number, wanted: Template): number {
    const old = this.assignments[room].template as Template;
    return this.assignments.findIndex(
      ({ template }, other) =>
        template === wanted &&
        !this.isPlaced[other] &&
        this.assigner.templatesOf(other).includes(old) &&
        this.suits(other, old),
    );
  }
}
