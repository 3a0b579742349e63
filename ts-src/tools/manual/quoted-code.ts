// A page quotes tested code with `<!-- code: PATH -->` or `<!-- code: PATH#REGION -->`, and the build copies it in.
import { readFileSync } from "node:fs";
import { extname } from "node:path";
import { inRepository } from "../output/paths.js";

export const QUOTE = /^<!-- code: ([^#\s]+)(?:#(\S+))? -->\n(?:\n(`{3,4})\w+\n.*?^\3\n)?/gms;
const LANGUAGES: Readonly<Record<string, string>> = {
  ".ts": "ts",
  ".cs": "csharp",
  ".json": "json",
  ".lua": "lua",
  ".xml": "xml",
};

function codeOf(path: string, region: string | undefined): string {
  const text = readFileSync(inRepository(path), "utf8");
  const part =
    region === undefined
      ? text
      : new RegExp(`// #region ${region}\\n(.*?) *// #endregion`, "s").exec(text)?.[1];
  if (part === undefined) throw new Error(`${path} has no region "${region}". Add it, or quote another.`);
  const indent = /^ */.exec(part)?.[0] ?? "";
  return part
    .replace(/^ *\/\/ prettier-ignore\n/gm, "")
    .replace(new RegExp(`^${indent}`, "gm"), "")
    .trimEnd();
}

export function withQuotedCode(page: string): string {
  return page.replace(QUOTE, (whole, path: string, region: string | undefined) => {
    const marker = whole.slice(0, whole.indexOf("\n"));
    const code = codeOf(path, region);
    const fence = code.includes("```") ? "````" : "```";
    return `${marker}\n\n${fence}${LANGUAGES[extname(path)]}\n${code}\n${fence}\n`;
  });
}

/** The code in one language that a page has of its own. */
export function ownCode(page: string, language: string): string[] {
  const blocks = page.replace(QUOTE, "").matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\`$`, "gms"));
  return [...blocks].map(([, code]) => code);
}
