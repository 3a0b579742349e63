// `npm run bench`: each figure beside its peer, in one run. Name sections to run only those.
import { benchBake, benchScale, benchSceneTools, benchStartUp } from "./bake.js";
import { benchGraphs } from "./graphs.js";
import { benchLandscape } from "./landscape.js";
import { benchRooms } from "./rooms.js";
import { benchSampling } from "./sampling.js";
import { benchSeenLand } from "./seen-land.js";
import { benchServer } from "./server.js";
import { benchSharing } from "./sharing.js";
import { benchState } from "./state.js";
import { benchForest, benchLoading, benchStreaming } from "./streaming.js";
import { benchSurfaces } from "./surfaces.js";
import { benchTypes } from "./types.js";
import { benchErrands, benchLongPaths, benchWander } from "./wander.js";

const SECTIONS = new Map<string, () => Promise<void> | void>([
  ["sampling", benchSampling],
  ["landscape", benchLandscape],
  ["bake", benchBake],
  ["forest", benchForest],
  ["loading", benchLoading],
  ["streaming", benchStreaming],
  ["surfaces", benchSurfaces],
  ["state", benchState],
  ["seen", benchSeenLand],
  ["sharing", benchSharing],
  ["server", benchServer],
  ["rooms", benchRooms],
  ["graphs", benchGraphs],
  ["wander", benchWander],
  ["errands", benchErrands],
  ["paths", benchLongPaths],
  ["scale", benchScale],
  ["scene", benchSceneTools],
  ["start", benchStartUp],
  ["types", benchTypes],
]);

const asked = process.argv.slice(2);
for (const name of asked.length > 0 ? asked : SECTIONS.keys()) {
  const section = SECTIONS.get(name);
  if (section === undefined) {
    console.error(`There is no section "${name}". Use ${[...SECTIONS.keys()].join(", ")}.`);
    process.exit(2);
  }
  await section();
  console.log();
}
