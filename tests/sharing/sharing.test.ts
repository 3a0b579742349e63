import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createWorld, InputError, joinWorld, LIMITS, scatter, shareWorld } from "../../ts-src/index.js";
import { helloItem, requestItem } from "../../ts-src/sharing/client-messages.js";
import { refusalItem } from "../../ts-src/sharing/server-messages.js";
import { groundFrom, hills, square } from "../support/grounds.js";
import { freeSpots, messagesOf, Network } from "../support/network.js";
import { sorted } from "../support/worlds.js";

const TREE = {
  name: "tree",
  chunks: { size: 32 },
  perChunk: 10,
  capPerChunk: 10,
  spacing: 3,
  radius: 1,
  respawn: 60,
  health: 3,
};
const forest = (tree = {}, rest = {}) =>
  createWorld({ flat: "xz", viewDistance: 40, layers: [{ ...TREE, ...tree }], ...rest });
const HERE = [[0, 0, 0]];

function game(options = undefined, places = [HERE, HERE]) {
  const network = new Network(forest(), options);
  const players = places.map((viewers) => network.add(forest(), viewers));
  network.settle();
  return { network, world: network.world, players, id: players[0].world.nearest([0, 0, 0]).id };
}

describe("the server decides", () => {
  test("of two who take the same thing, one gets it, and sees it gone when it hears", () => {
    const { network, players, id } = game();
    const answers = [];
    for (const { client, world } of players)
      client.request({ type: "harvest", id }, (answer) => answers.push([answer, world.get(id)]));
    network.settle();
    expect(answers).toEqual([
      [{ isDone: true }, undefined],
      [{ isDone: false, refusal: "gone" }, undefined],
    ]);
    expect(players[1].mirror.news().at(-1)).toBe("removed tree: harvested");
  });

  test("each kind of request is done and answered, and no two plants share an id", () => {
    const {
      network,
      world,
      players: [ada, bo],
      id,
    } = game();
    const [plant, other] = freeSpots(world, 2).map((position) => ({
      type: "plant",
      layer: "tree",
      position,
    }));
    expect([network.ask(ada, plant).id, network.ask(bo, other).id]).toEqual([
      "tree:planted:1",
      "tree:planted:2",
    ]);
    expect(network.ask(ada, { type: "damage", id, amount: 1 })).toEqual({ isDone: true, health: 2 });
    network.ask(ada, { type: "setData", id, data: { owner: "Zoë 🌲" } });
    expect(bo.world.get(id)).toMatchObject({ health: 2, data: { owner: "Zoë 🌲" } });
    network.ask(bo, { type: "block", id: "hut", area: square(200, -100, -100) });
    expect(ada.world.plants()).toEqual([]);
    network.ask(bo, { type: "unblock", id: "hut" });
    network.ask(bo, { type: "remove", id: "tree:planted:1" });
    expect([world.get("tree:planted:1"), ada.world.get("tree:planted:2").id]).toEqual([
      undefined,
      "tree:planted:2",
    ]);
    expect(network.ask(ada, { ...plant, layer: "oak" })).toEqual({
      isDone: false,
      refusal: "invalid",
      message: 'layer is "oak". Use "tree".',
    });
    expect(() => ada.client.request({ type: "damage", id, amount: -1 })).toThrow("request.amount is -1");
  });

  test.each([
    [{}],
    [{ allow: () => "yes" }],
    [
      {
        allow: () => {
          throw new Error("Oops.");
        },
      },
    ],
  ])("a request is denied unless allow says true: %o", (options) => {
    const { network, world, players, id } = game(options);
    expect(network.ask(players[0], { type: "harvest", id })).toEqual({ isDone: false, refusal: "denied" });
    expect(world.get(id)).toBeDefined();
  });

  test("a harvest is answered as done though a listener throws", () => {
    const { network, world, players, id } = game();
    world.onChange(() => {
      throw new Error("Oops.");
    });
    expect(network.ask(players[0], { type: "harvest", id }).isDone).toBe(true);
    expect(network.faults()).toMatchObject([{ peer: "player 0", message: expect.stringContaining("Oops.") }]);
  });

  test("a client's world refuses every change until it leaves", () => {
    const {
      world,
      players: [ada],
      id,
    } = game();
    const calls = {
      harvest: [id],
      damage: [id, 1],
      setData: [id, 1],
      remove: [id],
      plant: [{ layer: "tree", position: [0, 0, 0] }],
      block: ["hut", square(9)],
      unblock: ["hut"],
      setLayerActive: ["tree", false],
      restore: [world.snapshot()],
      startRestore: [world.snapshot()],
      apply: [{ type: "layer", time: 9, layer: "tree", isActive: false }],
    };
    for (const [method, args] of Object.entries(calls))
      expect(() => ada.world[method](...args), method).toThrow("follows a server");
    expect(() => shareWorld(ada.world, { locate: "trustPeers" })).toThrow(InputError);
    let answer;
    ada.client.request({ type: "harvest", id }, (given) => (answer = given));
    ada.client.leave();
    expect([answer.refusal, ada.world.harvest(id)]).toEqual(["disconnected", true]);
  });

  test("a thousand requests at once are all done, in order, with no fault", () => {
    const bare = () => forest({ perChunk: 0 });
    const network = new Network(bare());
    const ada = network.add(bare(), HERE);
    const ids = [];
    for (let index = 0; index < 1000; index++)
      ada.client.request(
        { type: "plant", layer: "tree", position: [3 * (index % 32), 0, 3 * (index >> 5)] },
        ({ id }) => ids.push(id),
      );
    network.settle();
    expect([ids, network.faults()]).toEqual([ids.map((_, index) => `tree:planted:${index + 1}`), []]);
    expect(ids).toHaveLength(1000);
  });

  test("a transport that delivers inside send works too", () => {
    const [world, replica] = [forest(), forest()];
    const server = shareWorld(world, { locate: () => HERE, allow: () => true });
    const client = joinWorld(replica, (message) => server.receive(1, message));
    server.connect(1, (message) => client.receive(message));
    replica.setViewers(HERE);
    replica.on(({ type, plant }) => type === "appeared" && client.request({ type: "harvest", id: plant.id }));
    for (let frame = 0; frame < 100; frame++) for (const each of [replica, world]) each.tick(0.02);
    expect([replica.plants(), world.snapshot().changes.length > 50]).toEqual([[], true]);
  });
});

