import { mapFault as mapToSource } from "#host";
import { VERSION } from "../../core/version.js";
import type { Int } from "../bridge/bridge.js";
import type { Context } from "../hosted/context.js";
import { rehearse as rehearseWith } from "../hosted/rehearsal.js";

/** The bundle's version. */
export function version(): string {
  return VERSION;
}

/** Prepares a new environment. It reaches nothing of Unity's, so a worker thread may call it. */
export function rehearse({ link }: Context): void {
  rehearseWith(link);
}

/** Lets go of a script object. */
export function release({ objects }: Context, handle: Int): void {
  objects.release(handle);
}

/** How many script objects C# holds, to find a leak by. */
export function countHandles({ objects }: Context): Int {
  return objects.count();
}

/** Rewrites a stack trace in terms of the TypeScript source files. */
export function mapFault({ link }: Context, fault: string): string {
  return mapToSource(fault, link.bridge);
}
