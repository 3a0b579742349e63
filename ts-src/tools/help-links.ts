import { existsSync, readFileSync } from "node:fs";
import { inRepository } from "./paths.js";

const MANUAL = "unity-package/Runtime/Settings/Manual.cs";

/** Where the docs are published, with a closing slash. */
export function siteAddress(): string {
  const manifest = readFileSync(inRepository("unity-package/package.json"), "utf8");
  return (JSON.parse(manifest) as { documentationUrl: string }).documentationUrl.replace(/\/*$/, "/");
}

/** A line for each Inspector help link that has no page. */
export function helpLinkFaults(): string[] {
  return [...readFileSync(inRepository(MANUAL), "utf8").matchAll(/Site \+ "(.*)"/g)]
    .filter(([, page]) => !existsSync(inRepository(`${page}.md`)))
    .map(([, page]) => `${MANUAL} links to ${page}, and there is no such page.`);
}
