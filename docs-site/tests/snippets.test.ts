import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { format } from "node:util";
import { expect, test, vi } from "vitest";

const folder = join(import.meta.dirname, "../snippets");

test.each(readdirSync(folder).filter((name) => name.endsWith(".ts")))(
  "%s prints what its comments say",
  async (name) => {
    const promised = [...readFileSync(join(folder, name), "utf8").matchAll(/\/\/ → (.*)/g)].map(
      ([, line]) => line,
    );
    const printed: string[] = [];
    const log = vi
      .spyOn(console, "log")
      .mockImplementation((...values: unknown[]) => printed.push(format(...values)));
    await import(join(folder, name));
    log.mockRestore();
    expect(promised).not.toEqual([]);
    expect(printed).toEqual(promised);
  },
);
