/** A copy in order of a number. Equal items keep their order on every engine, which Lua's own sort does not promise. */
export function sortBy<T>(items: readonly T[], keyOf: (this: void, item: T) => number): T[] {
  const keys = items.map((item) => keyOf(item));
  const order = items.map((_, index) => index);
  // eslint-disable-next-line no-restricted-syntax -- the index makes the comparison total
  order.sort((a, b) => (keys[a] !== keys[b] ? keys[a] - keys[b] : a - b));
  return order.map((index) => items[index]);
}
