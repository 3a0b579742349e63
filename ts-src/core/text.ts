import { codePoints, isRecord, numberText } from "#platform";

const LONGEST_QUOTE = 60;

/** A measured number for a message, to two decimal places. */
export function rounded(value: number): string {
  return numberText(Math.floor(value * 100 + 0.5) / 100);
}

/** A message stays on one line. */
function quote(text: string): string {
  return `"${text.split("\n").join("\\n").split("\r").join("\\r")}"`;
}

/** A user's value as a message shows it. */
export function describe(value: unknown): string {
  if (value === undefined || value === null) return "missing";
  if (typeof value === "number") return numberText(value);
  if (typeof value === "boolean") return value ? "true" : "false";
  if (typeof value === "string") return value.length > LONGEST_QUOTE * 4 ? "a very long text" : quote(value);
  if (typeof value === "function") return "a function";
  if (isRecord(value)) return "an object";
  const list = value as unknown[];
  if (!Array.isArray(list)) return "an unknown kind of value";
  const isShortAndFlat = list.length <= 4 && list.every((item) => typeof item !== "object");
  return isShortAndFlat ? `[${list.map((item) => describe(item)).join(", ")}]` : `a list of ${list.length}`;
}

/** `"a", "b" or "c"`. */
export function alternatives(names: readonly string[]): string {
  const quoted = names.map((name) => quote(name));
  const last = quoted.pop() ?? "";
  return quoted.length === 0 ? last : `${quoted.join(", ")} or ${last}`;
}

/** The form in which `maxSlope`, `MaxSlope` and `max_slope` are the same name. */
export function looseName(name: string): string {
  return name.toLowerCase().split("_").join("").split("-").join("").split(" ").join("");
}

/** The known name that a misspelt one most likely means. */
export function closestName(name: string, known: readonly string[]): string | undefined {
  if (name.length > LONGEST_QUOTE) return undefined;
  const typed = codePoints(looseName(name));
  let closest: string | undefined;
  let fewestEdits = Math.min(3, typed.length);
  for (const candidate of known) {
    const edits = editDistance(typed, codePoints(looseName(candidate)));
    if (edits < fewestEdits) {
      closest = candidate;
      fewestEdits = edits;
    }
  }
  return closest;
}

function editDistance(a: number[], b: number[]): number {
  let previous: number[] = [];
  for (let j = 0; j <= b.length; j++) previous.push(j);
  for (let i = 0; i < a.length; i++) {
    const row = [i + 1];
    for (let j = 0; j < b.length; j++) {
      row.push(Math.min(previous[j + 1] + 1, row[j] + 1, previous[j] + (a[i] === b[j] ? 0 : 1)));
    }
    previous = row;
  }
  return previous[b.length];
}
