// Whatever happens on the way, each client ends with what the server has near its viewers.
import fc from "fast-check";
import { expect, test } from "vitest";
import { createWorld, scatter } from "../../ts-src/index.js";
import { groundFrom } from "../support/grounds.js";
import { callsOf, history, Land, MAP, STAGES } from "../support/histories.js";
import { IS_FULL } from "../support/mode.js";
import { Network } from "../support/network.js";
import { expectSame, sorted } from "../support/worlds.js";

const VIEW = 15;
const base = (x, z) => 2.2 * Math.sin(x / 4) * Math.cos(z / 5) + 1.5;
const ORE = {
  area: MAP,
  layers: [{ name: "ore", count: 15, spacing: 5, radius: 1, respawn: 20, respawnIn: "chunk" }],
};
const baked = { recipe: ORE, placements: scatter(ORE, groundFrom(base)).placements };
const LAYERS = ["ore", "tree", "camp", "tent", "herb"];

function worldOn(ground, { seed, keepCount, respawnIn }, viewDistance) {
  const rules = { maxSlope: 22, minHeight: -1, radius: 0.7, keepCount, interval: 4 };
  const tent = { name: "tent", count: [1, 2], distance: [2, 3], spacing: 1, maxSlope: 22 };
  const layers = [
    {
      ...rules,
      name: "tree",
      chunks: { size: 20 },
      capPerChunk: 6,
      spacing: 3,
      respawn: [5, 30],
      respawnIn,
      stages: STAGES,
      health: 2,
      tilt: 1,
    },
    {
      ...rules,
      name: "camp",
      chunks: { size: 40, area: MAP },
      capPerChunk: 2,
      spacing: 10,
      children: [tent],
    },
    { ...rules, name: "herb", chunks: [{ x: 0, z: 0, size: 50 }], capPerChunk: 12, spacing: 2, refill: true },
  ];
  return createWorld({ seed, viewDistance, layers }, { ground, baked });
}

function requestOf([type, first, second]) {
  if (type === "plant") return { type, ...first };
  return {
    type,
    id: first,
    ...{ damage: { amount: second }, setData: { data: second }, block: { area: second } }[type],
  };
}

/** A client keeps its own height where that is within a millimetre of the server's. */
function withinChecksum(truth, { position }) {
  const isNear = Math.abs(truth?.position[1] - position[1]) < 0.001;
  return isNear ? { ...truth, position: truth.position.with(1, position[1]) } : truth;
}

const turn = fc.record({
  who: fc.nat(3),
  mishap: fc.constantFrom("none", "none", "none", "none", "drop", "rejoin", "rejoinOnTheSameLine", "settle"),
  lags: fc.array(fc.tuple(fc.nat(3), fc.nat(3)), { minLength: 3, maxLength: 3 }),
});
const settings = fc.record({
  seed: fc.nat(),
  keepCount: fc.boolean(),
  respawnIn: fc.constantFrom("place", "chunk"),
  maxMessageBytes: fc.constantFrom(64, 300, 1200),
  serverSeesAll: fc.boolean(),
  locates: fc.boolean(),
});

test("with lag, drops, moving viewers, races, digging, loads and other ground, every client ends equal to the server", () => {
  let [compared, answered] = [0, 0];
  fc.assert(
    fc.property(settings, history, fc.infiniteStream(turn), (rules, steps, turns) => {
      const land = new Land(base);
      const world = worldOn(land.whole, rules, rules.serverSeesAll ? 200 : VIEW);
      world.setViewers(rules.serverSeesAll ? [[0, 0, 0]] : []);
      const locate = rules.locates ? (peer) => players[peer.at(-1)].viewers : "trustPeers";
      const network = new Network(world, {
        locate,
        allow: () => true,
        maxMessageBytes: rules.maxMessageBytes,
      });
      // The second's slopes differ a little, and the third never hears of any digging.
      const grounds = [land.whole, groundFrom((x, z) => 1.04 * land.heightAt(x, z) + 0.25), groundFrom(base)];
      const players = grounds.map((ground) =>
        Object.assign(network.add(worldOn(ground, rules, VIEW), [[0, 0, 0]]), { viewers: [[0, 0, 0]] }),
      );
      let [save, asked] = [world.savePacked(), 0];

      const compare = () => {
        for (const player of players) if (!player.isConnected) network.connect(player);
        network.settle();
        const truth = worldOn(land.whole, rules, 200);
        truth.restore(world.snapshot());
        truth.setViewers([[0, 0, 0]]);
        truth.tick(0);
        const all = truth
          .plants()
          .map(({ id }) => world.get(id))
          .filter(Boolean);
        for (const { world: replica, mirror, viewers } of players) {
          const shown = sorted(replica.plants());
          const ids = new Set(shown.map(({ id }) => id));
          const isNear = ({ position: [x, , z] }) =>
            viewers.some((at) => Math.hypot(at[0] - x, at[2] - z) < VIEW);
          expectSame(
            shown,
            shown.map((plant) => withinChecksum(world.get(plant.id), plant)),
          );
          expect(all.filter((plant) => isNear(plant) && !ids.has(plant.id))).toEqual([]);
          expect([replica.time(), replica.progress(), mirror.text()]).toEqual([
            world.time(),
            1,
            mirror.textOf(shown),
          ]);
          compared += shown.length;
        }
        expect([asked, network.faults()]).toEqual([0, []]);
      };

      for (const each of steps) {
        const { who, mishap, lags } = turns.next().value;
        const player = players[who];
        const ids = players.flatMap((any) => any.world.plants().map(({ id }) => id)).sort();
        for (const call of callsOf(each, ids, LAYERS, land)) {
          if (player === undefined || call[0] === "setLayerActive") world[call[0]](...call.slice(1));
          else {
            // Everyone goes for the same thing.
            for (const { client } of call[0] === "harvest" ? players : [player]) {
              asked++;
              client.request(requestOf(call), () => (asked--, answered++));
            }
          }
        }
        if (each.dig) {
          land.digs.push(each);
          world.groundChanged(each.dig);
        }
        if (each.viewers) players[who % 3].world.setViewers((players[who % 3].viewers = each.viewers));
        if (each.reload === "json") save = world.savePacked();
        else if (each.reload) world.restore(save, { onlyDifferences: each.reload === "differences" });
        world.tick(each.tick ?? 0);
        players.forEach((any, index) => {
          network.deliver(any, ...lags[index]);
          any.world.tick(each.tick ?? 0.1, each.budget);
        });
        if (mishap === "settle") compare();
        else if (mishap === "drop") network.drop(players[who % 3]);
        else if (mishap !== "none") network.connect(players[who % 3], mishap === "rejoinOnTheSameLine");
      }
      compare();
    }),
    { numRuns: IS_FULL ? 1000 : 15 },
  );
  expect(Math.min(compared / 10, answered)).toBeGreaterThan(100);
});
