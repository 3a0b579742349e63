// Sets creatures loose in the air, in 2D water and on a ledge.
import { attach } from "../../../ts-src/unity/index.js";

const wildseed = attach();

wildseed.registerHandler("anySurface", ({ type, objects }) => {
  if (type !== "start") return;
  const quick = { speed: 5, wait: 0, leash: 8 };
  wildseed.wander(objects.Bat, { ground: "air", altitude: [4, 5], ...quick });
  wildseed.wander(objects.Fish, { ground: "air", flat: "xy", depth: [1, 2], water: 1 << 4, ...quick });
  wildseed.wander(objects.Crab, { ground: "ledge", ...quick });
});
