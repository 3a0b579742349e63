// #region recipe
import type { Path, Plant, Rectangle } from "wildseed";
import type { Entry, GameObject, PrefabsOf } from "wildseed/unity";
import { attach } from "wildseed/unity";

const wildseed = attach();

// prettier-ignore
const road: Path = { path: [[-200, 0], [0, 0], [150, 20], [300, -15], [2000, 0]], width: 6, smooth: true };
const chunks = { size: 16 };
const tree = { chunks, exclude: road, perChunk: 5, capPerChunk: 5, spacing: 5, health: 3, respawn: 300 };
// prettier-ignore
const recipe = wildseed.defineWorld({
  seed: 7,
  viewDistance: 64,
  biomes: [
    { name: "oakwood" },
    { name: "highland", weights: [{ by: "height", curve: [[7, 0], [10, 1]] }] },
  ],
  layers: [
    { name: "deer", chunks, viewDistance: 30, capPerChunk: 1, radius: 0.5, respawn: 600,
      weights: [{ by: "biome", biome: "oakwood", curve: [[0, 0], [1, 0.5]] }],
      group: [2, 3], wander: { leash: 12, fleeWithin: 8 } },
    { name: "milestone", chunks, along: { line: road, interval: 20, offset: 2 } },
    { name: "campfire", chunks: { size: 64 }, exclude: road, capPerChunk: 1, spacing: 30, radius: 8,
      children: [{ name: "tent", count: [2, 3], distance: [4, 6], spacing: 4 }] },
    { ...tree, name: "oak", stages: [{ name: "stump", from: 0 }],
      weights: [{ by: "biome", biome: "oakwood" }] },
    { ...tree, name: "pine", stages: [{ name: "stump", from: 0 }],
      weights: [{ by: "biome", biome: "highland" }] },
  ],
});
// #endregion

// #region behaviour
interface Fields extends PrefabsOf<typeof recipe>, Record<"hero" | "friend", GameObject> {
  panel: { Show(text: string): void; WriteSave(save: string): void; ReadSave(): string };
  land: Record<"Add" | "Remove", (column: number, row: number) => void>;
}

const buttons: Partial<Record<string, (valley: Valley) => void>> = {};
const routines: ((valley: Valley) => Promise<void>)[] = [];
// With a leash and a wait this long, a player stays where it is sent.
const OBEDIENT = { speed: 6, leash: 100_000, wait: 86_400 };

class Valley {
  readonly objects;
  readonly score;
  readonly world;
  readonly hero;
  readonly friendsWorld = wildseed.createWorld(recipe, { ground: wildseed.ground() });
  /** The button that was pressed last. */
  order = "";

  constructor({ objects, keep }: Entry<Fields>) {
    this.objects = objects;
    this.score = keep({ wood: 0, friendsWood: 0 });
    this.world = wildseed.plant(recipe, {
      prefabs: objects,
      viewers: [objects.hero],
      players: [objects.hero],
      drawInstanced: { oak: { realDistance: 20 }, pine: { realDistance: 20 } },
      navMesh: true,
      loadAtOnce: false,
    });
    this.hero = wildseed.wander(objects.hero, OBEDIENT);
  }

  async start() {
    await Promise.all(routines.map((routine) => routine(this)));
  }

  message(label: string) {
    this.order = label;
    this.hero.callOff();
    buttons[label]?.(this);
  }

  update() {
    const { objects, score, world } = this;
    const [east] = wildseed.absolutePositionOf(objects.hero);
    const place = `east ${Math.round(east)} m, in ${world.biomeAt(objects.hero)}`;
    objects.panel.Show(`Wood ${score.wood}, friend's ${score.friendsWood}, ${place}`);
  }
}

wildseed.registerBehaviour("coopValley", Valley);
// #endregion

// #region chop
const goals: Partial<Record<string, (valley: Valley) => Plant | undefined>> = {
  Chop: ({ world, objects }) => world.nearest(objects.hero, { layer: ["oak", "pine"] }),
  Hunt: ({ world, objects }) => world.nearest(objects.hero, { layer: "deer" }),
};

