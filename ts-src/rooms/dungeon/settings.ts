import { badValue } from "../../core/input-error.js";
import type { Range } from "../../core/values.js";
import type { CheckedDungeonRecipe } from "../recipe/recipe.generated.js";
import type { TileRect } from "../recipe/recipe.js";
import type { Template } from "../shapes/read-template.js";

export interface ListedRoom extends TileRect {
  readonly template?: Template;
  readonly pinned: boolean;
}

/** `DungeonRecipe`, checked and with defaults filled in. */
export interface RoomsSettings extends Omit<CheckedDungeonRecipe, "rooms" | "templates" | "graph"> {
  readonly seed: number;
  readonly count: number;
  readonly padding: number;
  readonly aspect: number;
  readonly stepLimit: number;
  readonly wideDoors: boolean;
  readonly templates: readonly Template[];
  readonly rooms: readonly ListedRoom[];
  readonly warnings: readonly string[];
}

/** How many more of a template the recipe needs, and allows, beyond the given rooms. */
export function remainingOf(
  template: Template,
  { rooms, startTemplate, exitTemplate }: RoomsSettings,
): Range {
  const ends = (template.name === startTemplate ? 1 : 0) + (template.name === exitTemplate ? 1 : 0);
  if (ends > template.most)
    throw badValue(
      `most of template "${template.name}"`,
      template.most,
      `The start and the exit need ${ends}. Raise it.`,
    );
  const given = rooms.filter((room) => room.template === template).length;
  const least = Math.max(template.least - given, ends - given, 0);
  if (given > template.most)
    throw badValue(`most of template "${template.name}"`, template.most, `rooms lists ${given}. Raise it.`);
  return [least, template.weight > 0 ? template.most - given : least];
}
