// The bundler puts this in place of the loader for Node. Both take the same build, so their results agree.
import factory from "box2d-wasm/dist/es/Box2D.simd.js";
import binary from "box2d-wasm/dist/es/Box2D.simd.wasm";
import type { Box2DModule } from "../../../ts-src/headless/box2d/load-box2d.js";
import { fetchBinary } from "./fetch-binary.js";

let loading: Promise<Box2DModule> | undefined;

export function loadBox2D(): Promise<Box2DModule> {
  return (loading ??= fetchBinary(binary).then((wasmBinary) => factory({ wasmBinary })));
}
