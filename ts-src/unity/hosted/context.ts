import { NumberMap } from "#platform";
import type { HostedWanderers } from "./hosted-wanderers.js";
import type { Link } from "../bridge/link.js";

/** What the operations of one connection share. */
export interface Context {
  readonly link: Link;
  readonly objects: Handles;
  readonly wanderers: HostedWanderers;
}

type Class<T> = abstract new (...parts: never[]) => T;

/** Script objects that C# holds by number. */
export class Handles {
  private readonly objects = new NumberMap<object>();
  private last = 0;

  add(object: object): number {
    this.last++;
    this.objects.set(this.last, object);
    return this.last;
  }

  has(handle: number): boolean {
    return this.objects.has(handle);
  }

  get<T extends object>(handle: number, type: Class<T>): T {
    const object = this.objects.get(handle);
    if (object instanceof type) return object;
    throw new Error(`Handle ${handle} has been released, or names another kind of object.`);
  }

  count(): number {
    return this.objects.size;
  }

  release(handle: number): void {
    this.objects.delete(handle);
  }
}
