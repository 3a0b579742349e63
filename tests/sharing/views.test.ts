// The server says where a peer is, and the peer hears and changes only what is near there.
import { describe, expect, test } from "vitest";
import { gridKey } from "../../ts-src/core/cells.js";
import { createWorld, LIMITS, shareWorld } from "../../ts-src/index.js";
import { interestItem } from "../../ts-src/sharing/client-messages.js";
import { Rationing } from "../../ts-src/sharing/rationing.js";
import { EVERYWHERE, ZONE } from "../../ts-src/sharing/topics.js";
import { groundFrom, square } from "../support/grounds.js";
import { freeSpots, messagesOf, Network } from "../support/network.js";
import { sorted } from "../support/worlds.js";

const TREE = { name: "tree", chunks: { size: 32 }, perChunk: 4, capPerChunk: 4, spacing: 3, respawn: 60 };
const forest = (tree = {}, rest = {}) =>
  createWorld({ flat: "xz", viewDistance: 40, layers: [{ ...TREE, ...tree }], ...rest });
const HERE = [[0, 0, 0]];
const FAR = [[7000, 0, 0]];

function plantsAround(viewers, make = forest) {
  const world = make();
  world.setViewers(viewers);
  world.tick(0);
  return sorted(world.plants());
}

/** Two players at the origin, by their own viewers and by the server's word. */
function game(locate = "byPlaces", make = forest) {
  const [places, asked] = [new Map(), []];
  const world = make();
  world.setViewers([]);
  const network = new Network(world, {
    locate: locate === "byPlaces" ? (peer) => places.get(peer) ?? HERE : locate,
    allow: (_, request) => asked.push(request.type) > 0,
  });
  const [ada, bo] = [0, 1].map(() => network.add(make(), HERE));
  network.settle();
  return { network, world, ada, bo, places, asked };
}

test.each([[undefined], [{}], [{ locate: "everyone" }]])("locate is required: %o", (options) => {
  expect(() => shareWorld(forest(), options)).toThrow(/^locate is .*"trustPeers"/);
});

