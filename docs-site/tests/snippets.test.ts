import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runSnippet } from "./support/snippet.js";

const folder = join(import.meta.dirname, "../snippets");

test.each(readdirSync(folder).filter((name) => name.endsWith(".ts")))(
  "%s prints what its comments say",
  async (name) => {
    const { printed, promised } = await runSnippet(join(folder, name));
    expect(promised).not.toEqual([]);
    expect(printed).toEqual(promised);
  },
);