describe("only changes travel", () => {
  test("a change costs those in range a few bytes and others none, and an idle client little", () => {
    const { network, world, players, id } = game(undefined, [HERE, [[5000, 0, 0]]]);
    const costOf = (deed) => {
      for (const player of players) player.bytes = 0;
      deed();
      network.settle();
      return players.map(({ bytes }) => bytes);
    };
    const [near, far] = costOf(() => world.harvest(id));
    expect([near > 0 && near <= 64, far]).toEqual([true, 0]);
    expect(costOf(() => world.block("hut", square(9)))[1]).toBe(0);
    expect(costOf(() => world.plant({ layer: "tree", position: [1, 0, 1] }))[1]).toBe(0);
    expect(
      Math.max(
        ...costOf(() => {
          for (let frame = 0; frame < 6000; frame++) network.tick(1 / 60);
        }),
      ),
    ).toBeLessThan(100 * 50);
    expect(players[0].world.get(id)).toEqual(world.get(id));
  });

  test("a client's clock follows pauses and skips, and never runs ahead", () => {
    const {
      network,
      world,
      players: [ada],
    } = game();
    for (const seconds of [0.1, 0, 0, 5000, 0.07, 0, 0]) {
      network.tick(seconds);
      ada.world.tick(9);
      expect(world.time() - ada.world.time()).toSatisfy((lag) => lag >= 0 && lag < 1 / 3);
    }
    expect(ada.world.time()).toBe(world.time());
  });

  test("a late joiner never sees what is gone, and one that comes back hears only of what differs", () => {
    const {
      network,
      world,
      players: [ada],
      id,
    } = game();
    world.plant({ layer: "tree", position: [20, 0, 20] });
    world.block("hut", square(10, -30, -30));
    network.settle();
    network.drop(ada);
    world.harvest(id);
    ada.mirror.news();
    network.connect(ada);
    const late = network.add(forest(), HERE);
    network.settle();
    expect(ada.mirror.news()).toEqual(["removed tree: restored"]);
    expect(late.mirror.events.filter(({ type }) => type === "removed")).toEqual([]);
    expect(late.mirror.text()).toBe(ada.mirror.text());
  });

  test("a blocker that moves far away is lifted for those who stay behind", () => {
    const { network, world, players } = game(undefined, [HERE, [[5000, 0, 0]]]);
    const before = players.map((player) => player.world.plants().length);
    const standing = () => (network.settle(), players.map((player) => player.world.plants().length));
    world.block("storm", square(400, -200, -200));
    expect(standing()).toEqual([0, before[1]]);
    world.block("storm", square(400, 4800, -200));
    expect([standing(), players[0].world.snapshot().blockers]).toEqual([[before[0], 0], []]);
  });

  test("a restore with another seed reaches the clients", () => {
    const {
      network,
      world,
      players: [ada],
    } = game();
    world.setViewers(HERE);
    world.restore(forest({}, { seed: 9 }).snapshot());
    network.settle();
    expect(sorted(ada.world.plants())).toEqual(sorted(world.plants()));
  });

  test("a long walk leaves nothing behind on either side", () => {
    const {
      network,
      world,
      players: [ada],
    } = game(undefined, [HERE]);
    for (let x = 0; x < 20_000; x += 100) {
      world.plant({ layer: "tree", position: [x, 0, 0] });
      world.block(`hut ${x}`, square(3, x, 9));
      ada.world.setViewers([[x, 0, 0]]);
      network.settle();
      network.ask(ada, { type: "harvest", id: ada.world.nearest([x, 0, 20]).id });
    }
    const { changes, blockers, land } = ada.world.snapshot();
    const plants = changes.filter(({ plant }) => plant !== undefined);
    expect(
      Math.max(changes.length - plants.length, plants.length, blockers.length, land.length),
    ).toBeLessThan(8);
    expect(world.owner.state.chunks.count).toBeLessThan(1500);
  });

  test("a client that reads nothing is sent one window, and later starts afresh", () => {
    const {
      network,
      world,
      players: [ada],
      id,
    } = game({ allow: () => true }, [HERE]);
    for (let edit = 0; edit < 600; edit++) {
      world.setData(id, `${edit}`.padEnd(4000, "x"));
      const before = ada.down.length;
      world.tick(0.02);
      expect(ada.down.length - before).toBeLessThanOrEqual(9);
    }
    expect(ada.down.length).toBeLessThanOrEqual(33);
    network.settle();
    expect([ada.world.get(id), ada.bytes < 1_200_000]).toEqual([world.get(id), true]);
  });

  test("a server waits for its own ground, and sends placements only where a client's differs", () => {
    const recipe = { viewDistance: 60, layers: [{ ...TREE, maxSlope: 20, keepCount: true }] };
    const network = new Network(createWorld(recipe, { ground: hills() }));
    const bump = groundFrom(
      (x, z) =>
        10 + 6 * Math.sin(x / 11) * Math.cos(z / 8) + (x > 0 && x < 32 && z > 0 && z < 32 ? x / 9 : 0),
    );
    const [same, other] = [hills(), bump].map((ground) => network.add(createWorld(recipe, { ground }), HERE));
    network.world.setGroundReady(square(999, -500, -500), false);
    network.settle();
    expect([same.world.plants(), same.world.progress() < 1]).toEqual([[], true]);
    network.world.setGroundReady(square(999, -500, -500), true);
    network.settle();
    expect(other.mirror.text()).toBe(same.mirror.text());
    expect(other.bytes - same.bytes).toSatisfy((extra) => extra > 300 && extra < 1000);
  });
});

