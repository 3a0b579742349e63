import type { Loading } from "./script-api/handle-types.js";

// This is compiled into the user's bundle, since in Lua a bundle can await only its own promises.

/**
 * Resolves when a world's first load has finished, or with a dungeon when that is built. It rejects if the work fails
 * or is stopped first.
 * @example
 * ```ts
 * const trees = { name: "tree", chunks: [{ x: 0, z: 0, size: 30 }] };
 * const forest = attach().plant({ layers: [trees] }, { prefabs: { tree }, loadAtOnce: false });
 * await whenReady(forest);
 * console.log(forest.plants().length);
 * ```
 */
export function whenReady<Result>(handle: Loading<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    handle.onReady(
      (result) => resolve(result),
      (reason) => reject(new Error(reason)),
    );
  });
}
