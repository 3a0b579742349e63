import { checkDungeon, generateRooms, roomArea, scatter } from "wildseed";

const dungeon = generateRooms({
  seed: 7,
  count: 30,
  separation: "solver",
  locks: 2,
});
console.log(dungeon.rooms.length, dungeon.keys.length); // → 30 2
console.log(checkDungeon(dungeon)); // → []

const area = roomArea(dungeon, dungeon.exit, { tileSize: 2 });
const loot = scatter({ flat: "xz", area, layers: [{ name: "chest", count: 3 }] });
console.log(loot.placements.length); // → 3
