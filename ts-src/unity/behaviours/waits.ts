// Whatever a script waits for goes on from here, in one call a frame at most, and never in the middle of other work.
import { inTurn } from "#host";
import { sortBy } from "../../core/sort.js";
import { readSeconds } from "../../core/values.js";
import { NEVER } from "../bridge/link.js";
import { commands } from "../commands/commands.generated.js";
import type { Moment } from "../commands/commands.js";
import type { Pending } from "../host/scope.js";
import { checkCallback } from "../hosted/registry.js";
import type { Owner } from "./owner.js";
import { currentOwner, promises } from "./owner.js";

/** Takes the result of something that takes time. In Lua it stands in for `await`. */
export type Then<Result> = (this: void, result: Result) => unknown;

/** It is over at its time, in a frame after its own. */
interface Wait extends Moment {
  readonly owner: Owner;
  readonly resume: (this: void, frameSeconds: number) => unknown;
}

let waits: Wait[] = [];

function schedule(owner: Owner, seconds: number, resume: Wait["resume"]): void {
  if (!owner.isStopped) waits.push({ ...commands.wakeIn(seconds), owner, resume });
}

/** A promise, and the function that gives its result both to it and to a callback. */
function promiseFor<Result>(then: Then<Result> | undefined): Pending<Result> {
  if (then === undefined) return promises.pending();
  checkCallback(then, "The callback");
  const { promise, resolve } = promises.pending<Result>();
  const tell = (result: Result): unknown => {
    resolve(result);
    return then(result);
  };
  return { promise, resolve: tell, isAwaited: () => true };
}

export function wait(seconds: number, then?: Then<void>): Promise<void> {
  const { promise, resolve } = promiseFor(then);
  schedule(currentOwner(), readSeconds(seconds, "seconds"), () => resolve());
  return promise;
}

export function nextFrame(then?: Then<number>): Promise<number> {
  const { promise, resolve } = promiseFor(then);
  schedule(currentOwner(), 0, (seconds) => resolve(seconds));
  return promise;
}

/** Starts some work that calls `finish` when it is over. Whoever waits for it goes on in the frame after that. */
export function awaitable<Result>(
  begin: (this: void, finish: (this: void, result: Result) => void) => void,
  then?: Then<Result>,
): Promise<Result> {
  const owner = currentOwner();
  const { promise, resolve, isAwaited } = promiseFor(then);
  let hasBegun = false;
  begin((result) => {
    // Most errands are never awaited, and those cost no call into C#. One that ends at once may be awaited yet.
    if (!hasBegun || isAwaited()) schedule(owner, 0, () => resolve(result));
    else if (!owner.isStopped) owner.call(() => resolve(result));
  });
  hasBegun = true;
  return promise;
}

/** Resumes the waits that are over, the earliest first. Returns the time of the next. */
export function resumeWaits(now: Moment, frameSeconds: number): number {
  const isOver = ({ time, frame }: Wait): boolean => time <= now.time && frame < now.frame;
  const over = waits.filter((each) => isOver(each));
  waits = waits.filter((each) => !isOver(each));
  // The code after one await may stop the behaviour of the next.
  inTurn(
    sortBy(over, ({ time }) => time),
    ({ owner, resume }) => owner.isStopped || owner.call(() => resume(frameSeconds)),
  );
  return waits.reduce((next, { time }) => Math.min(next, time), NEVER);
}

/** Drops the waits of one owner, or all. */
export function dropWaits(owner?: Owner): void {
  waits = waits.filter((each) => owner !== undefined && each.owner !== owner);
}
