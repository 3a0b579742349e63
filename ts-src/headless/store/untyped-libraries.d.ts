declare module "fast-write-atomic" {
  const writeAtomic: { promise(path: string, content: Uint8Array): Promise<void> };
  export default writeAtomic;
}

// Held at 1.5.1, since 1.6.0 crashes Node 20 as it loads.
declare module "fs-native-extensions" {
  /** Returns false if another open file has the lock. */
  export function tryLock(file: number): boolean;
}
