import { combine, drawWhole, HASH_RANGE, hashText } from "../../core/hash.js";
import { cosDegrees, sinDegrees } from "../../core/math.js";
import { shuffled } from "../../core/shuffle.js";
import type { RoomsSettings } from "../dungeon/settings.js";
import { remainingOf } from "../dungeon/settings.js";
import type { Outline } from "../shapes/outline.js";
import { Rectangles } from "../shapes/outline.js";
import type { Template } from "../shapes/read-template.js";

/** A room on its way to its place. Until the solver has placed it, `x` and `y` may be fractions. */
export interface DrawnRoom {
  x: number;
  y: number;
  readonly width: number;
  readonly height: number;
  readonly template?: Template;
  readonly outline: Outline;
  readonly pinned: boolean;
  /** -1 for the start, which belongs in the west, and 1 for the exit. */
  side?: number;
}

const CLASSIC_REACH = 5;

/** Every room with its size, where it starts. The given ones come first. */
export function drawRooms(settings: RoomsSettings): DrawnRoom[] {
  const { size, padding, start, aspect, count } = settings;
  const seed = hashText(settings.seed, "rooms");
  const draw = (room: number, use: number): number => combine(seed, room * 4 + use);
  const rectangles = new Rectangles(settings);
  const turnSeed = hashText(settings.seed, "turns");
  const rooms: DrawnRoom[] = settings.rooms.map(({ x, y, width, height, template, pinned }) => ({
    x,
    y,
    width,
    height,
    template,
    outline: template?.outlines[0] ?? rectangles.of(width, height),
    pinned,
  }));
  const given = rooms.length;
  const templates = drawTemplates(settings, count - given);
  for (let index = given; index < count; index++) {
    const template =
      templates.length === 0 ? undefined : templates[shuffled(seed, index - given, count - given)];
    const outline =
      template?.outlines[drawWhole(combine(turnSeed, index), 0, template.outlines.length - 1)] ??
      rectangles.of(drawWhole(draw(index, 0), size[0], size[1]), drawWhole(draw(index, 1), size[0], size[1]));
    rooms.push({
      x: 0,
      y: 0,
      width: outline.width,
      height: outline.height,
      template,
      outline,
      pinned: false,
    });
  }

  let area = 0;
  for (const { width, height } of rooms) area += (width + padding) * (height + padding);
  const isRound = start === "disc" || start === "ellipse";
  const reachY = start === "square" ? CLASSIC_REACH : Math.sqrt(area / aspect / (isRound ? Math.PI : 4));
  for (let index = given; index < count; index++) {
    const u = draw(index, 2) / HASH_RANGE;
    const v = draw(index, 3) / HASH_RANGE;
    const room = rooms[index];
    room.x = reachY * aspect * (isRound ? Math.sqrt(u) * cosDegrees(360 * v) : 2 * u - 1) - room.width / 2;
    room.y = reachY * (isRound ? Math.sqrt(u) * sinDegrees(360 * v) : 2 * v - 1) - room.height / 2;
  }
  // Physics starts the two ends on opposite edges, and the solver packs them last, on the rim.
  [settings.startTemplate, settings.exitTemplate].forEach((name, end) => {
    const index = rooms.findIndex(
      ({ template }, at) => at >= given && name !== undefined && template?.name === name,
    );
    if (index < 0) return;
    const room = rooms.splice(index, 1)[0];
    room.side = 2 * end - 1;
    room.x = room.side * reachY * aspect - room.width / 2;
    room.y = -room.height / 2;
    rooms.push(room);
  });
  return rooms;
}

/** Each template's least count, and then the rest by weight among those that are below their most. */
function drawTemplates(settings: RoomsSettings, count: number): Template[] {
  const seed = hashText(settings.seed, "templates");
  const drawn: Template[] = [];
  const choices = settings.templates.map((template) => {
    const [least, most] = remainingOf(template, settings);
    for (let made = 0; made < least; made++) drawn.push(template);
    return { template, left: most - least };
  });
  while (choices.length > 0 && drawn.length < count) {
    const open = choices.filter(({ left }) => left > 0);
    let total = 0;
    for (const { template } of open) total += template.weight;
    let mark = (combine(seed, drawn.length) / HASH_RANGE) * total;
    let index = 0;
    while (index < open.length - 1 && mark >= open[index].template.weight) {
      mark -= open[index].template.weight;
      index++;
    }
    open[index].left--;
    drawn.push(open[index].template);
  }
  return drawn;
}
