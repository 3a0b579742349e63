import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { greedOf } from "../../ts-src/bench/workloads/greedy-peer.js";

setFlagsFromString("--expose-gc");

test.each([
  [400, "trustPeers", "plant", 2500],
  [1, "trustPeers", "block", 2200],
  [200, () => [[0, 0, 0]], "block", 2200],
])("a peer that does all that the limits allow adds at most 20 MB: %#", (cap, locate, fill, most) => {
  const { joined, added, seen, faults } = greedOf(cap, locate, fill, runInNewContext("gc"));
  expect(seen).toBeGreaterThanOrEqual(locate === "trustPeers" ? 1000 : cap);
  expect(joined).toBeLessThan(20);
  expect([Math.round(added / 100) * 100, faults]).toEqual([most, 0]);
});