describe("a peer hears only of land near where the server has it", () => {
  test("wherever its own viewers are, and it says why it has none", () => {
    const { network, world, ada } = game();
    const [{ id }] = plantsAround(FAR);
    world.setData(id, "secret");
    world.plant({ layer: "tree", position: FAR[0] });
    world.block("vault", square(5, 7000, 0));
    ada.world.setViewers(FAR);
    for (let tick = 0; tick < 100; tick++) network.tick(0.1);
    expect([ada.world.plants(), ada.world.progress()]).toEqual([[], 0]);
    expect(ada.world.snapshot()).toMatchObject({ changes: [], blockers: [] });
    expect(ada.events.slice(1)).toEqual([
      { type: "waiting", message: expect.stringContaining("this player at 0, 0") },
    ]);
  });

  test("even if it asks by hand", () => {
    const { network, world, ada } = game();
    world.plant({ layer: "tree", position: FAR[0] });
    const topics = [
      { source: 0, key: gridKey(218, 0) },
      { source: ZONE, key: gridKey(54, 0) },
      { source: ZONE, key: EVERYWHERE },
    ];
    ada.bytes = 0;
    ada.up.push(...messagesOf(...topics.map((topic) => interestItem("follow", topic))));
    network.settle();
    expect([ada.bytes, network.faults()]).toEqual([0, []]);
  });

  test("so a longer view is cut to the server's, and is ready without the rest", () => {
    const { network } = game();
    const { world, events } = network.add(forest({}, { viewDistance: 900 }), HERE);
    network.settle();
    for (let tick = 0; tick < 10; tick++) network.tick(1);
    const farthest = Math.max(...world.plants().map(({ position: [x, , z] }) => Math.hypot(x, z)));
    expect([farthest > 70 && farthest < 120, world.progress(), events.length]).toEqual([true, 1, 1]);
  });

  test("and a client with no viewers shows the land, plants and blockers that move with that place", () => {
    const strip = () => forest({ chunks: { size: 32, area: { x: 0, z: 0, width: 1024, length: 32 } } });
    const { network, world, ada, places } = game("byPlaces", strip);
    const planted = [5, 1000].map((x) => world.plant({ layer: "tree", position: [x, 0, 5] }));
    world.block("hut", square(9, 990, 20));
    ada.world.setViewers(undefined);
    const seen = (x) => {
      places.set(ada.name, [[x, 0, 0]]);
      network.settle();
      const shown = ada.world.plants();
      expect(shown).toEqual(shown.map(({ id }) => world.get(id)));
      expect(shown.length > 5 && shown.every(({ position }) => Math.abs(position[0] - x) < 130)).toBe(true);
      return [...planted.map((id) => ada.mirror.standing.has(id)), ada.world.snapshot().blockers.length];
    };
    expect([seen(0), seen(1000), seen(0)]).toEqual([
      [true, false, 0],
      [false, true, 1],
      [true, false, 0],
    ]);
  });

  test("and misses no change that was made while it was away", () => {
    const { network, world, ada, places } = game();
    const [{ id }] = ada.world.plants();
    places.set(ada.name, FAR);
    world.tick(0);
    world.harvest(id);
    places.set(ada.name, HERE);
    network.settle();
    expect(sorted(ada.world.plants())).toEqual(plantsAround(HERE).filter((plant) => plant.id !== id));
  });

  test("and no more once it has been moved, though it goes on asking", () => {
    const { network, world, ada, places } = game();
    const [{ id }] = ada.world.plants();
    places.set(ada.name, FAR);
    world.tick(0);
    ada.down.length = 0;
    world.harvest(id);
    world.block("hut", square(9));
    world.tick(0);
    expect([ada.down, network.faults()]).toEqual([[], []]);
  });

  test("which keeps up with a walk, so that a camera 10 m ahead never lacks a chunk", () => {
    const { network, ada, places } = game();
    for (let x = 0; x < 150; x += 3) {
      places.set(ada.name, [[x, 0, 0]]);
      ada.world.setViewers([[x + 10, 0, 0]]);
      network.settle();
      expect(plantsAround([[x + 10, 0, 0]]).filter(({ id }) => !ada.mirror.standing.has(id))).toEqual([]);
    }
  });

  test("by y on an upright map", () => {
    const { network, ada, places } = game("byPlaces", () => forest({}, { flat: "xy" }));
    ada.world.setViewers([[0, 900, 0]]);
    places.set(ada.name, [[0, 900, 0]]);
    network.settle();
    expect(ada.world.plants().length).toBeGreaterThan(20);
  });

  test.each([
    [() => undefined, 0],
    [() => [[NaN, 0, 0]], 2],
  ])("or of none, if the server has no place for it: %#", (locate, faults) => {
    const { network, ada } = game(locate);
    for (let tick = 0; tick < 20; tick++) network.tick(1);
    expect([ada.world.plants(), network.faults().length]).toEqual([[], faults]);
    expect(ada.events.slice(1)).toEqual([
      { type: "waiting", message: expect.stringContaining("does not know where") },
    ]);
  });
});

describe.each(["byPlaces", "trustPeers"])("before allow is asked, with %s", (locate) => {
  const refusalsOf = ({ network, ada }, ...requests) =>
    requests.map((request) => network.ask(ada, request).refusal);

  test("a request must lie in the peer's view", () => {
    const all = game(locate);
    const [{ id }] = plantsAround(FAR);
    const planted = all.world.plant({ layer: "tree", position: FAR[0] });
    const save = all.world.savePacked();
    expect(
      refusalsOf(
        all,
        { type: "harvest", id },
        { type: "setData", id, data: 1 },
        { type: "plant", layer: "tree", position: [7000, 0, 9] },
        { type: "block", id: "far", area: square(5, 7000, 0) },
        { type: "block", id: "map", area: square(20_000, -10_000, -10_000) },
        { type: "block", id: "long", area: { x: 60, z: 0, width: 190, length: 1 } },
        { type: "remove", id: planted },
      ),
    ).toEqual([...Array(6).fill("outOfView"), "gone"]);
    expect([all.asked, all.world.savePacked()]).toEqual([[], save]);
  });

  test("its thing must be there", () => {
    const all = game(locate, () => forest({ stages: [{ name: "stump", from: 0 }] }));
    const [{ id }] = all.ada.world.plants();
    const unused = plantsAround(HERE, () => forest({ perChunk: 9, capPerChunk: 9 })).find(
      (plant) => all.world.get(plant.id) === undefined,
    ).id;
    all.world.harvest(id);
    const requests = [id, unused, "nothing"].flatMap((each) => [
      { type: "harvest", id: each },
      { type: "damage", id: each, amount: 1 },
    ]);
    expect(
      refusalsOf(all, ...requests, { type: "remove", id: unused }, { type: "unblock", id: "hut" }),
    ).toEqual(Array(8).fill("gone"));
    expect(all.asked).toEqual([]);
    expect(refusalsOf(all, { type: "remove", id }, { type: "remove", id })).toEqual([undefined, "gone"]);
    expect(all.asked).toEqual(["remove"]);
  });

  test("a planting must pass canPlant, at a sane scale", () => {
    const all = game(locate);
    const plant = { type: "plant", layer: "tree", position: freeSpots(all.world, 1)[0] };
    const { id, position } = all.ada.world.nearest([0, 0, 0]);
    expect(all.network.ask(all.ada, { ...plant, position })).toMatchObject({
      refusal: "invalid",
      message: expect.stringContaining(id),
    });
    expect(refusalsOf(all, { ...plant, scale: 4.1 }, { ...plant, scale: 4 })).toEqual(["invalid", undefined]);
    expect(all.asked).toEqual(["plant"]);
  });
});

