import { existsSync, readFileSync } from "node:fs";
import { combine } from "../core/hash.js";
import { Network } from "../rooms/graph/network.js";
import { crossingLinks } from "../rooms/graph/planarity.js";
import { inRepository } from "../tools/output/paths.js";
import type { Engine } from "./measure.js";
import { brief, enginesFor, percentile, report } from "./measure.js";

interface Graph {
  readonly rooms: number;
  readonly links: readonly (readonly [number, number])[];
}

/** A random tree, and then random links that keep it planar. */
function randomGraph(rooms: number, loops: number, seed: number): Graph {
  const groups = Array.from({ length: rooms }, (_, room) => room);
  const links: { from: number; to: number }[] = [];
  for (let draw = 0; links.length < rooms - 1 + loops; draw += 2) {
    const [from, to] = [combine(seed, draw) % rooms, combine(seed, draw + 1) % rooms];
    const [kept, joined] = [groups[from], groups[to]];
    const isNew =
      from !== to &&
      links.every((link) => link.from + link.to !== from + to || (link.from !== from && link.to !== from));
    const isGood =
      links.length < rooms - 1
        ? kept !== joined
        : isNew && crossingLinks(new Network(rooms, [...links, { from, to }])).length === 0;
    if (!isGood) continue;
    links.push({ from, to });
    groups.forEach((group, room) => (groups[room] = group === joined ? kept : group));
  }
  return { rooms, links: links.map(({ from, to }) => [from, to]) };
}

/** Each is linked to one before it. */
function joined(parts: readonly Graph[]): Graph {
  const size = parts[0].rooms;
  return {
    rooms: size * parts.length,
    links: parts.flatMap(({ links }, part) => [
      ...links.map(([from, to]) => [from + part * size, to + part * size] as const),
      ...(part === 0 ? [] : [[combine(part, 0) % (part * size), part * size] as const]),
    ]),
  };
}

interface Measured {
  readonly median: number;
  readonly mean: number;
  readonly worst: number;
  readonly corridor: number;
  readonly laidOut: number;
}

function measure(engine: Engine, graphs: readonly Graph[], { effort = 1, longest = -1 } = {}): Measured {
  const corridors: number[] = [];
  const times = graphs.map(({ rooms, links }, seed) => {
    for (const [from, to] of links) engine.call("link", from, to);
    engine.call("prepare", rooms, seed, effort, longest);
    const start = performance.now();
    corridors.push(engine.call("layOut"));
    return performance.now() - start;
  });
  const sumOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value);
  const laidOut = corridors.filter((length) => length > 0).length;
  return {
    median: percentile(times, 0.5),
    mean: sumOf(times) / times.length,
    worst: percentile(times, 1),
    corridor: sumOf(corridors) / laidOut,
    laidOut,
  };
}

function benchRules(v8: Engine, sets: Record<string, Graph[]>): void {
  for (const [name, graphs] of Object.entries(sets)) {
    for (const [label, longest] of [
      ["straight links of 3 to 7", 7],
      ["door to door", 0],
    ] as const) {
      const { laidOut, median, mean, worst } = measure(v8, graphs, { longest });
      const times = `median ${brief(median)}, mean ${brief(mean)}, worst ${brief(worst)} ms on V8`;
      report(
        `${name}, ${label}`,
        laidOut,
        ` of ${graphs.length}`,
        times,
        name.startsWith("e_0") ? { least: graphs.length } : {},
      );
    }
  }
}

/** Each room's parent, by its number. */
const TREES: Record<string, (room: number) => number> = {
  chain: (room) => room - 1,
  binary: (room) => (room - 1) >> 1,
  "six-way": (room) => Math.floor((room - 1) / 6),
  random: (room) => combine(1, room) % room,
  "long random": (room) => room - 1 - (combine(1, room) % Math.min(room, 30)),
};

function benchTrees(v8: Engine): void {
  for (const [name, parentOf] of Object.entries(TREES)) {
    for (const rooms of [250, 1000]) {
      const links = Array.from(
        { length: rooms - 1 },
        (_, index) => [parentOf(index + 1), index + 1] as const,
      );
      const [usual, quick] = [1, 0].map((effort) => measure(v8, [{ rooms, links }], { effort }));
      const others = `${brief(quick.worst)} at effort 0; corridors of ${brief(usual.corridor)}`;
      report(`a ${name} tree of ${rooms} rooms on V8`, usual.worst, " ms", others, { most: 2000 });
    }
  }
}

export async function benchGraphs(): Promise<void> {
  console.log("Level graphs with sides of 5 to 11, from the recipe to the tiles");
  const [v8, quickJs] = await enginesFor("graphs");
  const small = Array.from({ length: 100 }, (_, seed) => randomGraph(20, 1, seed));
  report("V8: the first graph, cold", measure(v8, [small[0]]).worst, " ms");
  for (let round = 0; round < 3; round++) measure(v8, small);

  const path = inRepository("../shared/graphs/random-graphs.json");
  if (!existsSync(path)) console.log("  Edgar's graphs are skipped: ../shared/graphs is absent.");
  const sets = existsSync(path) ? (JSON.parse(readFileSync(path, "utf8")) as Record<string, Graph[]>) : {};
  for (const [name, graphs] of Object.entries(sets)) {
    const [fast, slow] = [measure(v8, graphs), measure(quickJs, graphs.slice(0, 15))];
    const others = `median ${brief(fast.median)}; QuickJS ${brief(slow.median)}, worst ${brief(slow.worst)} of 15`;
    report(`${name}: the slowest on V8`, fast.worst, " ms", others, { most: 1000 });
    report("  its mean corridor", fast.corridor, " tiles", "", { most: /^e_[01]_/.test(name) ? 6 : 9 });
  }

  const all = Object.values(sets);
  for (const effort of all.length > 0 ? [0, 0.1] : []) {
    const runs = all.map((graphs) => measure(quickJs, graphs, { effort }));
    const corridors = `corridors of ${runs.map(({ corridor }) => brief(corridor)).join(", ")}`;
    const worst = Math.max(...runs.map((run) => run.worst));
    report(`all of them at effort ${effort}: the slowest on QuickJS`, worst, " ms", corridors, {
      most: 2000,
    });
  }
  benchRules(v8, sets);
  benchTrees(v8);

  const one = measure(v8, small).median;
  for (const [label, graphs] of [
    [
      "ten such graphs, linked",
      Array.from({ length: 10 }, (_, index) => joined(small.slice(10 * index, 10 * index + 10))),
    ],
    ["loops between any two rooms", [1, 2, 3, 4, 5].map((seed) => randomGraph(200, 10, seed))],
  ] as const) {
    const { median, worst, corridor } = measure(v8, graphs);
    const basis = `${brief(median)} against ${brief(one)} ms; worst ${brief(worst)}; corridors of ${brief(corridor)}`;
    report(`200 rooms over 20, ${label}`, median / one, "×", basis, { most: 20 });
  }
  quickJs.dispose();
}
