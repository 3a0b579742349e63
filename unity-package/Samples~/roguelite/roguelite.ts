import type { DungeonHandle, UnityObject, Wildseed, WorldHandle } from "wildseed/unity";
import { attach } from "wildseed/unity";
import levelFile from "./recipe.json";

/** A method of ScriptedSample.cs. */
interface Panel {
  Show(text: string): void;
}
type Dungeon = ReturnType<DungeonHandle["generateNow"]>;
type Layer = NonNullable<Parameters<Wildseed["plant"]>[0]["layers"]>[number];
type Objects = Readonly<Record<string, UnityObject>>;

interface Floor {
  readonly built: DungeonHandle;
  readonly map: Dungeon;
  readonly things: WorldHandle;
}

const wildseed = attach();
const level = levelFile as unknown as Parameters<Wildseed["dungeon"]>[0];

// #region build
function buildFloor(objects: Objects, depth: number, startAt: readonly [number, number]): Floor {
  const { tilemap, floor, wall, lockedDoor, key, exitMarker } = objects;
  const built = wildseed.dungeon(
    { ...level, seed: 10 + depth, startAt },
    { tilemap, tiles: { floor, wall }, prefabs: { lockedDoor, key, exitMarker } },
  );
  const map = built.generateNow();
  return { built, map, things: fill(built, map, depth, objects) };
}
// #endregion

// #region fill
function fill(built: DungeonHandle, map: Dungeon, depth: number, { coin, rat, ogre }: Objects): WorldHandle {
  const rooms = (query: Parameters<Wildseed["findRooms"]>[1], each: number): Omit<Layer, "name"> => ({
    chunks: wildseed.findRooms(map, query).map((room) => built.roomArea(room, { keepClear: true })),
    perChunk: each,
    capPerChunk: each,
    spacing: 1.5,
    radius: 0.2,
    keepInside: true,
  });
  const wander = { radius: 0.3, leash: 2, range: 2 };
  return wildseed.plant(
    {
      seed: map.seed,
      flat: "xy",
      layers: [
        { name: "rat", ...rooms({ depth: [1, 4] }, depth), health: 1, wander },
        { name: "ogre", ...rooms({ depth: [5, 99] }, depth), health: 3, wander },
        { name: "coin", ...rooms({ name: ["treasure", "secret", "boss"] }, 4 * depth) },
      ],
    },
    { prefabs: { coin, rat, ogre } },
  );
}
// #endregion

function start(objects: Objects): (order: string) => void {
  // #region walk
  let [depth, coins, slain, news] = [1, 0, 0, ""];
  let floor = buildFloor(objects, depth, [0, 0]);
  // With a leash and a wait this long, the hero stays where it is sent.
  const hero = wildseed.wander(objects.hero, {
    ground: "plane",
    radius: 0.3,
    speed: 9,
    range: 0.1,
    leash: 1000,
    wait: 86_400,
  });
  let onArrival: (() => void) | undefined;
  hero.on(({ cause }) => {
    if (cause === "unreachable" || cause === "stuck") news = "There is no way.";
    else if (cause === "arrived") onArrival?.();
    else return;
    onArrival = undefined;
  });
  const walkTo = ({ x, y }: { x: number; y: number }, then: () => void): void => {
    [news, onArrival] = ["Walking.", then];
    hero.goTo(floor.built.tileCentre(x, y));
  };
  const markerIn = (name: string): { x: number; y: number } => {
    const [{ markers = [] }] = wildseed.findRooms(floor.map, { name }).map((room) => floor.map.rooms[room]);
    return markers[markers.length - 1];
  };
  // #endregion

  // #region fight
  const clearRoom = (): void => {
    const room = floor.built.roomAt(wildseed.positionOf(objects.hero));
    for (const { id, layer } of room === undefined ? [] : floor.things.find(floor.built.roomArea(room))) {
      if (layer === "coin") coins += Number(floor.things.harvest(id));
      else if (floor.things.damage(id, 1) === 0) slain++;
    }
  };
  // #endregion

  // #region orders
  const orders: Readonly<Record<string, () => void>> = {
    tick: clearRoom,
    Treasure: () => walkTo(markerIn("treasure"), () => (news = "One wall here sounds hollow.")),
    Search() {
      const room = floor.built.roomAt(wildseed.positionOf(objects.hero));
      const secret = floor.map.doors.find((door) => door.room === room && door.secret !== undefined)?.secret;
      if (secret === undefined) return void (news = "Nothing is hidden here.");
      floor.built.revealSecret(secret);
      walkTo(markerIn("secret"), () => (news = "A secret room!"));
    },
    Key: () =>
      walkTo(floor.map.keys[0], () => {
        floor.built.unlock(0);
        news = "The boss's door is open.";
      }),
    Stairs: () =>
      walkTo(markerIn("boss"), () => {
        const stairs = wildseed.exitTile(floor.map);
        floor.built.clear();
        for (const handle of [floor.built, floor.things]) handle.destroy();
        floor = buildFloor(objects, ++depth, stairs);
        news = "Down the stairs.";
      }),
  };
  // #endregion

  return (order) => {
    orders[order]();
    (objects.panel as Panel).Show(`Floor ${depth}, coins ${coins}, slain ${slain}\n${news}`);
  };
}

let obey: ((order: string) => void) | undefined;
wildseed.registerHandler("roguelite", (event) => {
  if (event.type === "start") obey = start(event.objects);
  else if (event.type === "message") obey?.(event.message);
});
