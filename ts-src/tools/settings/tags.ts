// The tags in a setting's doc comment. docs/reference/contributing.md lists them.
import ts from "typescript";
import { LIMITS } from "../../core/limits.js";
import type { Bound, Bounds } from "./model.js";

export type Tags = Readonly<Partial<Record<(typeof NAMES)[number], string>>>;

const NAMES = [
  "unit",
  "range",
  "whole",
  "items",
  "single",
  "format",
  "default",
  "only",
  "start",
  "main",
  "group",
  "needs",
  "replacedBy",
  "names",
  "tick",
  "playOnly",
] as const;

/** What each `@format` stands for. The readers and the Inspector know those that add no tags. */
const FORMATS: Readonly<Record<string, Tags>> = {
  coordinate: { unit: "metres", range: "-LIMITS.coordinate to LIMITS.coordinate" },
  distance: { unit: "metres", range: "0 to LIMITS.greatestSpacing" },
  extent: { unit: "metres", range: "0.001 to 2 * LIMITS.coordinate" },
  share: { range: "0 to 1" },
  id: { range: "1 to LIMITS.nameLength + 40" },
  seed: {},
  layerMask: {},
  tag: {},
};

/** A declaration's doc comment: its sentences, on one line, and its tags. */
export function commentOf(node: ts.Node): { text: string; tags: Tags } {
  const whole = ts.getJSDocCommentsAndTags(node).find(ts.isJSDoc)?.getText() ?? "";
  const flat = whole.replace(/^\/\*\*|\*\/$/g, "").replace(/\s*\n\s*\*?\s*/g, " ");
  const [text, ...parts] = flat.split(/(?<=^|\s)@(?=\w)/).map((part) => part.trim());
  const tags: Record<string, string> = {};
  for (const part of parts) {
    const name = NAMES.find((known) => part.split(" ")[0] === known);
    if (name === undefined) throw new Error(`@${part} is no tag of a setting. Use ${NAMES.join(", ")}.`);
    tags[name] = part.slice(name.length).trim();
  }
  if ("format" in tags && !(tags.format in FORMATS))
    throw new Error(`@format ${tags.format} is unknown. Use ${Object.keys(FORMATS).join(", ")}.`);
  return { text, tags: { ...FORMATS[tags.format], ...tags } };
}

function boundOf(text: string): Bound {
  const [, sign, factor = "1", limit, extra = "0"] =
    /^(-?)(?:(\d+) \* )?LIMITS\.(\w+)(?: \+ (\d+))?$/.exec(text) ?? [];
  const code = text.replaceAll(",", "_");
  const value =
    limit === undefined
      ? Number(text.replaceAll(",", ""))
      : Number(`${sign}${factor}`) * LIMITS[limit as keyof typeof LIMITS] + Number(extra);
  if (Number.isNaN(value)) throw new Error(`"${text}" is neither a number nor one of LIMITS.`);
  return { code, value };
}

/** Reads "0 to LIMITS.rooms". */
export function boundsOf(text: string | undefined, tag: string): Bounds {
  const ends = text?.split(" to ") ?? [];
  if (ends.length !== 2) throw new Error(`Give it a tag such as "@${tag} 0 to 10".`);
  return [boundOf(ends[0]), boundOf(ends[1])];
}

/** `@default` takes JSON, words, or JSON and then words in brackets. */
export function defaultOf(text: string | undefined): { usual?: unknown; usualText?: string } {
  const [, json, gloss] = /^(-?[\d.,]+|true|false|".*"|\[.*\])(?: \((.+)\))?$/.exec(text ?? "") ?? [];
  if (json === undefined) return { usualText: text };
  const usual: unknown = JSON.parse(/^[-\d]/.test(json) ? json.replaceAll(",", "") : json);
  return { usual, usualText: gloss };
}
