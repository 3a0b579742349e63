import type { PlantLayer, RoomQuery } from "wildseed";
import type { Entry, GameObject, UnityObject } from "wildseed/unity";
import { attach } from "wildseed/unity";
import levelFile from "./recipe.json";

const wildseed = attach();

// #region build
type Model = "hero" | "tilemap" | "lockedDoor" | "key" | "exitMarker" | "coin" | "rat" | "ogre";
interface Fields extends Record<Model, GameObject>, Record<"floor" | "wall", UnityObject> {
  panel: { Show(text: string): void };
}

function buildFloor(objects: Fields, depth: number, [x, y]: readonly number[]) {
  const { tilemap, floor, wall, lockedDoor, key, exitMarker, coin, rat, ogre } = objects;
  const built = wildseed.dungeon(
    { ...wildseed.readRecipe("dungeon", levelFile), seed: 10 + depth, startAt: [x, y] },
    { tilemap, tiles: { floor, wall }, prefabs: { lockedDoor, key, exitMarker } },
  );
  const map = built.generateNow();
  // #endregion

  // #region fill
  const rooms = (query: RoomQuery, each: number): Omit<PlantLayer, "name"> => ({
    chunks: wildseed.findRooms(map, query).map((room) => built.roomArea(room, { keepClear: true })),
    perChunk: each,
    capPerChunk: each,
    spacing: 1.5,
    radius: 0.2,
    keepInside: true,
  });
  const wander = { radius: 0.3, leash: 2, range: 2 };
  const recipe = wildseed.defineWorld({
    seed: map.seed,
    flat: "xy",
    layers: [
      { name: "rat", ...rooms({ depth: [1, 4] }, depth), health: 1, wander },
      { name: "ogre", ...rooms({ depth: [5, 99] }, depth), health: 3, wander },
      { name: "coin", ...rooms({ name: ["treasure", "secret", "boss"] }, 4 * depth) },
    ],
  });
  return { built, map, things: wildseed.plant(recipe, { prefabs: { coin, rat, ogre } }) };
}
// #endregion

// #region walk
class Roguelite {
  readonly run;
  readonly legs;
  floor;
  news = "";

  constructor(readonly entry: Entry<Fields>) {
    this.run = entry.keep({ depth: 1, startAt: [0, 0], coins: 0, slain: 0 });
    this.floor = buildFloor(entry.objects, this.run.depth, this.run.startAt);
    // With a leash and a wait this long, the hero stays where it is sent.
    const player = { radius: 0.3, speed: 9, range: 0.1, leash: 1000, wait: 86_400 };
    this.legs = wildseed.wander(entry.objects.hero, { ground: "plane", ...player });
  }

  /** Resolves to whether the hero got there. */
  async walkTo(goal: "treasure" | "secret" | "boss" | "key", newsThere: string): Promise<boolean> {
    const { built, map } = this.floor;
    const spots = goal === "key" ? map.keys : map.rooms[wildseed.findRooms(map, { name: goal })[0]].markers;
    const [{ x, y }] = (spots ?? []).slice(-1);
    this.tell("Walking.");
    const end = await this.legs.goTo(built.tileCentre(x, y));
    if (end !== "interrupted") this.tell(end === "arrived" ? newsThere : "There is no way.");
    return end === "arrived";
  }

  tell(news: string): void {
    const { depth, coins, slain } = this.run;
    this.news = news;
    this.entry.objects.panel.Show(`Floor ${depth}, coins ${coins}, slain ${slain}\n${news}`);
  }
  // #endregion

  // #region fight
  async start(): Promise<void> {
    for (; ; await wildseed.wait(0.25)) {
      const { built, things } = this.floor;
      const room = built.roomAt(this.entry.objects.hero);
      for (const { id, layer } of room === undefined ? [] : things.find(built.roomArea(room))) {
        if (layer === "coin") this.run.coins += Number(things.harvest(id));
        else if (things.damage(id, 1) === 0) this.run.slain++;
      }
      this.tell(this.news);
    }
  }
  // #endregion

  // #region orders
  async message(order: string): Promise<void> {
    const { built, map, things } = this.floor;
    if (order === "Treasure") await this.walkTo("treasure", "One wall here sounds hollow.");
    if (order === "Key" && (await this.walkTo("key", "The boss's door is open."))) built.unlock(0);
    if (order === "Search") {
      const room = built.roomAt(this.entry.objects.hero);
      const secret = map.doors.find((door) => door.room === room && door.secret !== undefined)?.secret;
      if (secret === undefined) return this.tell("Nothing is hidden here.");
      built.revealSecret(secret);
      await this.walkTo("secret", "A secret room!");
    }
    if (order === "Stairs" && (await this.walkTo("boss", "Down the stairs."))) {
      built.clear();
      for (const handle of [built, things]) handle.destroy();
      this.run.startAt = [...wildseed.exitTile(map)];
      this.floor = buildFloor(this.entry.objects, ++this.run.depth, this.run.startAt);
    }
  }
}

wildseed.registerBehaviour("roguelite", Roguelite);
// #endregion
