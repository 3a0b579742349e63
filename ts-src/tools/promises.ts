// What each release must keep, as lists under api/. A line leaves a list only when no documented program can miss it.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { inRepository, PACKAGE } from "./output/paths.js";

export const SHOWN_NAMES = "api/shown.txt";

/** What decides whether a name may go. */
export interface Documentation {
  /** The names of the API that the manual has ever shown. */
  readonly shown: ReadonlySet<string>;
  /** The names, such as `World` or `World.restore`, that the changelog's newest section gives an upgrade step for. */
  readonly upgraded: ReadonlySet<string>;
}

export function linesOf(path: string): string[] {
  const file = inRepository(path);
  return existsSync(file) ? readFileSync(file, "utf8").split(/\r?\n/).filter(Boolean) : [];
}

function codeIn(markdown: string): string {
  return (markdown.match(/(`+)[^]+?\1/g) ?? []).join(" ");
}

/** The export or type that a line is about, and the member if it is about one. */
function namesOf(line: string): { owner: string; member?: string } {
  const [, owner = "", member] =
    /^(?:wildseed\S* |Wildseed\.(?:\w+\.)*)?(\w+)(?:<\w+>)?(?:\.(\w+))?/.exec(line) ?? [];
  return { owner, member: member?.replace(/^(?:get|set|add|remove)_/, "") };
}

/** The names that were shown before, and those of some lines that the manual's code shows now. */
export function shownNames(lines: readonly string[]): string[] {
  const pages = readdirSync(inRepository("docs"), { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".md"))
    .map((path) => codeIn(readFileSync(inRepository(`docs/${path}`), "utf8")));
  const words = new Set(pages.join(" ").match(/\w+/g));
  const names = lines.map(namesOf).flatMap(({ owner, member = owner }) => [owner, member]);
  // The manual says that most methods have the same name in C#, with a capital letter.
  const isShown = (name: string): boolean =>
    words.has(name) || words.has(name.replace(/^./, (first) => first.toLowerCase()));
  return [...new Set([...linesOf(SHOWN_NAMES), ...names.filter(isShown)])].sort();
}

export function readDocumentation(): Documentation {
  const newest = readFileSync(inRepository(`${PACKAGE}/CHANGELOG.md`), "utf8").split(/^## /m)[1] ?? "";
  return { shown: new Set(linesOf(SHOWN_NAMES)), upgraded: new Set(codeIn(newest).match(/\w+(?:\.\w+)?/g)) };
}

/** A line's name, and what its type lists: the texts that it may be, or the members that it has. */
function partsOf(line: string): { name: string; parts: string[] } | undefined {
  const [, name, texts, members] =
    /^([^:=]+)(?:: ("\w+"(?: \| "\w+")+(?: \| undefined)?)|[:=] \{ ((?:readonly \w+: [\d.]+; |\w+: number; )+)\})$/.exec(
      line,
    ) ?? [];
  return name === undefined ? undefined : { name, parts: (texts ?? members).split(/ \| |; /) };
}

/** A list of reasons, of counts by reason or of limits still holds when it has only gained some. */
function hasGrownInto(promised: string, current: string): boolean {
  const [before, now] = [promised, current].map(partsOf);
  return (
    before !== undefined &&
    before.name === now?.name &&
    before.parts.every((part) => now.parts.includes(part))
  );
}

/** Scenes and assets hold serialized fields, enum values and GUIDs, so no upgrade step can make up for losing one. */
function isStored(line: string): boolean {
  return /^stored |^\S+ = -?\d+$|^\S+ [0-9a-f]{32}$/.test(line);
}

/** The list as it should be now, and a fault for each line that it had and must keep. */
export function reviewPromises(
  promised: readonly string[],
  current: readonly string[],
  { shown, upgraded }: Documentation,
): { text: string; faults: string[] } {
  const kept = new Set(current);
  const owners = new Set(current.map((line) => namesOf(line).owner));
  const broken = promised.filter((line) => {
    if (kept.has(line) || current.some((other) => hasGrownInto(line, other))) return false;
    if (isStored(line)) return true;
    const { owner, member } = namesOf(line);
    const isMember = member !== undefined && owners.has(owner);
    return shown.has(isMember ? member : owner) && !upgraded.has(isMember ? `${owner}.${member}` : owner);
  });
  const fixFor = (line: string): string =>
    isStored(line)
      ? ""
      : ", name it in an upgrade step in the changelog, or delete the line if no program can tell";
  return {
    text: `${[...new Set([...broken, ...current])].sort().join("\n")}\n`,
    faults: broken.map((line) => `"${line}" was promised. Restore it${fixFor(line)}.`),
  };
}
