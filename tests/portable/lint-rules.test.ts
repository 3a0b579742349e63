import { ESLint } from "eslint";
import { expect, test } from "vitest";
import { inRepository } from "../../ts-src/tools/output/paths.js";

test("the linter keeps the core to the portable subset", async () => {
  const planted = [
    'import "node:fs";',
    "export const a = (n: number): number => n % 3;",
    "export const b = (n: number): number => Math.sin(n);",
    "export const c = (n: number): number => (n ? 1 : 2);",
    "export const d = (list: number[]): number[] => list.sort();",
    "export const e = new Float32Array(3);",
    "export const f = Object.keys({});",
    "export const g = (next: () => string | undefined): unknown => next()?.charAt(1);",
    "export const h = (text?: string): unknown => text?.length;",
    "export const j = new Map<number, string>();",
    "for (let i = 0; i < 3; i++) f.map(() => i);",
  ];
  // Where CI is set, the parser would otherwise read the file on disk and ignore this text.
  const parserOptions = { disallowAutomaticSingleRunInference: true };
  const eslint = new ESLint({
    cwd: inRepository(""),
    overrideConfig: { languageOptions: { parserOptions } },
  });
  const [{ messages }] = await eslint.lintText(planted.join("\n"), { filePath: "ts-src/core/math.ts" });
  expect(messages.map(({ line }) => line)).toEqual(planted.map((_, index) => index + 1));
});