test("an id is not taken on trust where the server's ground has not come", () => {
  const made = () => createWorld({ viewDistance: 40, layers: [TREE] }, { ground: groundFrom(() => 0) });
  const network = new Network(made());
  network.world.setGroundReady(square(999, -500, -500), false);
  const ada = network.add(made(), HERE);
  const [{ id }] = plantsAround(HERE, made);
  expect(["harvest", "remove"].map((type) => network.ask(ada, { type, id }).refusal)).toEqual([
    "gone",
    "gone",
  ]);
  network.tick(5);
  expect(ada.events.at(-1).message).toContain("Check that its ground is ready");
});

test("a request is judged by where the peer is now, and not at the last tick", () => {
  const { network, ada, places } = game();
  const answers = [];
  ada.client.request({ type: "harvest", id: plantsAround(FAR)[0].id }, ({ isDone }) => answers.push(isDone));
  places.set(ada.name, FAR);
  network.deliver(ada);
  network.settle();
  expect(answers).toEqual([true]);
});

test("a trusted client can act where it has only just looked", () => {
  const { network, ada } = game("trustPeers");
  ada.world.setViewers(FAR);
  expect(network.ask(ada, { type: "harvest", id: plantsAround(FAR)[0].id }).isDone).toBe(true);
});

describe("a blocker", () => {
  const hut = { type: "block", id: "hut", area: square(9) };
  const lift = { type: "unblock", id: "hut" };

  test.each(["save", "savePacked"])(
    "is its peer's alone, after %s too, and no client learns whose",
    (save) => {
      const { network, world, ada, bo } = game();
      network.ask(ada, hut);
      world.restore(JSON.parse(JSON.stringify(world[save]())));
      expect([lift, hut].map((request) => network.ask(bo, request).refusal)).toEqual(["denied", "denied"]);
      expect(bo.world.snapshot().blockers).toEqual([{ id: "hut", area: [hut.area] }]);
      expect([hut, lift].map((request) => network.ask(ada, request).isDone)).toEqual([true, true]);
    },
  );

  test("that the game has set or taken over is no peer's", () => {
    const { network, world, ada } = game();
    world.on(() => world.block("pen", square(1)));
    world.setViewers(HERE);
    network.ask(ada, { ...hut, area: square(40, -20, -20) });
    world.block("hut", square(3));
    expect(["hut", "pen"].map((id) => network.ask(ada, { ...lift, id }).refusal)).toEqual([
      "denied",
      "denied",
    ]);
  });

  test("cannot be lifted from afar", () => {
    const { network, ada, places } = game();
    network.ask(ada, hut);
    places.set(ada.name, FAR);
    expect(network.ask(ada, lift).refusal).toBe("gone");
  });

  test("is no wider than a view, though its trusted peer follows the whole map", () => {
    const { network, ada } = game("trustPeers");
    ada.world.setViewers(undefined);
    expect([100, 1000].map((side) => network.ask(ada, { ...hut, area: square(side) }).refusal)).toEqual([
      undefined,
      "outOfView",
    ]);
  });
});

test("a peer's data is limited, over a new connection too, and what has gone is no longer counted", () => {
  const dense = () => forest({ perChunk: 20, capPerChunk: 20 });
  const { network, world, ada, bo } = game("byPlaces", dense);
  const ids = ada.world.plants().map(({ id }) => id);
  const write = (player, id) => network.ask(player, { type: "setData", id, data: "x".repeat(3998) }).isDone;
  const most = Math.floor(LIMITS.storedByPeer / 4200);
  expect(ids.findIndex((id) => !write(ada, id))).toBe(most);
  ada.client.leave();
  network.connect(ada);
  expect([write(ada, ids[most]), write(ada, ids[0]), write(bo, ids[most + 1])]).toEqual([false, true, true]);
  world.harvest(ids[0]);
  expect([write(ada, ids[most]), write(ada, ids[most + 2])]).toEqual([true, false]);
});

