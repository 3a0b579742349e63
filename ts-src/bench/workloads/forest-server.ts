// The process that `npm run bench -- server` measures. It is given a folder, or none.
import { serveWorld } from "../../headless/index.js";
import { SharedForest } from "./shared-forest.js";

const forest = new SharedForest(200);
const { world } = forest.played();
const began = performance.now();
const served = await serveWorld(world, {
  port: 0,
  folder: process.argv.at(2),
  admit: ({ url = "" }) => Number(url.slice(1)),
  locate: (peer) => [forest.placeOf(Number(peer))],
  allow: () => true,
});
let saves = 0;
served.on(() => saves++);
const ticking = setInterval(() => world.tick(0.05), 50);
process.once("message", () => {
  clearInterval(ticking);
  process.send?.(saves);
  void served.close().then(() => process.disconnect());
});
process.send?.({ url: served.url, startUp: performance.now() - began });
