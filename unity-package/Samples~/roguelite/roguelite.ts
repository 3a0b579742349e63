// #region level
import type { DungeonRecipe, RoomQuery } from "wildseed";
import type { Entry, GameObject, UnityObject, WorldHandle } from "wildseed/unity";
import { attach } from "wildseed/unity";

const wildseed = attach();

// prettier-ignore
const level: DungeonRecipe = {
  templates: [
    { name: "hall", width: 12, height: 7, rotate: true },
    { name: "cave", tiles: [
      "  .....  ",
      " ....... ",
      ".........",
      ".........",
      ".........",
      ".........",
      " ....... ",
      "  .....  ",
    ] },
    { name: "vault", width: 7, height: 7, markers: [{ name: "middle", x: 3, y: 3 }] },
    { name: "arena", width: 15, height: 13, markers: [{ name: "exit", x: 7, y: 6 }] },
  ],
  graph: {
    exit: "boss",
    rooms: [
      { name: "start" },
      { name: "crossing" },
      { name: "fork" },
      { name: "treasure", templates: ["vault"] },
      { name: "secret", templates: ["vault"] },
      { name: "den", key: "gold" },
      { name: "boss", templates: ["arena"] },
    ],
    links: [
      { from: "start", to: "crossing", between: 1 },
      { from: "crossing", to: "fork", between: 1 },
      { from: "crossing", to: "fork", between: [2, 3] },
      { from: "fork", to: "treasure" },
      { from: "treasure", to: "secret", secret: true },
      { from: "fork", to: "den", between: 1 },
      { from: "den", to: "boss", lock: "gold" },
    ],
  },
};
// #endregion

// #region behaviour
type Model = "hero" | "tilemap" | "lockedDoor" | "key" | "exitMarker" | "coin" | "rat" | "ogre";
interface Fields extends Record<Model, GameObject>, Record<"floor" | "wall", UnityObject> {
  panel: { Show(text: string): void };
}

const buttons: Partial<Record<string, (game: Roguelite) => Promise<unknown>>> = {};
const routines: ((game: Roguelite) => Promise<void>)[] = [];

class Roguelite {
  readonly objects;
  readonly run;
  readonly hero;
  floor;
  things?: WorldHandle;
  news = "";

  constructor({ objects, keep }: Entry<Fields>) {
    this.objects = objects;
    this.run = keep({ depth: 1, startX: 0, startY: 0, coins: 0, slain: 0 });
    this.floor = this.buildFloor();
    // With a leash and a wait this long, the hero stays where it is sent.
    const obedient = { radius: 0.3, speed: 9, range: 0.1, leash: 1000, wait: 86_400 };
    this.hero = wildseed.wander(objects.hero, { ground: "plane", ...obedient });
    this.tell("");
  }

  buildFloor() {
    const { tilemap, floor, wall, lockedDoor, key, exitMarker } = this.objects;
    const { depth, startX, startY } = this.run;
    const dungeon = wildseed.dungeon(
      { ...level, seed: 10 + depth, startAt: [startX, startY] },
      { tilemap, tiles: { floor, wall }, prefabs: { lockedDoor, key, exitMarker } },
    );
    return { dungeon, map: dungeon.generateNow() };
  }

  tell(news: string) {
    const { depth, coins, slain } = this.run;
    this.news = news;
    this.objects.panel.Show(`Floor ${depth}, coins ${coins}, slain ${slain}\n${news}`);
  }

  async start() {
    await Promise.all(routines.map((routine) => routine(this)));
  }

  async message(label: string) {
    await buttons[label]?.(this);
  }
}

wildseed.registerBehaviour("roguelite", Roguelite);
// #endregion

// #region walk
function markerIn({ floor: { map } }: Roguelite, name: string) {
  const [room] = wildseed.findRooms(map, { name });
  const { markers = [] } = map.rooms[room];
  return markers[0];
}

/** Resolves to whether the hero got there. */
async function walkTo(game: Roguelite, tile: { x: number; y: number }, newsThere: string) {
  game.tell("Walking.");
  const end = await game.hero.goTo(game.floor.dungeon.tileCentre(tile.x, tile.y));
  if (end !== "interrupted") game.tell(end === "arrived" ? newsThere : "There is no way.");
  return end === "arrived";
}

buttons.Treasure = (game) => walkTo(game, markerIn(game, "treasure"), "One wall here sounds hollow.");
// #endregion

// #region fill
function fillFloor(game: Roguelite) {
  const { dungeon, map } = game.floor;
  const { coin, rat, ogre } = game.objects;
  const { depth } = game.run;
  const inRooms = (query: RoomQuery, each: number) => ({
    chunks: wildseed.findRooms(map, query).map((room) => dungeon.roomArea(room, { keepClear: true })),
    perChunk: each,
    capPerChunk: each,
    spacing: 1.5,
    radius: 0.2,
    keepInside: true,
  });
  const wander = { radius: 0.3, leash: 2, range: 2 };
  const layers = [
    { name: "rat", ...inRooms({ depth: [1, 4] }, depth), health: 1, wander },
    { name: "ogre", ...inRooms({ depth: [5, 99] }, depth), health: 3, wander },
    { name: "coin", ...inRooms({ name: ["treasure", "secret", "boss"] }, 4 * depth) },
  ];
  game.things = wildseed.plant({ seed: map.seed, flat: "xy", layers }, { prefabs: { coin, rat, ogre } });
}

routines.push(async (game) => fillFloor(game));
// #endregion

// #region fight
routines.push(async (game) => {
  for (;;) {
    await wildseed.wait(0.25);
    const { floor, things, run } = game;
    const room = floor.dungeon.roomAt(game.objects.hero);
    if (room === undefined || things === undefined) continue;
    for (const { id, layer } of things.find(floor.dungeon.roomArea(room))) {
      if (layer === "coin") run.coins += Number(things.harvest(id));
      else if (things.damage(id, 1) === 0) run.slain++;
    }
    game.tell(game.news);
  }
});
// #endregion

// #region doors
buttons.Search = async (game) => {
  const { dungeon, map } = game.floor;
  const room = dungeon.roomAt(game.objects.hero);
  const secret = map.doors.find((door) => door.room === room && door.secret !== undefined)?.secret;
  if (secret === undefined) return game.tell("Nothing is hidden here.");
  dungeon.revealSecret(secret);
  await walkTo(game, markerIn(game, "secret"), "A secret room!");
};

buttons.Key = async (game) => {
  const { dungeon, map } = game.floor;
  if (await walkTo(game, map.keys[0], "The boss's door is open.")) dungeon.unlock(0);
};
// #endregion

// #region stairs
buttons.Stairs = async (game) => {
  const { dungeon, map } = game.floor;
  if (!(await walkTo(game, markerIn(game, "boss"), "Down the stairs."))) return;
  dungeon.clear();
  dungeon.destroy();
  game.things?.destroy();

  [game.run.startX, game.run.startY] = wildseed.exitTile(map);
  game.run.depth++;
  game.floor = game.buildFloor();
  fillFloor(game);
};
// #endregion
