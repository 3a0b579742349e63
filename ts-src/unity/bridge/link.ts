import type { NumberBuffer } from "#platform";
import { allocate } from "#platform";
import type { Vector3 } from "../../core/values.js";
import type { Bridge } from "./bridge.js";

/** Carries blocks of numbers across the bridge, rounded to float32, in the way that suits a host. */
export interface Channel {
  /** Leaves a block for the bridge method that is called next, or for the caller of the running operation. */
  send(numbers: NumberBuffer, start: number, count: number): void;
  /** Copies the block that Unity left to `start`, and returns its length. */
  receive(numbers: NumberBuffer, start: number): number;
}

/** Carries Unity objects beside a command or an operation. Each is known by its place in the order. */
export interface Tray {
  Put(object: object): void;
  /** The declaration of its operation or command says of which class it is. */
  Take<T extends object>(index: number): T;
}

/** The objects that lie on the tray from `first` on, one for each name. */
export function takeNamed<T extends object>(
  tray: Tray,
  names: readonly string[],
  first: number,
): Record<string, T> {
  const objects: Record<string, T> = {};
  names.forEach((name, index) => (objects[name] = tray.Take(first + index)));
  return objects;
}

/** Leaves an operation's answer as the last object on the tray. Returns 1 if there is one, or else 0. */
export function putAnswer(tray: Tray, answer: object | undefined): number {
  if (answer === undefined || answer === null) return 0;
  tray.Put(answer);
  return 1;
}

/** The connection to Unity. */
export interface Link {
  readonly bridge: Bridge;
  readonly channel: Channel;
  readonly tray: Tray;
}

/** Takes the block of positions that Unity left. */
export function receivePoints({ channel }: Link, count: number): Vector3[] {
  const numbers = allocate(count * 3);
  const points: Vector3[] = [];
  if (count > 0) channel.receive(numbers, 0);
  for (let at = 0; at < count * 3; at += 3) points.push([numbers[at], numbers[at + 1], numbers[at + 2]]);
  return points;
}

/** A layer mask as C# holds it. */
export function signedBits(bits: number): number {
  return bits >= 2147483648 ? bits - 4294967296 : bits;
}

/** A time that never comes. Some hosts carry numbers as JSON, which has no Infinity. */
export const NEVER = 1e18;
