/** Numbers from 0, in groups that can be joined. */
export class DisjointSets {
  private readonly leaders: number[] = [];

  constructor(count: number) {
    for (let item = 0; item < count; item++) this.leaders.push(item);
  }

  /** The item that stands for an item's group. */
  leaderOf(item: number): number {
    const { leaders } = this;
    let at = item;
    while (leaders[at] !== at) {
      leaders[at] = leaders[leaders[at]];
      at = leaders[at];
    }
    return at;
  }

  /** Puts one item's group in another's. Returns false if they were in one group already. */
  join(item: number, other: number): boolean {
    const leader = this.leaderOf(item);
    this.leaders[leader] = this.leaderOf(other);
    return this.leaders[leader] !== leader;
  }
}
