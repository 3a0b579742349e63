import { decodedMappings, encodedMap, TraceMap } from "@jridgewell/trace-mapping";
import { VERSION } from "../core/version.js";
import { bundleLua, bundleMappedScript } from "./bundle.js";
import { type Emit, PACKAGE } from "./output/paths.js";

const ENTRY = "ts-src/unity/bundle.ts";
const BANNER = `Wildseed ${VERSION}. Built from ts-src/unity by npm run build. See "Third Party Notices.md".`;
const IN_EVERY_PLAYER = `${PACKAGE}/Runtime/Resources/Wildseed`;
const IN_THE_EDITOR = `${PACKAGE}/Editor/Resources/Wildseed`;

/** Keeps one mapping for each run of a source line. The script decodes the whole map at its first fault. */
function linesOnly(text: string): string {
  const map = new TraceMap(text);
  const mappings = decodedMappings(map).map((line) =>
    line.filter(([, source, row], at) => at === 0 || source !== line[at - 1][1] || row !== line[at - 1][2]),
  );
  return JSON.stringify(encodedMap(new TraceMap({ ...encodedMap(map), mappings })), null, 1);
}

/** Writes the scripts that the Unity package ships. */
export function emitBundles(emit: Emit): void {
  const { code, map } = bundleMappedScript(ENTRY, "Wildseed", `// ${BANNER}`);
  emit(`${IN_EVERY_PLAYER}/wildseed.js.txt`, code);
  emit(`${IN_THE_EDITOR}/wildseed.js.map.txt`, linesOnly(map));
  const lua = bundleLua(ENTRY).replace(/^ +/gm, "");
  emit(`${IN_THE_EDITOR}/wildseed.lua.txt`, `-- ${BANNER}\nWildseed = (function(...)\n${lua}end)()\n`);
}
