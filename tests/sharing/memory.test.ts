import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { greedOf } from "../../ts-src/bench/workloads/greedy-peer.js";

setFlagsFromString("--expose-gc");

test.each([
  [1, "trustPeers"],
  [60, "trustPeers"],
  [200, () => [[0, 0, 0]]],
])("a peer that does all that the limits allow adds at most 20 MB: %#", (cap, locate) => {
  const { joined, blockers, faults } = greedOf(cap, locate, runInNewContext("gc"));
  expect(joined).toBeLessThan(20);
  expect([blockers > 2000 && blockers < 2400, faults]).toEqual([true, 0]);
});
