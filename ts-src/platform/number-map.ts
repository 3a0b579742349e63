// PuerTS's QuickJS hashes a number by the low bits of its double, which whole numbers leave at zero. A plain Map
// then keeps them in a few long lists. This factor fills those bits, and keeps apart all whole keys below 2⁵².
const SPREAD = 1.618033988749895;

/** A Map with whole numbers for keys, whose speed does not depend on its size. It keeps the order of adding. */
export class NumberMap<T> {
  private readonly spread = new Map<number, T>();

  get size(): number {
    return this.spread.size;
  }

  get(key: number): T | undefined {
    return this.spread.get(key * SPREAD);
  }

  has(key: number): boolean {
    return this.spread.has(key * SPREAD);
  }

  set(key: number, value: T): void {
    this.spread.set(key * SPREAD, value);
  }

  delete(key: number): boolean {
    return this.spread.delete(key * SPREAD);
  }

  clear(): void {
    this.spread.clear();
  }

  values(): Iterable<T> {
    return this.spread.values();
  }

  forEach(visit: (value: T) => void): void {
    this.spread.forEach((value) => visit(value));
  }
}

/** The same for a Set. */
export class NumberSet {
  private readonly spread = new Set<number>();

  get size(): number {
    return this.spread.size;
  }

  has(key: number): boolean {
    return this.spread.has(key * SPREAD);
  }

  add(key: number): void {
    this.spread.add(key * SPREAD);
  }

  delete(key: number): boolean {
    return this.spread.delete(key * SPREAD);
  }
}
