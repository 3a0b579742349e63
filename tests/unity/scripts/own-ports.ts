// Each feature on a port of plain TypeScript, beside the package's own. It reports by renaming its Script Entry.
import { checkDungeon, scatter } from "../../../ts-src/index.js";
import { attach, navMeshNavigation, raycastGround, rigidbodyBodies } from "../../../ts-src/unity/index.js";

const wildseed = attach();
const same = (a, b) => (JSON.stringify(a) === JSON.stringify(b) ? "same" : "different");

const TRIALS = {
  ground() {
    const layers = [{ name: "ore", count: 60, maxSlope: 20, tilt: 1, tags: ["Untagged"] }];
    const recipe = { seed: 1, area: { x: -20, z: 0, width: 120, length: 100 }, layers };
    const own = scatter(recipe, raycastGround());
    return `${own.placements.length} ${same(own.placements, wildseed.scatter(recipe, wildseed.ground()).placements)}`;
  },
  bodies() {
    const recipe = { seed: 1, count: 12 };
    const own = wildseed.generateRooms(recipe, rigidbodyBodies());
    const likeness = same(own.tiles, wildseed.generateRooms(recipe, wildseed.bodies()).tiles);
    return `${own.report.separatedBy} ${checkDungeon(own, recipe).length} ${likeness}`;
  },
  navigation() {
    const herd = wildseed.createHerd(
      { agents: 2, home: [0, 0, 0], wait: 0 },
      { navigation: navMeshNavigation() },
    );
    let [arrivals, farthest] = [0, 0];
    herd.system.on(({ cause }) => (arrivals += cause === "arrived" ? 1 : 0));
    for (let step = 0; step < 300; step++) {
      herd.tick(0.2);
      farthest = Math.max(farthest, ...herd.walkers.flatMap(({ position }) => position.map(Math.abs)));
    }
    return `${arrivals > 10} ${farthest > 3 && farthest < 6}`;
  },
};

wildseed.registerHandler("ports", (event) => {
  if (event.type === "message") (event.source as { name: string }).name = TRIALS[event.message]();
});
