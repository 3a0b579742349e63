import { createHerd } from "wildseed";
import { createObstacles } from "wildseed/headless";

const obstacles = await createObstacles([{ x: 15, y: 10, radius: 3 }]);
const bounds = { x: 0, y: 0, width: 30, height: 20 };
const herd = createHerd(
  { seed: 7, agents: 20, radius: 0.4, bounds },
  { obstacles },
);
for (let frame = 0; frame < 3000; frame++) herd.tick(0.02);

const inPond = herd.walkers.filter(
  ({ position: [x, y] }) => Math.hypot(x - 15, y - 10) < 3.4,
);
console.log(inPond.length); // → 0
obstacles.dispose();
