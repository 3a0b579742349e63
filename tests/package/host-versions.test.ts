import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { inRepository, PACKAGE } from "../../ts-src/tools/output/paths.js";

interface VersionDefine {
  readonly name: string;
  readonly expression: string;
  readonly define: string;
}

const read = (path: string): string => readFileSync(inRepository(path), "utf8");
const assemblies = readdirSync(inRepository(PACKAGE), { recursive: true, encoding: "utf8" })
  .filter((path) => path.endsWith(".asmdef"))
  .map((path) => JSON.parse(read(`${PACKAGE}/${path}`)) as { versionDefines?: VersionDefine[] });

/** Unity reads "1.0.0" as that version or later, and "[1.0.0,2.0.0)" as up to but not 2.0.0. */
function holds(expression: string, version: string): boolean {
  const [from, ...until] = expression.match(/[\d.]+/g) ?? [];
  const isBelow = (bound = ""): boolean => version.localeCompare(bound, "en", { numeric: true }) < 0;
  return !isBelow(from) && until.every(isBelow);
}

function definesFor(name: string, version: string): string[] {
  const defines = assemblies
    .flatMap(({ versionDefines = [] }) => versionDefines)
    .filter((entry) => entry.name === name && holds(entry.expression, version))
    .map(({ define }) => define.replace("WILDSEED_", ""));
  return [...new Set(defines)].sort();
}

test.each([
  ["PuerTS", "com.tencent.puerts.core", "2.1.1", "2.2.0", ["PUERTS_2"]],
  ["PuerTS", "com.tencent.puerts.core", "3.0.0", "3.0.1", ["PUERTS_3"]],
  ["OneJS", "com.singtaa.onejs", "2.1.8", "2.1.9", ["ONEJS_2", "PUERTS_2"]],
  ["OneJS", "com.singtaa.onejs", "3.1.6", "3.2.0", ["ONEJS_3"]],
])(
  "%s (%s) %s gets advice and no adapter, and %s is the stated lowest",
  (host, name, old, lowest, adapters) => {
    expect(definesFor(name, old)).toEqual([`OLD_${adapters[0]}`]);
    expect(definesFor(name, lowest)).toEqual(adapters);
    for (const path of [`${PACKAGE}/Runtime/Hosts/HostVersions.cs`, "docs/reference/hosts.md"]) {
      expect(read(path)).toContain(`${host} ${lowest}`);
    }
  },
);