test("a peer's plants count as long as they stand", () => {
  const { network, world, ada } = game("byPlaces", () => forest({ perChunk: 0, spacing: 1 }));
  const plant = (at) => ({ type: "plant", layer: "tree", position: [at % 71, 0, Math.floor(at / 71)] });
  for (let at = 0; at < 2500; at++) ada.client.request(plant(at));
  expect(network.ask(ada, plant(2500))).toMatchObject({
    refusal: "denied",
    message: expect.stringContaining("Remove some"),
  });
  world.remove("tree:planted:7");
  expect([2500, 2501].map((at) => network.ask(ada, plant(at)).isDone)).toEqual([true, false]);
});

describe("what peers follow", () => {
  const dense = (rest) => forest({ perChunk: 976, capPerChunk: 976, spacing: 0.6 }, rest);
  const chunksOf = (network, { name }) => network.server.sessions.get(name).following.used / 1000;

  test("is limited for a trusted one, which keeps the nearest as it moves, and is freed when it leaves", () => {
    const wood = (rest) => forest({ perChunk: 176, capPerChunk: 176, spacing: 1.5 }, rest);
    const network = new Network(wood());
    network.world.setViewers([]);
    const ada = network.add(wood({ viewDistance: 600 }), HERE);
    for (const x of [0, 300]) {
      ada.world.setViewers([[x, 0, 0]]);
      network.settle();
      expect(ada.world.plants().length).toBe((LIMITS.plantsFollowed / 200) * 176);
      expect(ada.world.find({ x: x + 100, z: 0, radius: 50 }).length).toBeGreaterThan(1200);
    }
    expect(ada.events.slice(1)).toEqual([
      { type: "waiting", message: expect.stringContaining("farthest land") },
    ]);
    network.drop(ada);
    network.settle();
    expect([network.world.owner.state.chunks.count, network.faults()]).toEqual([12, []]);
  });

  test("by hand stops at the same limit", () => {
    const network = new Network(dense());
    const ada = network.add(dense(), []);
    network.settle();
    const follows = (source, count) =>
      Array.from({ length: count }, (_, at) => interestItem("follow", { source, key: gridKey(at, 0) })).join(
        "",
      );
    ada.up.push(...messagesOf(follows(0, 100)), ...messagesOf(follows(ZONE, 3073)));
    network.deliver(ada);
    expect(chunksOf(network, ada)).toBe(32);
    expect(network.faults().map(({ message }) => /allowance is 32000|limit is 3072/.test(message))).toEqual([
      true,
      true,
    ]);
  });

  test("all together stays within the world's limit, at the cost of the greedy alone, until they leave", () => {
    // The ground is away, so that chunks are followed and none has to be planned.
    const made = (rest) => {
      const world = dense(rest);
      world.setGroundReady(square(100_000, -50_000, -50_000), false);
      return world;
    };
    const network = new Network(made());
    network.world.setViewers([]);
    const greedy = Array.from({ length: 70 }, (_, at) =>
      network.add(dense({ viewDistance: 130 }), [[at * 500, 0, 900]]),
    );
    const honest = network.add(dense(), HERE);
    network.settle();
    expect(network.server.audiences.load.plants).toBeLessThanOrEqual(LIMITS.plantsLoaded);
    expect([greedy[0], honest].map((player) => chunksOf(network, player))).toEqual([25, 12]);
    expect(honest.events.length).toBe(1);
    for (const player of greedy.slice(1)) network.drop(player);
    network.settle();
    expect([chunksOf(network, greedy[0]), network.faults()]).toEqual([32, []]);
  });
});

test.each([
  [250_000, 9000],
  [250_001, 4000],
])("with %d chunks followed in all, however bare, a peer's allowance is %d", (chunks, allowance) => {
  const [rationing, audiences] = [
    new Rationing(),
    { load: { chunks, plants: 0 }, terms: { allowance: 9000 } },
  ];
  rationing.review(audiences, [{ used: 5000 }, { used: 10 }]);
  expect(rationing.allowance(audiences)).toBe(allowance);
});
