// Tells whether two worlds have the same recipe, and where they first differ.
import { fieldNames } from "#platform";
import { combine, hashNumber, hashText } from "../core/hash.js";
import { hashValue } from "../core/hash-value.js";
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
const SHARED = ["seed", "flat", "level", "up", "exclude", "biomes", "masks"] as const;

function hashOf(seed: number, value: unknown): number {
  return hashValue(seed, value, LEFT_OUT);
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
