import { expect, test } from "vitest";
import { createWorld } from "../../ts-src/index.js";
import { square } from "../support/grounds.js";
import { Network } from "../support/network.js";
import { BUSH, CAMP, IRON, MAP, open, places, things, TREE } from "../support/seen-land.js";
import { Storeys } from "../support/storeys.js";

const MIDDLE = [[64, 0, 64]];

/** A server with no viewer, and a client that sees the whole map. */
function game(layers, save, ground = new Storeys()) {
  const make = () => createWorld({ viewDistance: 200, layers }, { ground });
  const server = make();
  server.setViewers([]);
  if (save !== undefined) server.restore(save);
  const network = new Network(server);
  const player = network.add(make(), MIDDLE);
  network.settle();
  return { network, server, player, client: player.world };
}

test.each([
  ["another spacing", [CAMP, { ...TREE, spacing: 5 }]],
  [
    "other chunks",
    [
      { ...CAMP, chunks: [MAP] },
      { ...TREE, chunks: { size: 40, area: MAP } },
    ],
  ],
  [
    "stricter rules",
    [
      { ...CAMP, children: [{ ...CAMP.children[0], count: 1 }] },
      { ...TREE, maxSlope: 3 },
    ],
  ],
])("what a server has sent stays for a new client after %s", (_, layers) => {
  const before = game([CAMP, TREE]);
  before.network.ask(before.player, { type: "harvest", id: things(before.client, "tree")[0].id });
  const { network, player, client } = game(layers, before.server.savePacked());
  expect(places(client)).toEqual(places(before.client));
  const { id } = things(client, "tree")[0];
  expect([network.ask(player, { type: "harvest", id }), client.get(id)]).toEqual([
    { isDone: true },
    undefined,
  ]);
  expect(network.faults()).toEqual([]);
});

test("a client sees what an update adds, and then what is regenerated", () => {
  const save = game([BUSH, TREE]).server.snapshot();
  const layers = [IRON, BUSH, { ...TREE, spacing: 5 }];
  const { network, server, client } = game(layers, save);
  const alone = open(layers, save);
  expect(places(client)).toEqual(places(alone));
  for (const world of [server, alone]) world.regenerate(square(70));
  network.settle();
  expect(places(client)).toEqual(places(alone));
  expect(network.faults()).toEqual([]);
});

test("a client's things stay under a roof that it first meets on joining", () => {
  const before = game([TREE]);
  const ground = new Storeys();
  ground.roofs.push({ area: square(70), height: 20 });
  expect(places(game([TREE], before.server.snapshot(), ground).client)).toEqual(places(before.client));
});

test("a tile that comes late to the server reaches its client", () => {
  const ground = new Storeys();
  ground.missing = [square(48)];
  const { network, client } = game([TREE], undefined, ground);
  const early = places(client).length;
  ground.missing = [];
  for (let second = 0; second < 20; second++) network.tick(1);
  network.settle();
  expect(early).toBeLessThan(220);
  expect([places(client).length, network.faults()]).toEqual([240, []]);
});
