// One peer that does all that a server's limits allow.
import { gridKey } from "../../core/cells.js";
import type { Ground, ShareOptions, WorldRequest } from "../../index.js";
import { createWorld, HIT_STRIDE, LIMITS, NO_SURFACE, shareWorld } from "../../index.js";
import {
  helloItem,
  interestItem,
  requestItem,
  requestText,
  welcomedItem,
} from "../../sharing/client-messages.js";
import { digestOf, printsOf } from "../../sharing/fingerprint.js";
import { Line } from "../../sharing/line.js";
import { termsOf } from "../../sharing/terms.js";
import { MOST_ZONES_FOLLOWED, ZONE } from "../../sharing/topics.js";
import { coreOf } from "../../world/index.js";

const FLOOR: Ground = {
  castDown({ layerMask }, _rays, count, hits) {
    const surface = (layerMask & 1) === 1 ? 0 : NO_SURFACE;
    for (let ray = 0; ray < count; ray++) hits.set([surface, 0, 0, 1, 0], ray * HIT_STRIDE);
  },
  tagOf: () => "Untagged",
};

const CROP = { name: "crop", chunks: { size: 32 }, perChunk: 0, spacing: 0.1, radius: 0.01 };

export interface Greed {
  /** Megabytes that the server has gained, while the peer is there and once it has left. */
  readonly joined: number;
  readonly left: number;
  /** How many blockers or plants it has added. */
  readonly added: number;
  /** How many things it has made the server plan and send. */
  readonly seen: number;
  readonly faults: number;
}

/**
 * It follows chunks of the last of three layers that lie far apart, so that each needs the most planning, and every zone
 * that it may. Then it fills its quota with small blockers or with plants, which take the most memory for their text.
 */
export function greedOf(
  capPerChunk: number,
  locate: ShareOptions["locate"],
  fill: "block" | "plant",
  collect: () => void,
): Greed {
  const layer = { chunks: { size: 32 }, perChunk: capPerChunk, capPerChunk, spacing: 1.2, radius: 0.1 };
  const layers = ["rock", "bush", "tree"].map((name) => ({ ...layer, name }));
  const world = createWorld({ viewDistance: 60, layers: [...layers, CROP] }, { ground: FLOOR });
  const heap = (): number => {
    // Buffers are freed after the collection that finds them, and surely by the next.
    collect();
    collect();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return (heapUsed + arrayBuffers) / 1e6;
  };
  // The sampler's tables are made on first use, and belong to no peer.
  world.canPlant({ layer: "tree", position: [0, 0, 0] });
  world.setViewers([]);
  const server = shareWorld(world, { locate, allow: () => true });
  let [faults, heard] = [0, 0];
  server.on(({ type }) => (faults += type === "fault" ? 1 : 0));
  const line = new Line((message) => server.receive(1, message), 1200, Infinity);
  const say = (items: readonly string[]): void => {
    for (const item of items) line.add(item);
    for (let quiet = 0; quiet < 2; quiet = heard === 0 && line.backlog === 0 ? quiet + 1 : 0) {
      heard = 0;
      line.flush();
      world.tick(0);
    }
  };
  const before = heap();
  server.connect(1, (message) => (heard += line.open(message).length + 1));
  say([helloItem(digestOf(printsOf(coreOf(world).host.blueprint)), 1, "")]);
  const { costs, allowance } = termsOf(coreOf(world).feed, true);
  const grid = (source: number, count: number, step: number): string[] =>
    Array.from({ length: count }, (_, at) =>
      interestItem("followWithPlan", { source, key: gridKey(step * (at % 60), step * Math.floor(at / 60)) }),
    );
  const chunks = Math.floor(allowance / costs[2]);
  say([welcomedItem(1), ...grid(ZONE, MOST_ZONES_FOLLOWED, 1), ...grid(2, chunks, 3)]);
  for (let number = 1; number <= LIMITS.storedByPeer / 80; number++) {
    const [x, z] = [2 * (number % 80), 2 * Math.floor(number / 80)];
    const request: WorldRequest =
      fill === "block"
        ? { type: "block", id: `${number}`, area: { x: x / 4, z: 9, radius: 1 } }
        : { type: "plant", layer: "crop", position: [x, 0, z] };
    say([requestItem(number, requestText(request))]);
  }
  const joined = heap() - before;
  server.disconnect(1);
  world.tick(0);
  return {
    joined,
    left: heap() - before,
    added: coreOf(world).feed.blockers().length + world.snapshot().plantCount,
    seen: world.report().layers[2].seenThings,
    faults,
  };
}
