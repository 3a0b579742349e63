// A tutorial as its reader has it: only the page.
import { readFileSync } from "node:fs";
import { inRepository } from "../../ts-src/tools/output/paths.js";

/** Each tutorial's page, and the sample that is its finished game. */
export const TUTORIALS = { farm: "farm", roguelite: "roguelite", valley: "coop-valley" };

export function stepsOf(page) {
  return readFileSync(inRepository(`docs/tutorials/${page}.md`), "utf8")
    .split(/^## \d+\. /m)
    .slice(1);
}

/** What the reader's script is once this step, counted from 1, has been pasted. */
export function scriptAfter(page, step) {
  const blocks = stepsOf(page)
    .slice(0, step)
    .join("")
    .matchAll(/^```ts\n(.*?)^```$/gms);
  return [...blocks].map(([, code]) => code).join("\n");
}
