import { readFileSync } from "node:fs";
import { format } from "node:util";
import { vi } from "vitest";

/** Gives what a file prints, and what its `// →` comments say that it prints. */
export async function runSnippet(file: string): Promise<{ printed: string[]; promised: string[] }> {
  const promised = [...readFileSync(file, "utf8").matchAll(/\/\/ → (.*)/g)].map(([, line]) => line);
  const printed: string[] = [];
  const log = vi
    .spyOn(console, "log")
    .mockImplementation((...values: unknown[]) => printed.push(format(...values)));
  await import(file);
  log.mockRestore();
  return { printed, promised };
}
