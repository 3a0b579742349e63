// A dungeon, to and from the form that C# holds it in.
import { typedDecimal } from "#host";
import { withoutAbsent } from "../../core/records.js";
import { readBits } from "../../core/values.js";
import type { Dungeon } from "../../rooms/dungeon/dungeon.js";
import type * as cs from "./csharp-types.js";
import { signedBits } from "../bridge/link.js";
import { ifAny, ifGiven } from "./unity-values.js";

const ifTrue = (flag: boolean): true | undefined => (flag ? true : undefined);

export function dungeonValueOf({ gravity, ...dungeon }: Dungeon): cs.Dungeon {
  return {
    ...dungeon,
    seed: signedBits(dungeon.seed),
    hasGraph: dungeon.hasGraph ?? false,
    hasGravity: gravity !== undefined,
    jump: gravity?.jump ?? 0,
    ladders: dungeon.ladders ?? [],
    platforms: dungeon.platforms ?? [],
    rooms: dungeon.rooms.map((room) => ({
      ...room,
      name: room.name ?? "",
      template: room.template ?? "",
      floor: room.floor ?? [],
      turn: room.turn ?? 0,
      isMirrored: room.isMirrored ?? false,
      markers: room.markers ?? [],
      hasWalls: room.closedDoors !== undefined,
      closedDoors: room.closedDoors ?? [],
    })),
    doors: dungeon.doors.map(({ room, x, y, lock, secret }) => ({
      room,
      x,
      y,
      key: lock ?? -1,
      isSecret: secret !== undefined,
      corridor: secret ?? 0,
    })),
    corridors: dungeon.corridors.map(({ from, to, isLoop, lock, isSecret, length }) => ({
      from,
      to,
      isLoop,
      isLocked: lock !== undefined,
      key: lock ?? 0,
      isSecret: isSecret ?? false,
      length: length ?? 0,
    })),
    keys: dungeon.keys.map((key) => ({ ...key, name: key.name ?? "" })),
  };
}

export function dungeonFromValue({ hasGravity, jump, ...value }: cs.Dungeon): Dungeon {
  return withoutAbsent({
    ...value,
    version: 1 as const,
    seed: readBits(value.seed, "seed"),
    origin: { x: value.origin.x, y: value.origin.y },
    hasGraph: ifTrue(value.hasGraph),
    gravity: hasGravity ? { jump } : undefined,
    ladders: hasGravity ? value.ladders : undefined,
    platforms: hasGravity ? value.platforms : undefined,
    rooms: value.rooms.map(({ hasWalls, ...room }) =>
      withoutAbsent({
        ...room,
        name: ifGiven(room.name),
        template: ifGiven(room.template),
        floor: ifAny(room.floor),
        turn: room.turn === 0 ? undefined : room.turn,
        isMirrored: ifTrue(room.isMirrored),
        markers: ifAny(room.markers),
        closedDoors: hasWalls ? room.closedDoors : undefined,
      }),
    ),
    doors: value.doors.map(({ room, x, y, key, isSecret, corridor }) =>
      withoutAbsent({
        room,
        x,
        y,
        lock: key < 0 ? undefined : key,
        secret: isSecret ? corridor : undefined,
      }),
    ),
    corridors: value.corridors.map(({ from, to, isLoop, isLocked, key, isSecret, length }) =>
      withoutAbsent({
        from,
        to,
        isLoop,
        lock: isLocked ? key : undefined,
        isSecret: ifTrue(isSecret),
        length: length === 0 ? undefined : length,
      }),
    ),
    keys: value.keys.map((key) => withoutAbsent({ ...key, name: ifGiven(key.name) })),
    report: { ...value.report, fill: typedDecimal(value.report.fill) },
  });
}
