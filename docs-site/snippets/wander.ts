import { createHerd } from "wildseed";
import { createNavigation, sampleHeights } from "wildseed/headless";

const level = sampleHeights({ columns: 41, rows: 41, cellSize: 1 }, () => 0);
const navigation = await createNavigation(level, { radius: 0.5 });
const herd = createHerd(
  { seed: 7, agents: 5, home: [20, 0, 20], leash: 8 },
  { navigation },
);
for (let frame = 0; frame < 3000; frame++) herd.tick(0.02);

// A redirect may leave the leash.
console.log(herd.system.redirect(0, [35, 0, 35])); // → true
console.log(herd.system.status(0).state); // → walking
navigation.dispose();
