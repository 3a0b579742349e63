import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import type Box2DFactory from "box2d-wasm";

export type Box2DModule = Awaited<ReturnType<typeof Box2DFactory>>;

let loading: Promise<Box2DModule> | undefined;

/** Loads Box2D once for the process. It is given its binary, since it would hand a file's path to `fetch`. */
export function loadBox2D(): Promise<Box2DModule> {
  const require = createRequire(import.meta.url);
  loading ??= readFile(require.resolve("box2d-wasm/dist/umd/Box2D.simd.wasm")).then((bytes) => {
    const factory = require("box2d-wasm/dist/umd/Box2D.simd.js") as typeof Box2DFactory;
    return factory({ wasmBinary: new Uint8Array(bytes).buffer });
  });
  return loading;
}
