// How servers and clients begin and end, and what a client follows as its view changes.
import { describe, expect, test } from "vitest";
import { createWorld, joinWorld, LIMITS, shareWorld } from "../../ts-src/index.js";
import { groundFrom, square } from "../support/grounds.js";
import { Network } from "../support/network.js";
import { sorted } from "../support/worlds.js";

const TREE = { name: "tree", chunks: { size: 32, area: square(64) }, perChunk: 4, spacing: 3, radius: 1 };
const forest = (rest = {}, options = {}) =>
  createWorld({ flat: "xz", viewDistance: 40, layers: [TREE], ...rest }, options);
const HERE = [[0, 0, 0]];
const TRUSTING = { locate: "trustPeers" };
const ignore = () => {};

function game(options = undefined, count = 1) {
  const network = new Network(forest(), options);
  const players = Array.from({ length: count }, () => network.add(forest(), HERE));
  network.settle();
  return {
    network,
    world: network.world,
    players,
    player: players[0],
    ids: players[0].world.plants().map(({ id }) => id),
  };
}

describe("a world has one role", () => {
  test("a server's can be neither shared again nor joined, until it is closed", () => {
    const world = forest();
    const server = shareWorld(world, TRUSTING);
    expect(() => shareWorld(world, TRUSTING)).toThrow("is shared already");
    expect(() => joinWorld(world, ignore)).toThrow("Close its server first");
    server.close();
    expect(() => server.connect("ada", ignore)).toThrow("The server is closed");
    shareWorld(world, TRUSTING);
    server.close();
    expect(() => shareWorld(world, TRUSTING)).toThrow("is shared already");
  });

  test("a client that was replaced does not free the world by leaving again", () => {
    const { network, player, ids } = game();
    const first = player.client;
    network.connect(player);
    first.leave();
    expect([first.status(), player.client.status()]).toEqual(["left", "joining"]);
    expect(() => player.world.harvest(ids[0])).toThrow("follows a server");
  });

  test("a client leaves a change of ground to its server", () => {
    let height = 0;
    const made = () => forest({ flat: undefined }, { ground: groundFrom(() => height) });
    const network = new Network(made());
    const player = network.add(made(), HERE);
    network.settle();
    player.mirror.news();
    height = -9;
    player.world.groundChanged(square(64));
    network.settle();
    expect([player.mirror.news(), player.world.plants().length > 0]).toEqual([[], true]);
  });
});

describe("peers", () => {
  test("are texts or numbers, up to the limit", () => {
    const server = shareWorld(forest(), TRUSTING);
    expect(() => server.connect({}, ignore)).toThrow("Use a text or a number");
    for (let peer = 0; peer < LIMITS.peers; peer++) server.connect(peer, ignore);
    server.connect(0, ignore);
    expect(() => server.connect("late", ignore)).toThrow(`Use at most ${LIMITS.peers}`);
  });

  test("one that is dropped for a request gets no more of the same message done", () => {
    const { network, world, player, ids } = game({
      allow: (peer) => (network.server.disconnect(peer), true),
    });
    network.connect(player);
    for (const id of ids.slice(0, 2)) player.client.request({ type: "harvest", id });
    network.settle();
    expect(ids.slice(0, 2).map((id) => world.get(id) === undefined)).toEqual([true, false]);
  });
});

describe("requests", () => {
  test("that are made before the welcome wait for it, and those after leaving are answered at once", () => {
    const network = new Network(forest());
    const player = network.add(forest(), HERE);
    const answers = [];
    const ask = () =>
      player.client.request({ type: "block", id: "hut", area: square(1) }, (answer) => answers.push(answer));
    ask();
    expect(answers).toEqual([]);
    network.settle();
    player.client.leave();
    ask();
    expect(answers).toEqual([{ isDone: true }, { isDone: false, refusal: "disconnected" }]);
  });

  test("that are too long are refused before they are sent", () => {
    const { player } = game();
    const area = Array.from({ length: 400 }, (_, x) => square(1, x));
    expect(() => player.client.request({ type: "block", id: "town", area })).toThrow(
      String(LIMITS.requestLength),
    );
  });
});

test("a client that has left ignores its server, and one that has not reports what is no text", () => {
  const { network, world, player, ids } = game();
  player.client.receive(5);
  expect(player.events.at(-1).message).toContain("it is not a text");
  player.client.leave();
  world.harvest(ids[0]);
  network.settle();
  expect(player.world.get(ids[0])).toBeDefined();
});

describe("players' plants and blockers", () => {
  function village(viewers, rest = {}, north = (metres) => [0, 0, metres]) {
    const network = new Network(forest(rest));
    const [near, far] = [-9, 900].map((metres) =>
      network.world.plant({ layer: "tree", position: north(metres) }),
    );
    network.world.block("hut", square(20));
    const player = network.add(forest(rest), viewers);
    network.settle();
    player.mirror.news();
    const move = (action) => {
      action(player.world);
      network.settle();
      return [near, far].map((id) => player.mirror.standing.has(id));
    };
    return { network, player, near, move };
  }

  test("that stay in view have no event when the view shrinks from the whole map, or grows to it", () => {
    const { network, player, near, move } = village(undefined);
    expect(move((world) => world.setViewers(HERE))).toEqual([true, false]);
    expect(move((world) => world.setViewers(undefined))).toEqual([true, true]);
    expect(player.mirror.events.filter(({ plant }) => plant.id === near)).toEqual([]);
    expect(sorted(player.world.plants())).toEqual(sorted(network.world.plants()));
  });

  test("are followed by y on an upright map", () => {
    const { network, move } = village(HERE, { flat: "xy" }, (metres) => [0, metres, 0]);
    expect(move((world) => world.setViewers([[0, 900, 0]]))).toEqual([false, true]);
    expect(move(() => network.world.remove("tree:planted:2"))).toEqual([false, false]);
  });

  test("are followed around a player who is far from every viewer", () => {
    const { move } = village(HERE, { playerDistance: 5 });
    expect(move((world) => world.setPlayers([[0, 0, 900]]))).toEqual([true, true]);
  });
});

test("of one change to two far places, each client hears only its own part", () => {
  const network = new Network(forest());
  const places = [
    [-9, 0, -9],
    [900, 0, 900],
  ];
  const players = places.map((place) => network.add(forest(), [place]));
  network.settle();
  const records = places.map((position, index) => ({
    id: `tree:planted:${index + 1}`,
    plant: { layer: "tree", variant: "tree", position, rotation: [0, 0, 0, 1], scale: 1 },
  }));
  network.world.apply({ type: "things", time: 0, cause: "planted", records });
  network.settle();
  const known = ({ world }) => records.map(({ id }) => world.feed.locate(id) !== undefined);
  expect(players.map(known)).toEqual([
    [true, false],
    [false, true],
  ]);
});