describe("joining", () => {
  test.each([
    [{ maxSlope: 20 }, {}, 'maxSlope of layer "tree"'],
    [{ chunks: { size: 33 } }, {}, 'chunks of layer "tree"'],
    [{ respawn: undefined }, {}, 'respawn of layer "tree"'],
    [{ name: "oak" }, {}, "the list of layers"],
    [{}, { seed: 2 }, "seed"],
  ])("another recipe is refused by name: %o %o", (tree, rest, name) => {
    const network = new Network(forest());
    const player = network.add(forest(tree, rest), HERE);
    expect(network.ask(player, { type: "harvest", id: "a" }).refusal).toBe("disconnected");
    expect([player.client.status(), player.world.plants(), network.events[0].type]).toEqual([
      "refused",
      [],
      "refused",
    ]);
    expect(player.events[0].message).toContain(`differs in ${name}`);
  });

  test("another bake is refused, and another view distance is not", () => {
    const recipe = { flat: "xz", area: square(50), layers: [{ name: "ore", count: 9 }] };
    const { placements } = scatter(recipe);
    const mine = (some, viewDistance) =>
      createWorld({ flat: "xz", viewDistance }, { baked: { recipe, placements: some } });
    const network = new Network(mine(placements, 10));
    const [far, other] = [mine(placements, 500), mine(placements.slice(1), 10)].map((world) =>
      network.add(world, undefined),
    );
    network.settle();
    expect([far.world.plants().length, other.events[0].message]).toEqual([
      9,
      expect.stringContaining('the bake of layer "ore"'),
    ]);
  });

  test("another version is named on both sides", () => {
    const network = new Network(forest());
    const player = network.add(forest(), HERE);
    network.server.receive(player.name, messagesOf(`${helloItem(5, 1, "", "9.0.0")}anything`)[0]);
    player.client.receive(messagesOf(`${refusalItem([], "9.0.0")}anything`)[0]);
    for (const { type, message } of [network.events[0], player.events[0]])
      expect([type, message]).toEqual(["refused", expect.stringContaining('"9.0.0"')]);
  });
});

