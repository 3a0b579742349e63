// A user's script in which one planter serves another.
import type { WorldHandle } from "../../../ts-src/unity/index.js";
import { attach } from "../../../ts-src/unity/index.js";
import type { WorldClient } from "../../../ts-src/index.js";

const wildseed = attach();
let replica: WorldHandle;
let client: WorldClient;

wildseed.registerHandler("sharing", (event) => {
  if (event.type === "start") {
    const layers = [{ name: "tree", chunks: [{ x: 0, z: 0, size: 30 }], perChunk: 12, capPerChunk: 12 }];
    const scene = { prefabs: { tree: event.objects.tree } };
    const server = wildseed.shareWorld(wildseed.plant({ flat: "xz", layers }, scene), {
      allow: () => true,
      locate: () => [event.source],
    });
    replica = wildseed.plant({ flat: "xz", layers }, scene);
    client = wildseed.joinWorld(replica, (message) => server.receive(1, message));
    server.connect(1, (message) => client.receive(message));
  } else if (event.type === "message") {
    const { id } = replica.plants()[0];
    client.request({ type: "harvest", id }, ({ isDone }) => {
      (event.source as { name: string }).name =
        isDone && replica.instanceOf(id) === undefined ? "gone" : "there";
    });
  }
});
