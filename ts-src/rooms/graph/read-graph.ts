// Refuses a level graph that cannot be built or played, and numbers the rooms of one that can.
import { combine, drawWhole, hashText } from "../../core/hash.js";
import { badValue, InputError } from "../../core/input-error.js";
import { LIMITS } from "../../core/limits.js";
import { closestName, describe } from "../../core/text.js";
import type { Template } from "../shapes/read-template.js";
import { templateNamed } from "../shapes/read-template.js";
import type { CheckedGraphLink, CheckedLevelGraph } from "../recipe/level-graph.generated.js";
import { SIDES } from "../shapes/openings.js";
import type { DoorNeed, LinkRule } from "./link-rules.js";
import { ruleOf } from "./link-rules.js";
import type { Ends } from "./network.js";
import { Network, NONE } from "./network.js";
import { crossingLinks } from "./planarity.js";

export interface LevelRoom {
  readonly name: string;
  /** Where the recipe asks for it. */
  readonly field: string;
  /** Empty if the recipe leaves that open. */
  readonly templates: readonly Template[];
}

/** One corridor. `from` is the end that a player reaches first. */
export interface LevelLink extends Ends, LinkRule {
  /** Where the recipe asks for it. */
  readonly field: string;
  /** A key's index. */
  readonly lock?: number;
  readonly isSecret: boolean;
  /** What it asks of its doorway in `from`, and of that in `to`. */
  readonly needs: readonly [DoorNeed, DoorNeed];
}

/** A level graph with every room that its links stand for. */
export interface Level {
  readonly rooms: readonly LevelRoom[];
  readonly links: readonly LevelLink[];
  readonly network: Network;
  readonly start: number;
  readonly exit: number;
  /** In an order in which they can be found. */
  readonly keys: readonly { readonly name: string; readonly room: number }[];
  readonly sameNextDoor: boolean;
  /** Whether any link has a length, a side, or must be straight. */
  readonly hasRules: boolean;
}

/** What a link asks of its doorway in one of its rooms. */
export function needAt({ from, needs }: LevelLink, room: number): DoorNeed {
  return needs[room === from ? 0 : 1];
}

const MOST_NAMED = 20;

export function listed(texts: readonly string[]): string {
  const more = texts.length > MOST_NAMED ? ` and ${texts.length - MOST_NAMED} more` : "";
  return texts.slice(0, MOST_NAMED).join(", ") + more;
}

/** Numbers things by name, and suggests a name for one that is mistyped. */
class Names {
  private readonly numbers = new Map<string, number>();

  constructor(private readonly noun: string) {}

  add(name: string, number: number, field: string): void {
    if (this.numbers.has(name)) throw badValue(field, name, `Give each ${this.noun} its own name.`);
    this.numbers.set(name, number);
  }

  has(name: string): boolean {
    return this.numbers.has(name);
  }

  get(name: string, field: string): number {
    const number = this.numbers.get(name);
    if (number !== undefined) return number;
    const guess = closestName(name, [...this.numbers.keys()]);
    const fix = guess === undefined ? "Add it to graph.rooms." : `Did you mean ${describe(guess)}?`;
    throw badValue(field, name, `No ${this.noun} has that name. ${fix}`);
  }
}

function networkOf({ rooms, links }: CheckedLevelGraph, names: Names): Network {
  const loops = links.length - rooms.length + 1;
  if (loops > LIMITS.graphLoops)
    throw badValue(
      "The number of loops in graph.links",
      loops,
      `The limit is ${LIMITS.graphLoops}. Remove some links.`,
    );
  const network = new Network(
    rooms.length,
    links.map(({ from, to }, index) => {
      const field = `graph.links[${index}]`;
      if (from === to) throw badValue(`${field}.to`, to, "A link needs two rooms. Name another.");
      return { from: names.get(from, `${field}.from`), to: names.get(to, `${field}.to`) };
    }),
  );
  network.links.forEach(({ from, to }, index) => {
    const twin = network.linksOf[from].find(
      (link) => link < index && network.across(link, from) === to && links[link].between[1] === 0,
    );
    if (twin !== undefined && links[index].between[1] === 0)
      throw badValue(
        `graph.links[${index}].to`,
        links[index].to,
        `graph.links[${twin}] joins the same rooms. Remove one, or put rooms between them.`,
      );
  });
  return network;
}

