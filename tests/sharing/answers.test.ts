// Each request is done once and answered once, whatever happens to the connection.
import fc from "fast-check";
import { expect, test } from "vitest";
import { createWorld, joinWorld, LIMITS, shareWorld } from "../../ts-src/index.js";
import { Ledger, ledgerOf } from "../../ts-src/sharing/ledger.js";
import { square } from "../support/grounds.js";
import { Network } from "../support/network.js";

const HEALTH = 1000;
const TREE = {
  name: "tree",
  chunks: { size: 32, area: square(32) },
  perChunk: 4,
  spacing: 3,
  health: HEALTH,
};
const forest = () => createWorld({ flat: "xz", layers: [TREE] });
const HERE = [[0, 0, 0]];
const OPTIONS = { locate: () => HERE, allow: () => true };

function game() {
  const network = new Network(forest(), OPTIONS);
  const [ada, bo] = [0, 1].map(() => network.add(forest(), HERE));
  network.settle();
  return { network, ada, bo, id: ada.world.plants()[0].id };
}

/** The connections last, and the server's side of them is new. */
function shareAgain(network) {
  network.server.close();
  network.server = shareWorld(network.world, OPTIONS);
  for (const { name, down, isConnected } of network.players)
    if (isConnected) network.server.connect(name, (message) => down.push(message));
}

test("every blow counts once, and its striker hears of it, through drops, new names and new servers", () => {
  const step = fc.record({
    who: fc.nat(1),
    blows: fc.constantFrom(0, 1, 1, 3, 40),
    lag: fc.tuple(fc.nat(3), fc.nat(3)),
    mishap: fc.constantFrom("none", "none", "drop", "rejoin", "sameLine", "newName", "shareAgain"),
  });
  fc.assert(
    fc.property(fc.array(step, { maxLength: 20, size: "max" }), (steps) => {
      const { network, id } = game();
      const [healths, faults] = [[], []];
      let [struck, names] = [0, 0];
      for (const { who, blows, lag, mishap } of steps) {
        const player = network.players[who];
        for (let blow = 0; blow < blows; blow++, struck++)
          player.client.request({ type: "damage", id, amount: 1 }, ({ health }) => healths.push(health));
        network.deliver(player, lag[0], 0);
        network.world.tick(0.1);
        network.deliver(player, 0, lag[1]);
        player.world.tick(0.1);
        if (mishap === "newName") player.name = `name ${names++}`;
        if (mishap === "drop") network.drop(player);
        else if (mishap === "shareAgain") shareAgain(network);
        else if (mishap !== "none") network.connect(player, mishap === "sameLine");
        network.server.on((event) => event.type === "fault" && faults.push(event));
      }
      for (const player of network.players) if (!player.isConnected) network.connect(player);
      network.settle();
      expect(healths.sort((a, b) => b - a)).toEqual(
        Array.from({ length: struck }, (_, at) => HEALTH - 1 - at),
      );
      expect([network.world.get(id).health, faults]).toEqual([HEALTH - struck, []]);
    }),
  );
});

test("the player who felled the tree gets the wood after a lost answer, and sees the tree gone by then", () => {
  const { network, ada, bo, id } = game();
  const answers = [];
  ada.client.request({ type: "harvest", id }, ({ isDone }) =>
    answers.push([isDone, ada.mirror.standing.has(id)]),
  );
  network.deliver(ada);
  network.drop(ada);
  expect(network.ask(bo, { type: "harvest", id }).refusal).toBe("gone");
  network.connect(ada);
  network.settle();
  expect(answers).toEqual([[true, false]]);
});

test("a server that does not know the client does not do what may have been done, and does what was never sent", () => {
  const { ada, id } = game();
  const answers = [];
  const strike = () =>
    ada.client.request({ type: "damage", id, amount: 1 }, (answer) => answers.push(answer));
  strike();
  const other = new Network(forest(), OPTIONS);
  other.players.push(ada);
  other.connect(ada);
  strike();
  other.settle();
  expect(answers).toEqual([
    { isDone: false, refusal: "disconnected" },
    { isDone: true, health: HEALTH - 1 },
  ]);
});

test("a client keeps its blockers under a new name, unless it has left in between", () => {
  const { network, ada } = game();
  const hut = { type: "block", id: "hut", area: square(3) };
  const blockAs = (name) => {
    ada.name = name;
    network.connect(ada);
    return network.ask(ada, hut).isDone;
  };
  expect([blockAs("ada"), blockAs("peer 7")]).toEqual([true, true]);
  ada.client.leave();
  expect(blockAs("bo")).toBe(false);
});

test("a ledger forgets the oldest idle account, and one owner pushes out only its own", () => {
  const ledger = new Ledger();
  const [busy, idle, next] = ["busy", "idle", "next"].map((owner) => ledger.claim("", owner));
  busy.users++;
  for (let join = 0; join < 3 * LIMITS.peers; join++) ledger.claim("", "restless");
  expect(ledger.save().length).toBe(7);
  for (let peer = 7; peer <= 2 * LIMITS.peers; peer++) ledger.claim("", `${peer}`);
  const tickets = ledger.save().map(({ ticket }) => ticket);
  expect([busy, idle, next].map(({ ticket }) => tickets.includes(ticket))).toEqual([true, false, true]);
});

test("a peer that starts afresh again and again leaves few accounts behind", () => {
  const { network, ada } = game();
  for (let join = 0; join < 9; join++) {
    ada.client.leave();
    network.connect(ada, join % 2 === 0);
    network.settle();
  }
  expect(
    ledgerOf(network.world)
      .save()
      .filter(({ owner }) => owner === ada.name).length,
  ).toBe(4);
});

test("a client that hears nothing says so once, after five seconds, and joins when its hello gets through", () => {
  const [world, replica, events, joins] = [forest(), forest(), [], []];
  const server = shareWorld(world, OPTIONS);
  server.on(({ type }) => joins.push(type));
  let [isOpen, hellos] = [false, 0];
  const client = joinWorld(replica, (message) => (hellos++, isOpen && server.receive(1, message)));
  client.on(({ type, message }) => events.push(`${type}: ${message}`));
  server.connect(1, (message) => client.receive(message));
  const run = (seconds) => {
    for (let tick = 0; tick < 4 * seconds; tick++) for (const each of [world, replica]) each.tick(0.25);
  };
  replica.tick(60);
  run(4.5);
  expect(events).toEqual([]);
  run(16);
  expect([events, hellos < 15]).toEqual([
    [expect.stringMatching(/^waiting: The server has not answered/)],
    true,
  ]);
  isOpen = true;
  run(3);
  expect([client.status(), joins]).toEqual(["joined", ["joined"]]);
});

test("hellos that cross the welcome on a slow line do not start the join again", () => {
  const network = new Network(forest(), OPTIONS);
  const ada = network.add(forest(), HERE);
  for (let tick = 0; tick < 4; tick++) ada.world.tick(1);
  expect(ada.up.length).toBe(2);
  network.settle();
  expect(network.events.map(({ type }) => type)).toEqual(["joined"]);
});

test("a connection is closed once, however the server comes to forget it", () => {
  const server = shareWorld(forest(), OPTIONS);
  const closed = [];
  for (const peer of ["kicked", "twice", "twice", "noisy", "last"])
    server.connect(
      peer,
      () => {},
      () => closed.push(peer),
    );
  server.disconnect("kicked");
  for (let message = 0; message < 99; message++) server.receive("noisy", "?");
  server.close();
  expect(closed).toEqual(["twice", "kicked", "noisy", "twice", "last"]);
});
