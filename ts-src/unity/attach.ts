import { VERSION } from "../core/version.js";
import type * as Bundle from "./bundle.js";
import type { Wildseed } from "./script-api/api.js";

interface Globals {
  readonly Wildseed?: typeof Bundle;
  readonly CS?: { readonly Wildseed: { readonly ScriptRuntime: { Attach(): void } } };
  /** Only OneJS 3 has this. */
  readonly __csHelpers?: object;
  /** Tells C# which of the game's environments is calling. */
  __wildseedIsAttaching?: boolean;
}

function invite(globals: Globals): void {
  globals.__wildseedIsAttaching = true;
  try {
    globals.CS?.Wildseed.ScriptRuntime.Attach();
  } finally {
    delete globals.__wildseedIsAttaching;
  }
}

/**
 * Joins your script to the Unity package, and returns its whole API. Your bundle then holds no copy of Wildseed.
 * @throws Error if Wildseed runs in another environment, or the Unity package is of another version.
 * @example
 * ```ts
 * const wildseed = attach();
 * wildseed.registerFilter("southFacing", (site) => site.normal[2] < 0);
 * ```
 */
export function attach(): Wildseed {
  const globals = globalThis as object as Globals;
  if (globals.Wildseed?.isConnected() !== true) invite(globals);
  const runtime = globals.Wildseed;
  if (runtime?.isConnected() !== true) {
    const fix =
      globals.__csHelpers === undefined
        ? "Build this script to Resources/WildseedScripts, or lend Wildseed your environment with PuerTSHost.Borrow."
        : "Run this script in an active JSRunner, or lend Wildseed its context with OneJS3Host.Borrow, in place of any other.";
    throw new Error(`Wildseed is not running in this script environment. ${fix}`);
  }
  const versions: string[] = [VERSION, runtime.VERSION];
  if (versions[0] === versions[1]) return runtime;
  throw new Error(
    `The npm package wildseed is version ${versions[0]}, and the Unity package is ${versions[1]}. Install the same of both.`,
  );
}