function checkShape({ rooms, links }: CheckedLevelGraph, network: Network, start: number): void {
  const { depths } = network.treeFrom(start);
  const cutOff = rooms.filter((_, room) => depths[room] === NONE).map(({ name }) => describe(name));
  if (cutOff.length > 0) {
    const fault = `no way leads from ${describe(rooms[start].name)} to ${listed(cutOff)}`;
    throw new InputError("graph.links", `The graph is not connected: ${fault}. Add to graph.links.`);
  }
  const crossing = crossingLinks(network).map(
    (link) => `${describe(links[link].from)} to ${describe(links[link].to)}`,
  );
  if (crossing.length > 0) {
    const fault = `two of these corridors would have to cross: ${listed(crossing)}`;
    throw new InputError(
      "graph.links",
      `The graph is not planar, so ${fault}. Remove one of them from graph.links.`,
    );
  }
}

/** Plays the level. Returns when each room is first reached, or `NONE`. */
function play(
  { rooms, links }: CheckedLevelGraph,
  network: Network,
  start: number,
  findsSecrets: boolean,
): number[] {
  const turns = rooms.map(() => NONE);
  const held = new Set<string | undefined>();
  let queue = [start];
  let barred: [link: number, room: number][] = [];
  let turn = 0;
  while (queue.length > 0) {
    for (let index = 0; index < queue.length; index++) {
      const room = queue[index];
      if (turns[room] !== NONE) continue;
      turns[room] = turn++;
      if (rooms[room].key !== undefined) held.add(rooms[room].key);
      for (const link of network.linksOf[room]) {
        if (links[link].lock === undefined && !links[link].secret) queue.push(network.across(link, room));
        else if (findsSecrets || !links[link].secret) barred.push([link, network.across(link, room)]);
      }
    }
    const opens = (link: number): boolean => links[link].lock === undefined || held.has(links[link].lock);
    queue = barred.filter(([link]) => opens(link)).map(([, room]) => room);
    barred = barred.filter(([link]) => !opens(link));
  }
  return turns;
}

/** `open` is the order in which rooms are reached with no secret found, and `whole` the order with all of them found. */
function keysOf(
  { rooms, links }: CheckedLevelGraph,
  open: readonly number[],
  whole: readonly number[],
): Level["keys"] {
  const names = new Names("key");
  const byTurn = rooms.map(() => NONE);
  rooms.forEach(({ key }, room) => {
    if (key !== undefined) names.add(key, room, `graph.rooms[${room}].key`);
  });
  links.forEach(({ lock }, link) => {
    if (lock !== undefined) names.get(lock, `graph.links[${link}].lock`);
  });
  rooms.forEach(({ key, name }, room) => {
    if (key === undefined) return;
    if (open[room] !== NONE) {
      byTurn[open[room]] = room;
      return;
    }
    const fault =
      whole[room] === NONE
        ? "behind its own lock, or one whose key cannot be reached"
        : "only behind a secret";
    throw badValue(
      `graph.rooms[${room}].key`,
      key,
      `Room ${describe(name)} lies ${fault}. Move the key, or add a link.`,
    );
  });
  return byTurn.filter((room) => room !== NONE).map((room) => ({ name: rooms[room].key as string, room }));
}

