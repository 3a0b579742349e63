import { existsSync, readFileSync } from "node:fs";
import { inRepository } from "./paths.js";

const MANUAL = "unity-package/Runtime/Settings/Manual.cs";

/** A line for each Inspector help link that is off the manifest's site, or has no page. */
export function helpLinkFaults(): string[] {
  const source = readFileSync(inRepository(MANUAL), "utf8");
  const manifest = readFileSync(inRepository("unity-package/package.json"), "utf8");
  const { documentationUrl } = JSON.parse(manifest) as { documentationUrl: string };
  const faults = [...source.matchAll(/Site \+ "(.*)"/g)]
    .filter(([, page]) => !existsSync(inRepository(`${page}.md`)))
    .map(([, page]) => `${MANUAL} links to ${page}, and there is no such page.`);
  if (!source.includes(`Site = "${documentationUrl}"`))
    faults.push(`${MANUAL} must have the manifest's documentationUrl, ${documentationUrl}.`);
  return faults;
}
