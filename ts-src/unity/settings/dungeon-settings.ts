// A dungeon generator's settings, to and from a rooms recipe.
import { typedDecimal } from "#host";
import { LIMITS } from "../../core/limits.js";
import type { RoomsSettings } from "../../rooms/read-recipe.js";
import { usualStepLimit } from "../../rooms/read-recipe.js";
import type { GivenRoom, RoomsRecipe } from "../../rooms/recipe.js";
import { signedBits } from "../link.js";
import type { Optional, RangeValue, Vector2Value } from "./unity-values.js";
import * as values from "./unity-values.js";

const STARTS = ["disc", "ellipse", "strip", "square"] as const;

interface TemplateValue {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  readonly weight: number;
  readonly least: number;
  readonly most: Optional<number>;
  readonly doors: readonly Vector2Value[];
}

/** `DungeonSettings` in C#. */
export interface DungeonSettings {
  readonly seed: Optional<number>;
  readonly count: number;
  readonly size: RangeValue;
  readonly templates: readonly TemplateValue[];
  readonly rooms: readonly Required<GivenRoom>[];
  readonly padding: Optional<number>;
  readonly separation: number;
  readonly start: number;
  readonly aspect: Optional<number>;
  readonly stepLimit: Optional<number>;
  readonly connect: boolean;
  readonly corridorWidth: number;
  readonly loops: number;
  readonly locks: number;
}

export function roomsRecipeOf(settings: DungeonSettings): RoomsRecipe {
  const ifSet = (optional: Optional<number>): number | undefined => values.ifEnabled(optional, typedDecimal);
  const start = STARTS[settings.start];
  const templates = settings.templates.map(({ name, width, height, weight, least, most, doors }) => ({
    name,
    width,
    height,
    weight: typedDecimal(weight),
    least,
    most: ifSet(most),
    doors: values.ifAny(doors.map(({ x, y }) => [x, y] as const)),
  }));
  const rooms = settings.rooms.map(({ x, y, width, height, template, pinned }) =>
    template === "" ? { x, y, width, height, pinned } : { x, y, template, pinned },
  );
  return {
    version: 1,
    seed: ifSet(settings.seed),
    count: settings.count,
    size: values.rangeOf(settings.size),
    templates: values.ifAny(templates),
    rooms: values.ifAny(rooms),
    padding: ifSet(settings.padding),
    separation: settings.separation === 1 ? "solver" : "physics",
    start,
    aspect: start === "ellipse" || start === "strip" ? ifSet(settings.aspect) : undefined,
    stepLimit: ifSet(settings.stepLimit),
    connect: settings.connect,
    corridorWidth: settings.corridorWidth,
    loops: typedDecimal(settings.loops),
    locks: settings.locks,
  };
}

export function dungeonSettingsOf(recipe: RoomsSettings): DungeonSettings {
  const { count, padding, aspect, stepLimit, connect, corridorWidth, loops, locks } = recipe;
  return {
    seed: { enabled: recipe.hasSeed, value: recipe.hasSeed ? signedBits(recipe.seed) : 1 },
    count,
    size: values.rangeValueOf(recipe.size),
    templates: recipe.templates.map((template) => ({
      ...template,
      most: values.optionalOf(template.most < LIMITS.rooms ? template.most : undefined, 1),
      doors: template.doors.map(([x, y]) => ({ x, y })),
    })),
    rooms: recipe.rooms.map((room) => ({ ...room, template: room.template?.name ?? "" })),
    padding: { enabled: padding !== corridorWidth + 2, value: padding },
    separation: recipe.separation === "solver" ? 1 : 0,
    start: STARTS.indexOf(recipe.start),
    aspect: { enabled: recipe.start === "ellipse" || recipe.start === "strip", value: aspect },
    stepLimit: { enabled: stepLimit !== usualStepLimit(count), value: stepLimit },
    connect,
    corridorWidth,
    loops,
    locks,
  };
}