describe("peers are not trusted", () => {
  test.each([
    ["x".repeat(1201), "longer than 1200"],
    [undefined, "not a text"],
    ["", "checksum"],
    [messagesOf(requestItem(1, "{"))[0], "not JSON"],
    [messagesOf(requestItem(1, '{"type":"remove","id":"a"}') + helloItem(0, 1, ""))[0], "hello is not alone"],
    [messagesOf(requestItem(1, '{"type":"restore"}'))[0], "request.type"],
    [
      messagesOf(
        Array.from({ length: LIMITS.requests + 1 }, (_, at) =>
          requestItem(at + 1, '{"type":"remove","id":"a"}'),
        ).join(""),
      ),
      "would wait",
    ],
  ])("a bad message is reported with its peer, who can go on: %#", (message, reason) => {
    const {
      network,
      players: [ada],
      id,
    } = game();
    for (const part of [message].flat()) network.server.receive(ada.name, part);
    expect(network.faults()).toMatchObject([{ peer: ada.name, message: expect.stringContaining(reason) }]);
    expect(network.ask(ada, { type: "harvest", id }).isDone).toBe(true);
  });

  test("a flood of one good message is done once", () => {
    const {
      network,
      world,
      players: [ada],
      id,
    } = game();
    ada.client.request({ type: "damage", id, amount: 1 });
    for (let copy = 0; copy < 1000; copy++) network.server.receive(ada.name, ada.up[0]);
    for (let copy = 0; copy < 1000; copy++) network.server.receive("stranger", ada.up[0]);
    expect([world.get(id).health, network.server.peers().includes(ada.name)]).toEqual([2, false]);
    expect(
      network.events.slice(2).map(({ type, message }) => `${type}: ${message.split(": ").pop()}`),
    ).toEqual([
      ...Array(LIMITS.badMessages).fill("fault: it repeats a request."),
      'dropped: Peer "player 0" was dropped after 20 bad messages.',
      "fault: it is not connected.",
    ]);
  });

  test("more messages between two ticks than a real client sends are refused", () => {
    const { network, players } = game();
    const [hello] = messagesOf(helloItem(0, 1, ""));
    for (let copy = 0; copy < 66; copy++) network.server.receive(players[0].name, hello);
    expect(network.faults().map(({ message }) => message.includes("between two ticks"))).toEqual([
      true,
      true,
    ]);
  });

  test("a transport that throws drops its peer alone", () => {
    const {
      network,
      world,
      players: [ada],
      id,
    } = game(undefined, [HERE]);
    const client = joinWorld(forest(), (message) => network.server.receive(7, message));
    network.server.connect(7, () => {
      throw new Error("Closed.");
    });
    network.server.receive(7, messagesOf(helloItem(0, 1, ""))[0]);
    world.harvest(id);
    network.settle();
    expect([client.status(), network.server.peers(), ada.world.get(id)]).toEqual([
      "joining",
      [ada.name],
      undefined,
    ]);
  });

  test("fuzzed messages, sealed or not, throw nothing on either side and change no server", () => {
    const network = new Network(createWorld({ layers: [TREE] }, { ground: hills() }), { allow: () => false });
    const ada = network.add(
      createWorld({ viewDistance: 20, layers: [TREE] }, { ground: groundFrom(() => 1) }),
      HERE,
    );
    const heard = { up: [], down: [] };
    network.world.block("hut", square(9));
    for (let frame = 0; frame < 12; frame++) {
      network.world.plant({ layer: "tree", position: [frame, 0, 0] });
      ada.client.request({ type: "setData", id: "tree:planted:1", data: [frame] });
      network.world.tick(0.5);
      for (const way of ["up", "down"]) heard[way].push(...ada[way]);
      network.deliver(ada);
      ada.world.tick(0.5);
    }
    // A follow that is still valid makes land seen, as any trusted peer's may.
    const stateOf = () => ({ ...network.world.snapshot(), land: [], checksum: "" });
    const save = stateOf();
    const edit = fc.record({
      at: fc.nat(),
      cut: fc.nat(3),
      text: fc.string({ maxLength: 3, unit: fc.constantFrom(..."!#$%&()*+,-0123456789AZaz~} é\0") }),
    });
    fc.assert(
      fc.property(fc.nat(), fc.array(edit, { minLength: 1, maxLength: 3 }), (pick, edits) => {
        for (const way of ["up", "down"]) {
          const whole = heard[way][pick % heard[way].length];
          const damage = (text) =>
            edits.reduce(
              (rest, { at, cut, text: added }) =>
                rest.slice(0, at % (rest.length + 1)) + added + rest.slice((at % (rest.length + 1)) + cut),
              text,
            );
          for (const message of [damage(whole), ...messagesOf(damage(whole.slice(1, -3)))]) {
            if (way === "up") network.server.receive(ada.name, message);
            else ada.client.receive(message);
          }
        }
        for (const world of [network.world, ada.world]) world.tick(0);
        if (
          pick % 20 === 0 ||
          !network.server.peers().includes(ada.name) ||
          ada.client.status() === "refused"
        )
          network.connect(ada);
        if (pick % 20 === 0) network.settle();
      }),
      { numRuns: 25 * fc.readConfigureGlobal().numRuns },
    );
    expect([stateOf(), network.faults().length > 1000]).toEqual([save, true]);
  });
});
