// The bundler puts this in place of the loader for Node.
import factory from "physx-js-webidl";
import binary from "physx-js-webidl/physx-js-webidl.wasm";
import type { PhysXFactory, PhysXModule } from "../../../ts-src/headless/physx/physx-api.js";
import { fetchBinary } from "./fetch-binary.js";

let loading: Promise<PhysXModule> | undefined;

export function loadPhysX(): Promise<PhysXModule> {
  return (loading ??= fetchBinary(binary).then((bytes) =>
    (factory as unknown as PhysXFactory)({ wasmBinary: new Uint8Array(bytes) }),
  ));
}
