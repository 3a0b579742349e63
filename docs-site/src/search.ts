import MiniSearch from "minisearch";
import { stemmer } from "stemmer";

/** A section of a page, or a row of a table. */
export interface Passage {
  readonly address: string;
  readonly page: string;
  readonly title: string;
  readonly text: string;
}

const MOST_RESULTS = 25;
const FILLERS = new Set("a an and the to of or how do i is it so this wildseed".split(" "));
/** In "add ore", the reader is looking for ore. */
const WEAK_VERBS = new Set(["add", "make", "use", "get", "set", "put"].map(stemmer));

/** `obstacleMask` is found by its whole name, and by either word. */
function wordsOf(text: string): string[] {
  return text
    .split(/[^\p{L}\d]+/u)
    .flatMap((word) => [...new Set([word, ...word.split(/(?<=[a-z])(?=[A-Z])/)])]);
}

/** The guides come first for ordinary words. A query that is written as code asks for the API. */
function weightOf({ address, title }: Passage, query: string): number {
  const method = /(\w+)\(/.exec(query)?.[1];
  if (method !== undefined) return title === `${method}()` ? 10 : 1;
  if (address.includes("/benchmarks/")) return 0.3;
  if (address.startsWith("/api/")) return query.split(" ").includes(title.replace("()", "")) ? 1 : 0.5;
  return address.startsWith("/docs/reference/") ? 1 : address.includes("#row-") ? 1.5 : 3;
}

/** Returns a function that gives the best passages for a query. Not every word of it needs to match. */
export function searchOf(passages: readonly Passage[]): (query: string) => Passage[] {
  const index = new MiniSearch<Passage & { id: number }>({
    fields: ["title", "page", "text"],
    tokenize: wordsOf,
    processTerm: (word) => (word === "" || FILLERS.has(word.toLowerCase()) ? null : stemmer(word)),
    searchOptions: {
      boost: { title: 3, page: 2 },
      boostTerm: (word) => (WEAK_VERBS.has(word) ? 0.1 : 1),
      prefix: (word) => word.length > 3,
    },
  });
  index.addAll(passages.map((passage, id) => ({ ...passage, id })));
  return (query) =>
    index
      .search(query, { boostDocument: (id: number) => weightOf(passages[id], query) })
      .slice(0, MOST_RESULTS)
      .map(({ id }) => passages[id as number]);
}
