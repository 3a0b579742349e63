import type { Path, Rectangle } from "wildseed";
import type { Entry, GameObject, PrefabsOf } from "wildseed/unity";
import { attach } from "wildseed/unity";

const wildseed = attach();
const TILE = 64;

// #region recipe
// prettier-ignore
const road: Path = { path: [[-200, 0], [0, 0], [150, 20], [300, -15], [2000, 0]], width: 6, smooth: true };
const chunks = { size: 16 };
const tree = { chunks, exclude: road, perChunk: 5, capPerChunk: 5, spacing: 5, health: 3, respawn: 300 };
// prettier-ignore
const recipe = wildseed.defineWorld({
  seed: 7,
  viewDistance: 64,
  biomes: [{ name: "oakwood" }, { name: "highland", weights: [{ by: "height", curve: [[7, 0], [10, 1]] }] }],
  layers: [
    { name: "deer", chunks, viewDistance: 30, capPerChunk: 1, radius: 0.5, respawn: 600,
      weights: [{ by: "biome", biome: "oakwood", curve: [[0, 0], [1, 0.5]] }],
      group: [2, 3], wander: { leash: 12, fleeWithin: 8 } },
    { name: "milestone", chunks, along: { line: road, interval: 20, offset: 2 } },
    { name: "campfire", chunks: { size: 64 }, exclude: road, capPerChunk: 1, spacing: 30, radius: 8,
      children: [{ name: "tent", count: [2, 3], distance: [4, 6], spacing: 4 }] },
    { ...tree, name: "oak", stages: [{ name: "stump", from: 0 }], weights: [{ by: "biome", biome: "oakwood" }] },
    { ...tree, name: "pine", stages: [{ name: "stump", from: 0 }], weights: [{ by: "biome", biome: "highland" }] },
  ],
});
// #endregion

// #region entry
interface Fields extends PrefabsOf<typeof recipe>, Record<"hero" | "friend", GameObject> {
  panel: { Show(text: string): void; WriteSave(save: string): void; ReadSave(): string };
  land: Record<"Add" | "Remove", (column: number, row: number) => void>;
}

class Valley {
  readonly objects;
  readonly score;
  readonly valley;
  readonly legs;
  readonly client;
  readonly replica = wildseed.createWorld(recipe, { ground: wildseed.ground() });
  readonly inFlight: (() => void)[] = [];
  centre = [Infinity, Infinity];
  order = "";

  constructor({ objects, keep }: Entry<Fields>) {
    const { hero, friend } = objects;
    this.objects = objects;
    this.score = keep({ wood: 0, friendsWood: 0 });
    // #endregion
    // #region plant
    this.valley = wildseed.plant(recipe, {
      prefabs: objects,
      viewers: [hero],
      players: [hero],
      drawInstanced: { oak: { realDistance: 20 }, pine: { realDistance: 20 } },
      navMesh: true,
      loadAtOnce: false,
    });
    // #endregion
    // #region share
    const server = wildseed.shareWorld(this.valley, {
      locate: () => [friend],
      allow: (_, request) => request.type === "damage",
    });
    const later = (deliver: () => void): unknown => this.inFlight.push(deliver);
    this.client = wildseed.joinWorld(this.replica, (text) => later(() => server.receive("friend", text)));
    server.connect("friend", (text) => later(() => this.client.receive(text)));
    // #endregion
    // #region ground
    this.setGroundReady([{ x: -1e5, z: -1e5, width: 2e5, length: 2e5 }], false);
    this.stream();
    // With a leash and a wait this long, a player stays where it is sent.
    const player = { speed: 6, leash: 100_000, wait: 86_400 };
    this.legs = wildseed.wander(hero, player);
    void wildseed.wander(friend, player).follow(hero, { distance: 3 });
  }
  // #endregion

  // #region origin
  async start(): Promise<void> {
    void this.work();
    void this.letFriendChop();
    for (; ; await wildseed.wait(0.25)) {
      const [x, , z] = wildseed.positionOf(this.objects.hero);
      if (Math.hypot(x, z) > 100) wildseed.shiftOrigin([Math.round(x), 0, Math.round(z)]);
      this.stream();
      for (const deliver of this.inFlight.splice(0)) deliver();
      this.replica.setViewers([wildseed.absolutePositionOf(this.objects.friend)]);
      this.replica.tick(0, 2000);
      this.show();
    }
  }
  // #endregion

