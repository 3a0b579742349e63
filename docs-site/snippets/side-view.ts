import { checkDungeon, generateRooms } from "wildseed";

const level = generateRooms({
  seed: 7,
  count: 12,
  separation: "solver",
  locks: 1,
  gravity: { jump: 4 },
});
console.log(checkDungeon(level)); // → []
console.log(checkDungeon({ ...level, ladders: [] }).length > 0); // → true