export function readGraph(
  graph: CheckedLevelGraph,
  templates: readonly Template[],
  { seed, corridorWidth }: { readonly seed: number; readonly corridorWidth: number },
): Level {
  const names = new Names("room");
  graph.rooms.forEach(({ name }, room) => names.add(name, room, `graph.rooms[${room}].name`));
  let most = graph.rooms.length;
  for (const { between } of graph.links) most += between[1];
  if (most > LIMITS.graphRooms)
    throw badValue(
      "The most rooms that the graph may have",
      most,
      `The limit is ${LIMITS.graphRooms}. Lower a link's between.`,
    );
  const drawn = networkOf(graph, names);
  const start = graph.start === undefined ? 0 : names.get(graph.start, "graph.start");
  const givenExit = graph.exit === undefined ? undefined : names.get(graph.exit, "graph.exit");
  checkShape(graph, drawn, start);
  const open = play(graph, drawn, start, false);
  const whole = open.includes(NONE) ? play(graph, drawn, start, true) : open;
  const keys = keysOf(graph, open, whole);
  if (givenExit !== undefined && open[givenExit] === NONE)
    throw badValue("graph.exit", graph.exit, "It lies only behind a secret. Add a link that is not secret.");

  const roomOf = (name: string, field: string, allowed: readonly string[]): LevelRoom => ({
    name,
    field,
    templates: allowed.map((each, index) => templateNamed(templates, each, `${field}.templates[${index}]`)),
  });
  const rooms = graph.rooms.map((room, index) => roomOf(room.name, `graph.rooms[${index}]`, room.templates));
  const links: LevelLink[] = [];
  const runSeed = hashText(seed, "between");
  const runOf = (link: CheckedGraphLink, index: number): number[] => {
    const run = [drawn.links[index].from];
    const ordinary = roomOf("", `graph.links[${index}]`, link.templates);
    let number = 0;
    for (let left = drawWhole(combine(runSeed, index), link.between[0], link.between[1]); left > 0; left--) {
      number++;
      while (names.has(`${link.from}-${link.to} ${number}`)) number++;
      const name = `${link.from}-${link.to} ${number}`;
      names.add(name, rooms.length, ordinary.field);
      run.push(rooms.length);
      rooms.push({ ...ordinary, name });
    }
    run.push(drawn.links[index].to);
    return whole[run[0]] < whole[run[run.length - 1]] ? run : run.reverse();
  };
  const walls = { corridorWidth, hasWalls: templates.some(({ hasWalls }) => hasWalls) };
  graph.links.forEach((link, index) => {
    const run = runOf(link, index);
    const field = `graph.links[${index}]`;
    const rule = ruleOf(link, field, graph, walls);
    const side = link.side === undefined ? NONE : SIDES.indexOf(link.side);
    const wayOf = (room: number, other: number): number => {
      if (room === drawn.links[index].from) return side;
      return other === drawn.links[index].from && rule.isStraight && side !== NONE ? side ^ 1 : NONE;
    };
    const lock = link.lock === undefined ? undefined : keys.findIndex(({ name }) => name === link.lock);
    for (let at = 1; at < run.length; at++) {
      const isEnd = at === 1 || at === run.length - 1;
      const door = isEnd ? (link.door ?? "") : "";
      links.push({
        ...rule,
        field,
        from: run[at - 1],
        to: run[at],
        lock: at === 1 ? lock : undefined,
        // A secret short cut is hidden from both sides.
        isSecret: link.secret && (at === 1 || (isEnd && open[run[at]] !== NONE)),
        needs: [
          { door, way: wayOf(run[at - 1], run[at]) },
          { door, way: wayOf(run[at], run[at - 1]) },
        ],
      });
    }
  });
  const network = new Network(rooms.length, links);
  const { order } = network.treeFrom(start, (link) => !links[link].isSecret);
  const exit = givenExit ?? order[order.length - 1];
  const hasRules = links.some(({ fields }) => fields.length > 0);
  return { rooms, links, network, start, exit, keys, sameNextDoor: graph.sameNextDoor, hasRules };
}
