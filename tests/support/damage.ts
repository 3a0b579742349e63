import { expect } from "vitest";
import { combine } from "../../ts-src/core/hash.js";
import { InputError } from "../../ts-src/index.js";
import { IS_FULL } from "./mode.js";

const ODD_NUMBERS = [
  0,
  -0,
  1,
  -1,
  0.5,
  0.001,
  0.01,
  255,
  256,
  1e4,
  1e5,
  -1e5,
  1e10,
  2 ** 31,
  2 ** 53,
  1e300,
  5e-324,
];
const ODD_VALUES = [
  NaN,
  Infinity,
  -Infinity,
  null,
  true,
  "",
  " ",
  "1",
  "\ud800",
  "__proto__",
  "x".repeat(999),
];
const ODD_SHAPES = [[], {}, [[]], [null], [2, 1], [0, 0, 0], { x: 0 }, { length: 1e9 }];
const ODD_TOKENS =
  `{ } [ ] , : " \\ \\u \\ud83c /* // null NaN -Infinity 1e999 0x10 - . e 99999999999 é # f v`.split(" ");

/** Draws whole numbers below a limit. */
function diceOf(seed) {
  let draws = 0;
  return (limit) => combine(combine(seed, 0), draws++) % limit;
}

const pick = (dice, choices) => choices[dice(choices.length)];

function placesIn(parent) {
  return Object.entries(parent).flatMap(([key, value]) => [
    [parent, key],
    ...(typeof value === "object" && value !== null ? placesIn(value) : []),
  ]);
}

/** A copy of some data with a few values replaced, scaled, dropped, doubled, moved or misspelt. */
export function damageData(sample, dice) {
  const top = { data: structuredClone(sample) };
  for (let left = 1 + dice(3); left > 0 && top.data !== undefined; left--) {
    const places = placesIn(top);
    const [parent, key] = pick(dice, places);
    const [donor, donorKey] = pick(dice, places);
    const value = parent[key];
    const way = dice(10);
    if (way < 3 && typeof value === "number") parent[key] = value * pick(dice, [-1, 0.01, 0.5, 2, 100]);
    else if (way < 5) parent[key] = pick(dice, ODD_NUMBERS);
    else if (way < 7) parent[key] = structuredClone(pick(dice, way === 5 ? ODD_VALUES : ODD_SHAPES));
    else if (way < 8) parent[key] = structuredClone(donor[donorKey]);
    else if (Array.isArray(parent))
      parent.splice(key, 1, ...(way === 8 ? [] : [value, structuredClone(value)]));
    else {
      delete parent[key];
      if (way === 9) parent[key.slice(1)] = value;
    }
  }
  return top.data;
}

/** A copy of a file with a few bytes changed, cut out, repeated or put in, or with its end cut off. */
export function damageBytes(sample, dice) {
  let bytes = Buffer.from(sample);
  for (let left = 1 + dice(3); left > 0; left--) {
    const at = dice(bytes.length + 1);
    const [before, after] = [bytes.subarray(0, at), bytes.subarray(at)];
    const ways = [
      () => [before, Buffer.of(dice(256)), after.subarray(1)],
      () => [before, Buffer.from(`${dice(10)}`), after.subarray(1)],
      () => [before, after.subarray(1 + dice(8))],
      () => [before, after.subarray(0, dice(40)), after],
      () => [before, Buffer.from(pick(dice, ODD_TOKENS)), after],
      () => [before, Buffer.from(` ${pick(dice, ODD_NUMBERS)}\n`), after],
    ];
    bytes = dice(12) === 0 ? before : Buffer.concat(pick(dice, ways)());
  }
  return bytes;
}

/** What `read` returns, or undefined if it refuses in full sentences. Any other error passes through. */
export function resultOrRefusal(read) {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    expect(error.field).not.toBe("");
    expect(error.message).toMatch(/^(?![^]*(undefined|\[object ))[^]{10,2000}[.?]$/);
    return undefined;
  }
}

/**
 * Hands `attempt` seeded dice, `rounds` times, and 100 times as often in a full run. It returns whether its input was
 * taken. Both answers must come up, or the damage is too light or too heavy to show anything.
 */
export async function fuzz(rounds, attempt) {
  const answers = new Set();
  for (let seed = 0; seed < rounds * (IS_FULL ? 100 : 1); seed++) {
    try {
      answers.add(await attempt(diceOf(seed)));
    } catch (cause) {
      throw new Error(`Round ${seed} failed.`, { cause });
    }
  }
  expect(answers).toEqual(new Set([true, false]));
}

/** Every number anywhere in some data. */
export function numbersIn(data) {
  return placesIn({ data })
    .map(([parent, key]) => parent[key])
    .filter((value) => typeof value === "number");
}
