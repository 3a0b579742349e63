import type PhysX from "physx-js-webidl";

/** The loaded module. Its typings leave these out, and declare a `_free` that it does not have. */
export type PhysXModule = Awaited<ReturnType<typeof PhysX>> & {
  getPointer(wrapper: object): number;
  _webidl_malloc(bytes: number): number;
  _webidl_free(pointer: number): void;
};

export type PhysXFactory = (options: { wasmBinary: Uint8Array }) => Promise<PhysXModule>;