routines.push(async (valley) => {
  for (;;) {
    await wildseed.wait(0.25);
    const goal = goals[valley.order]?.(valley);
    if (goal === undefined) continue;
    const end = await valley.hero.goTo(goal);
    if (end !== "arrived" || valley.order !== "Chop") continue;

    let health;
    while ((health = valley.world.damage(goal.id, 1))) await wildseed.wait(0.25);
    if (health === 0) valley.score.wood++;
  }
});
// #endregion

// #region save
buttons.Save = ({ objects, world, score }) =>
  objects.panel.WriteSave(JSON.stringify({ valley: world.savePacked(), ...score }));

buttons.Load = ({ objects, world, score }) => {
  const text = objects.panel.ReadSave();
  if (text === "") return;
  const { valley, ...savedScore }: { valley: string } = JSON.parse(text);
  world.restore(valley, { onlyDifferences: true });
  Object.assign(score, savedScore);
};
// #endregion

// #region friend
routines.push(async (valley) => {
  const { objects, world, friendsWorld, score } = valley;
  const server = wildseed.shareWorld(world, {
    locate: () => [objects.friend],
    allow: (_, request) => request.type === "damage",
  });
  const inFlight: (() => void)[] = [];
  const client = wildseed.joinWorld(friendsWorld, (text) =>
    inFlight.push(() => server.receive("friend", text)),
  );
  server.connect("friend", (text) => inFlight.push(() => client.receive(text)));
  void wildseed.wander(objects.friend, OBEDIENT).follow(objects.hero, { distance: 3 });

  for (;;) {
    await wildseed.wait(0.25);
    const place = wildseed.absolutePositionOf(objects.friend);
    for (const deliver of inFlight.splice(0)) deliver();
    friendsWorld.setViewers([place]);
    friendsWorld.tick(0, 2000);

    const oak = friendsWorld.nearest(place, { layer: "oak", within: 6 });
    if (valley.order !== "Chop" || oak === undefined) continue;
    client.request({ type: "damage", id: oak.id, amount: 1 }, ({ health }) => {
      if (health === 0) score.friendsWood++;
    });
  }
});
// #endregion

// #region stream
const TILE = 64;

/** The nine by nine tiles around a tile, less those around `other`. */
function tilesAround(centre: number[], other: number[]): Rectangle[] {
  return Array.from({ length: 81 }, (_, at) => [centre[0] + (at % 9) - 4, centre[1] + Math.floor(at / 9) - 4])
    .filter((tile) => tile.some((side, axis) => Math.abs(side - other[axis]) > 4))
    .map(([column, row]) => ({ x: column * TILE, z: row * TILE, width: TILE, length: TILE }));
}

routines.push(async ({ objects: { hero, land }, world, friendsWorld }) => {
  const setReady = (tiles: Rectangle[], isReady: boolean) => {
    for (const each of [world, friendsWorld]) each.setGroundReady(tiles, isReady);
  };
  setReady([{ x: -1e5, z: -1e5, width: 2e5, length: 2e5 }], false);

  // At first no tile is loaded, which is as if the hero had come from far away.
  for (let centre = [-1000, 0]; ; await wildseed.wait(0.25)) {
    const [x, , z] = wildseed.absolutePositionOf(hero).map((metres) => metres / TILE);
    // The slack keeps a walk along a border from streaming at each step.
    if (Math.max(Math.abs(x - centre[0] - 0.5), Math.abs(z - centre[1] - 0.5)) < 0.6) continue;
    const next = [Math.floor(x), Math.floor(z)];
    const [leaving, coming] = [tilesAround(centre, next), tilesAround(next, centre)];
    centre = next;

    setReady(leaving, false);
    for (const tile of leaving) land.Remove(tile.x / TILE, tile.z / TILE);
    for (const tile of coming) land.Add(tile.x / TILE, tile.z / TILE);
    wildseed.ground(); // lets the friend's rays see the new colliders
    setReady(coming, true);
  }
});

goals.Travel = ({ world, objects }) => {
  const [east] = wildseed.absolutePositionOf(objects.hero);
  return world.nearest(objects.hero, {
    layer: "milestone",
    where: ({ position }) => position[0] > east + 15,
  });
};
// #endregion

// #region origin
routines.push(async ({ objects }) => {
  for (;;) {
    await wildseed.wait(0.25);
    const [x, , z] = wildseed.positionOf(objects.hero);
    if (Math.hypot(x, z) > 100) wildseed.shiftOrigin([Math.round(x), 0, Math.round(z)]);
  }
});
// #endregion