  // #region stream
  stream(): void {
    const { hero, land } = this.objects;
    const [[x, , z], old] = [wildseed.absolutePositionOf(hero), this.centre];
    // The slack keeps a walk along a border from streaming at each step.
    if (Math.max(Math.abs(x / TILE - old[0] - 0.5), Math.abs(z / TILE - old[1] - 0.5)) < 0.6) return;
    this.centre = [Math.floor(x / TILE), Math.floor(z / TILE)];
    const [left, come] = [tilesAround(old, this.centre), tilesAround(this.centre, old)];
    if (left.length > 0) this.setGroundReady(left, false);
    for (const tile of left) land.Remove(tile.x / TILE, tile.z / TILE);
    for (const tile of come) land.Add(tile.x / TILE, tile.z / TILE);
    wildseed.ground();
    this.setGroundReady(come, true);
  }

  setGroundReady(tiles: Rectangle[], isReady: boolean): void {
    for (const world of [this.valley, this.replica]) world.setGroundReady(tiles, isReady);
  }
  // #endregion

  // #region chop
  async work(): Promise<void> {
    for (const { hero } = this.objects; ; await wildseed.wait(0.25)) {
      const [{ order, valley }, [east]] = [this, wildseed.absolutePositionOf(hero)];
      if (!["Chop", "Hunt", "Travel"].includes(order)) continue;
      const goal = valley.nearest(hero, {
        layer: order === "Chop" ? ["oak", "pine"] : order === "Hunt" ? "deer" : "milestone",
        where: ({ position }) => order !== "Travel" || position[0] > east + 15,
      });
      if (goal === undefined || (await this.legs.goTo(goal)) !== "arrived" || this.order !== "Chop") continue;
      let health;
      while ((health = valley.damage(goal.id, 1))) await wildseed.wait(0.25);
      if (health === 0) this.score.wood++;
    }
  }
  // #endregion

  // #region friend
  async letFriendChop(): Promise<void> {
    for (const { friend } = this.objects; ; await wildseed.wait(0.25)) {
      const oak = this.replica.nearest(wildseed.absolutePositionOf(friend), { layer: "oak", within: 6 });
      if (this.order !== "Chop" || oak === undefined) continue;
      const { health } = await this.client.request({ type: "damage", id: oak.id, amount: 1 });
      if (health === 0) this.score.friendsWood++;
    }
  }
  // #endregion

  // #region save
  message(order: string): void {
    const { objects, valley, score } = this;
    this.order = order;
    this.legs.callOff();
    if (order === "Save") objects.panel.WriteSave(JSON.stringify({ valley: valley.savePacked(), ...score }));
    if (order === "Load" && objects.panel.ReadSave() !== "") {
      const { valley: save, ...saved }: { valley: string } = JSON.parse(objects.panel.ReadSave());
      valley.restore(save, { onlyDifferences: true });
      Object.assign(score, saved);
    }
    this.show();
  }

  show(): void {
    const { hero, panel } = this.objects;
    const place = `east ${Math.round(wildseed.absolutePositionOf(hero)[0])} m, in ${this.valley.biomeAt(hero)}`;
    panel.Show(`Wood ${this.score.wood}, friend's ${this.score.friendsWood}, ${place}`);
  }
}

wildseed.registerBehaviour("coopValley", Valley);
// #endregion

/** The tiles within four of `centre` that are not within four of `other`. */
function tilesAround([x, z]: number[], other: number[]): Rectangle[] {
  return Array.from({ length: 81 }, (_, at) => [x + (at % 9) - 4, z + Math.floor(at / 9) - 4])
    .filter((tile) => Number.isFinite(x) && tile.some((side, axis) => Math.abs(side - other[axis]) > 4))
    .map(([column, row]) => ({ x: column * TILE, z: row * TILE, width: TILE, length: TILE }));
}
