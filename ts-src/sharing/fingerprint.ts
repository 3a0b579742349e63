// Tells whether two worlds have the same recipe, and where they first differ.
import { fieldNames, isRecord } from "#platform";
import { combine, hashNumber, hashText } from "../core/hash.js";
import { describe } from "../core/text.js";
import type { PlacementTable } from "../scatter/placements/placement-table.js";
import { ROW, ROW_LENGTH } from "../scatter/placements/placement-table.js";
import type { Rules } from "../scatter/rules/rules.js";
import { familyOf } from "../scatter/rules/rules.js";
import type { Blueprint } from "../world/index.js";

/** One setting's name, as a message gives it, and the hash of its value. */
export interface Print {
  readonly name: string;
  readonly hash: number;
}

/** What belongs to one machine, what only repeats other fields, and functions, which each host names in its own way. */
const LEFT_OUT = [
  "viewDistance",
  "wander",
  "layerMask",
  "blockingMask",
  "tags",
  "filter",
  "call",
  "common",
  "children",
  "chunks",
];
const SHARED = ["seed", "flat", "level", "exclude", "biomes", "masks"] as const;
/** A text that is longer is a mask's pixels, of which some will do. Each chunk's checksum covers the rest. */
const LONGEST_TEXT = 4096;

function hashOf(seed: number, value: unknown): number {
  // An Inspector holds seven digits of a number.
  if (typeof value === "number")
    return hashNumber(seed, Math.floor(Math.max(Math.min(value, 1e11), -1e11) * 1e4 + 0.5));
  if (typeof value === "boolean") return combine(seed, value ? 1 : 0);
  let hash = seed;
  if (typeof value === "string") {
    if (value.length <= LONGEST_TEXT) return hashText(seed, value);
    const stride = Math.ceil(value.length / LONGEST_TEXT);
    for (let at = 0; at < value.length; at += stride) hash = combine(hash, value.charCodeAt(at));
  } else if (isRecord(value)) {
    for (const name of fieldNames(value)) {
      if (value[name] !== undefined && !LEFT_OUT.includes(name))
        hash = hashOf(hashText(hash, name), value[name]);
    }
  } else if (Array.isArray(value))
    for (const item of value as unknown[]) hash = hashOf(combine(hash, 2), item);
  return hash;
}

/** Of the slots alone, since a bake in Unity rounds the rest. */
function hashOfTable({ rows, count, generation }: PlacementTable): number {
  let sum = 0;
  for (let at = 0; at < count * ROW_LENGTH; at += ROW_LENGTH)
    sum += combine(rows[at + ROW.column] * 1024 + rows[at + ROW.row], rows[at + ROW.rank]);
  return hashNumber(hashText(count, generation), sum);
}

export function printsOf({ settings, baked }: Blueprint): Print[] {
  const layers: Rules[] = [
    ...(baked?.settings.layers ?? []),
    ...settings.layers.flatMap((planted) => familyOf(planted)),
  ];
  const prints = [
    {
      name: "the list of layers",
      hash: hashOf(
        0,
        layers.map(({ name }) => name),
      ),
    },
  ];
  for (const name of SHARED) prints.push({ name, hash: hashOf(0, settings.common[name]) });
  for (const layer of layers) {
    const fields = layer as unknown as Record<string, unknown>;
    const owner = `of layer ${describe(layer.name)}`;
    for (const field of fieldNames(fields)) {
      if (fields[field] === undefined || LEFT_OUT.includes(field)) continue;
      const name = field === "grid" || field === "list" ? "chunks" : field;
      prints.push({ name: `${name} ${owner}`, hash: hashOf(hashText(0, field), fields[field]) });
    }
    const table = baked?.tables.find((each) => each.layer === layer.name);
    if (table !== undefined) prints.push({ name: `the bake ${owner}`, hash: hashOfTable(table) });
  }
  return prints;
}

export function digestOf(prints: readonly Print[]): number {
  let digest = 0;
  for (const { hash } of prints) digest = combine(digest, hash);
  return digest;
}

/** The names of the first few settings that differ. Some follow from others. */
export function differencesOf(ours: readonly Print[], theirs: readonly Print[]): string[] {
  const lacking = (some: readonly Print[], others: readonly Print[]): string[] => {
    const known = new Set(others.map(({ name, hash }) => `${hash} ${name}`));
    return some.filter(({ name, hash }) => !known.has(`${hash} ${name}`)).map(({ name }) => name);
  };
  return [...new Set([...lacking(ours, theirs), ...lacking(theirs, ours)])].slice(0, 4);
}
