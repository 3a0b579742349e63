import type { UnityObject } from "wildseed/unity";
import { attach } from "wildseed/unity";

/** The methods of ScriptedSample.cs and ValleyLand.cs. */
interface Panel {
  Show(text: string): void;
  WriteSave(save: string): void;
  ReadSave(): string;
}
interface Land {
  Add(column: number, row: number): void;
  Remove(column: number, row: number): void;
}

const wildseed = attach();
const TILE = 64;
const SHIFT_BEYOND = 100;

// #region recipe
// prettier-ignore
const road = { path: [[-200, 0], [0, 0], [150, 20], [300, -15], [2000, 0]], width: 6, smooth: true } as const;
const chunks = { size: 16 };
const tree = { chunks, exclude: road, perChunk: 5, capPerChunk: 5, spacing: 5, health: 3, respawn: 300 };
// prettier-ignore
const recipe = {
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
} as const;
// #endregion

function start({
  panel: given,
  land: terrain,
  hero,
  friend,
  ...prefabs
}: Record<string, UnityObject>): (order: string) => void {
  const [panel, land] = [given as Panel, terrain as Land];
  // #region plant
  const real = { realDistance: 20 };
  const valley = wildseed.plant(recipe, {
    prefabs,
    viewers: [hero],
    players: [hero],
    drawInstanced: { oak: real, pine: real },
    navMesh: true,
    loadAtOnce: false,
  });
  // #endregion

  // #region share
  // The friend's world stands for the one on another machine, and this list for the network.
  const inFlight: (() => void)[] = [];
  const replica = wildseed.createWorld(recipe, { ground: wildseed.ground() });
  const server = wildseed.shareWorld(valley, {
    locate: () => [friend],
    allow: (_, request) => request.type === "damage",
  });
  const client = wildseed.joinWorld(replica, (message) =>
    inFlight.push(() => server.receive("friend", message)),
  );
  server.connect("friend", (message) => inFlight.push(() => client.receive(message)));
  // #endregion

  // #region origin
  const keepNearOrigin = (): void => {
    const [x, , z] = wildseed.positionOf(hero);
    if (Math.hypot(x, z) > SHIFT_BEYOND) wildseed.shiftOrigin([Math.round(x), 0, Math.round(z)]);
  };
  // #endregion

  // #region stream
  const worlds = [valley, replica];
  for (const world of worlds) world.setGroundReady({ x: -1e5, z: -1e5, width: 2e5, length: 2e5 }, false);
  let centre = [Infinity, Infinity];
  const stream = (): void => {
    const [x, , z] = wildseed.absolutePositionOf(hero);
    // The slack keeps a walk along a border from streaming at each step.
    if (Math.max(Math.abs(x / TILE - centre[0] - 0.5), Math.abs(z / TILE - centre[1] - 0.5)) < 0.6) return;
    const [old, now] = [centre, [Math.floor(x / TILE), Math.floor(z / TILE)]];
    const left = tilesAround(old, now);
    const come = tilesAround(now, old);
    for (const tile of left) for (const world of worlds) world.setGroundReady(areaOf(tile), false);
    for (const [column, row] of left) land.Remove(column, row);
    for (const [column, row] of come) land.Add(column, row);
    wildseed.ground();
    for (const world of worlds) world.setGroundReady(come.map(areaOf), true);
    centre = now;
  };
  stream();
  // #endregion

  // #region chop
  // With a leash and a wait this long, a player stays where it is sent.
  const player = { speed: 6, leash: 100_000, wait: 86_400 };
  const legs = wildseed.wander(hero, player);
  wildseed.wander(friend, player).follow(hero, { distance: 3 });
  let wood = 0;
  let errand: { order: string; id?: string; hasArrived?: boolean } = { order: "" };
  legs.on(({ cause }) => {
    if (cause === "arrived") errand.hasArrived = true;
    else if (cause === "unreachable" || cause === "stuck") errand = { order: errand.order };
  });
  const work = (): void => {
    if (errand.id === undefined) {
      const layer = {
        Chop: valley.biomeAt(hero) === "highland" ? "pine" : "oak",
        Travel: "milestone",
        Hunt: "deer",
      }[errand.order];
      const [east] = wildseed.absolutePositionOf(hero);
      if (layer === undefined) return;
      const goal = valley.nearest(hero, {
        layer,
        where: ({ position }) => errand.order !== "Travel" || position[0] > east + 15,
      });
      if (goal === undefined) return;
      errand = { order: errand.order, id: goal.id };
      legs.goTo(goal);
    } else if (errand.hasArrived === true) {
      const health = errand.order === "Chop" ? valley.damage(errand.id, 1) : undefined;
      if (health === 0) wood++;
      if (health === undefined || health === 0) errand = { order: errand.order };
    }
  };
  // #endregion

  // #region friend
  let [friendsWood, isAsking] = [0, false];
  const letFriendPlay = (): void => {
    for (const deliver of inFlight.splice(0)) deliver();
    const place = wildseed.absolutePositionOf(friend);
    replica.setViewers([place]);
    replica.tick(0, 2000);
    const oak = replica.nearest(place, { layer: "oak", within: 6 });
    if (errand.order !== "Chop" || oak === undefined || isAsking) return;
    isAsking = true;
    client.request({ type: "damage", id: oak.id, amount: 1 }, ({ health }) => {
      isAsking = false;
      if (health === 0) friendsWood++;
    });
  };
  // #endregion

  // #region save
  const load = (): void => {
    const save = JSON.parse(panel.ReadSave()) as { valley: string; wood: number; friendsWood: number };
    valley.restore(save.valley, { onlyDifferences: true });
    ({ wood, friendsWood } = save);
  };
  return (order) => {
    if (order === "tick") for (const step of [keepNearOrigin, stream, work, letFriendPlay]) step();
    else errand = { order };
    if (order === "Save") panel.WriteSave(JSON.stringify({ valley: valley.savePacked(), wood, friendsWood }));
    if (order === "Load" && panel.ReadSave() !== "") load();
    const [x, , z] = wildseed.absolutePositionOf(hero);
    panel.Show(`Wood ${wood}, friend's ${friendsWood}, east ${Math.round(x)} m, in ${valley.biomeAt(x, z)}`);
  };
  // #endregion
}

/** The tiles within four of `centre` that are not within four of `other`. */
function tilesAround(centre: number[], other: number[]): number[][] {
  return Array.from({ length: 81 }, (_, at) => [
    centre[0] + (at % 9) - 4,
    centre[1] + Math.floor(at / 9) - 4,
  ]).filter(
    (tile) => Number.isFinite(tile[0]) && tile.some((side, axis) => Math.abs(side - other[axis]) > 4),
  );
}

function areaOf([column, row]: number[]): { x: number; z: number; width: number; length: number } {
  return { x: column * TILE, z: row * TILE, width: TILE, length: TILE };
}

// #region entry
let obey: ((order: string) => void) | undefined;
wildseed.registerHandler("coopValley", (event) => {
  if (event.type === "start") obey = start(event.objects);
  else if (event.type === "message") obey?.(event.message);
});
// #endregion
