// What players and obstacles hold back is the server's decision.
import fc from "fast-check";
import { expect, test } from "vitest";
import { checkWorld, createWorld } from "../../ts-src/index.js";
import { groundFrom, square } from "../support/grounds.js";
import { STAGES } from "../support/histories.js";
import { Network } from "../support/network.js";
import { expectSame, sorted } from "../support/worlds.js";

const TREE = {
  name: "tree",
  chunks: { size: 16, area: square(32) },
  perChunk: 3,
  capPerChunk: 3,
  spacing: 3,
  respawn: 10,
  stages: STAGES,
};
const HERE = [[16, 0, 16]];

/** `crates` is a list of points, each of which is an obstacle 4 m around. */
function forest(crates, obstacleMask = 4) {
  const ground = groundFrom(() => 0);
  ground.findObstacles = (_, cubes, count, found) => {
    for (let at = 0; at < count; at++)
      found[at] = Number(crates.some(([x, , z]) => Math.hypot(x - cubes[4 * at], z - cubes[4 * at + 2]) < 4));
  };
  return createWorld({ viewDistance: 40, playerDistance: 5, obstacleMask, layers: [TREE] }, { ground });
}

function game(obstacleMask = 4) {
  const [crates, ownCrates] = [[], []];
  const world = forest(crates, obstacleMask);
  world.setViewers([]);
  const network = new Network(world);
  const ada = network.add(forest(ownCrates), HERE);
  network.settle();
  const wait = (seconds) => {
    for (let tick = 0; tick < seconds; tick++) network.tick(1);
    network.settle();
  };
  return { network, world, ada, crates, ownCrates, wait, tree: ada.world.nearest(HERE[0]) };
}

test("a player on the server holds a stump for every client, a late one too, with no flicker", () => {
  const { network, world, ada, wait, tree } = game(0);
  world.setPlayers([tree.position]);
  world.harvest(tree.id);
  wait(1);
  ada.mirror.news();
  wait(30);
  const late = network.add(forest([]), HERE);
  network.connect(ada);
  network.settle();
  expect([ada.mirror.news(), late.world.get(tree.id).stage]).toEqual([[], "stump"]);
  world.setPlayers([]);
  wait(1);
  expect(ada.mirror.news()).toEqual(["removed stump: grew", expect.stringMatching(/^appeared tree/)]);
});

test("an obstacle on the server holds a tree for its clients, though the server has no viewer there", () => {
  const { network, world, ada, crates, wait, tree } = game();
  crates.push(tree.position);
  wait(5);
  expect(ada.world.get(tree.id)).toEqual(tree);
  expect(network.ask(ada, { type: "harvest", id: tree.id }).isDone).toBe(true);
  ada.mirror.news();
  wait(30);
  expect(ada.mirror.news()).toEqual(["removed stump: grew"]);
  crates.pop();
  wait(3);
  expect(ada.world.get(tree.id)).toEqual(tree);
  network.drop(ada);
  wait(1);
  expect(world.plants()).toEqual([]);
});

test("a client's own players and obstacles hold nothing back, until it has left", () => {
  const { world, ada, ownCrates, wait, tree } = game();
  ownCrates.push(tree.position);
  ada.world.setPlayers([tree.position]);
  world.harvest(tree.id);
  wait(11);
  expect(ada.world.get(tree.id)).toEqual(tree);
  ada.client.leave();
  ada.world.harvest(tree.id);
  ada.world.tick(11);
  expect(ada.world.get(tree.id).stage).toBe("stump");
});

test("the server's holds end with the connection", () => {
  const { world, ada, wait, tree } = game();
  world.setPlayers([tree.position]);
  world.harvest(tree.id);
  wait(11);
  ada.client.leave();
  ada.world.tick(0);
  expect(ada.world.get(tree.id)).toEqual(tree);
});

test("in any history of players, obstacles, plants and joins, a client shows what its server does", () => {
  const point = fc.tuple(fc.nat(31), fc.constant(0), fc.nat(31));
  const points = fc.array(point, { maxLength: 6 });
  const step = fc.oneof(
    fc.record({ players: points }),
    fc.record({ obstacles: points }),
    fc.record({ harvest: fc.array(fc.nat(), { maxLength: 6 }) }),
    fc.record({ plant: point }),
    fc.record({ block: point }),
    fc.record({ seconds: fc.nat(8) }),
    fc.record({ mishap: fc.constantFrom("rejoin", "walkAway", "restore") }),
  );
  let held = 0;
  fc.assert(
    fc.property(fc.array(step, { minLength: 15, maxLength: 30 }), fc.constantFrom(0, 4), (steps, mask) => {
      const { network, world, ada, crates, wait } = game(mask);
      const all = ada.world.plants().map(({ id }) => id);
      for (const each of steps) {
        const ids = sorted(ada.world.plants()).map(({ id }) => id);
        if (each.players) world.setPlayers(each.players);
        if (each.obstacles) crates.splice(0, 9, ...each.obstacles);
        for (const pick of each.harvest ?? []) world.harvest(ids[pick % ids.length] ?? "none");
        if (each.plant) all.push(world.plant({ layer: "tree", position: each.plant }));
        if (each.block) world.block("hut", { x: each.block[0], z: each.block[2], radius: 8 });
        if (each.mishap === "rejoin") network.connect(ada);
        if (each.mishap === "restore") world.restore(world.snapshot());
        for (const viewers of each.mishap === "walkAway" ? [[[900, 0, 0]], HERE] : []) {
          ada.world.setViewers(viewers);
          network.settle();
        }
        wait(each.seconds ?? 0);
        expectSame(sorted(ada.world.plants()), sorted(all.flatMap((id) => world.get(id) ?? [])));
        expect([checkWorld(ada.world), network.faults()]).toEqual([[], []]);
        held += ada.world.snapshot().holds.length;
      }
    }),
  );
  expect(held).toBeGreaterThan(200);
});
