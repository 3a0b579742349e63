import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { compileFunction } from "node:vm";
import type { PhysXFactory, PhysXModule } from "./physx-api.js";

let loading: Promise<PhysXModule> | undefined;

/** Loads PhysX once for the process. */
export function loadPhysX(): Promise<PhysXModule> {
  return (loading ??= evaluate());
}

// The package is built for browsers alone and refuses to start in Node. It needs nothing of a browser's
// once it is given its binary, so it is evaluated with `process` hidden and a `window` in its place.
async function evaluate(): Promise<PhysXModule> {
  const filename = createRequire(import.meta.url).resolve("physx-js-webidl");
  const [source, wasmBinary] = await Promise.all([
    readFile(filename, "utf8"),
    readFile(filename.replace(/\.mjs$/, ".wasm")),
  ]);
  const body = source
    .replaceAll("import.meta.url", '"file:///physx"')
    .replace("export default PhysX;", "return PhysX;");
  const scope = Object.create(globalThis, { process: { value: undefined }, window: { value: {} } }) as object;
  const run = compileFunction(body, ["process", "window", "globalThis"], { filename });
  const factory = (run as (...scope: unknown[]) => PhysXFactory)(undefined, {}, scope);
  return factory({ wasmBinary });
}
