// A server whose ticks have a budget keeps to it in reading its peers' messages too.
import { expect, test } from "vitest";
import { createWorld } from "../../ts-src/index.js";
import { interestItem } from "../../ts-src/sharing/client-messages.js";
import { messagesOf, Network } from "../support/network.js";
import { sorted } from "../support/worlds.js";

const TREE = {
  name: "tree",
  chunks: { size: 16 },
  perChunk: 2,
  capPerChunk: 2,
  chunksPerWave: 60_000,
  spacing: 3,
  health: 1000,
};
const forest = () => createWorld({ flat: "xz", viewDistance: 60, layers: [TREE] });
const BUDGET = 400;

class BudgetedNetwork extends Network {
  constructor(allow = () => true) {
    super(forest(), { allow });
    this.world.tick(0, BUDGET);
  }

  followed() {
    return this.server.audiences.load.chunks;
  }

  /** Returns how many more chunks are followed after it. */
  frame() {
    const before = this.followed();
    for (const player of this.players) this.deliver(player);
    this.world.tick(0, BUDGET);
    for (const player of this.players) player.world.tick(0);
    return this.followed() - before;
  }

  join(count) {
    return Array.from({ length: count }, () => this.add(forest(), [[400 * this.players.length, 0, 0]]));
  }

  playUntil(isDone) {
    const gains = [];
    while (!isDone() && gains.length < 5000) gains.push(this.frame());
    expect(isDone()).toBe(true);
    return gains;
  }
}

const hasLoaded = ({ world }) => world.progress() === 1 && world.plants().length > 0;

test("many who join at once are read over many ticks, and each ends with the server's world", () => {
  const network = new BudgetedNetwork();
  const players = network.join(8);
  const gains = network.playUntil(() => players.every(hasLoaded));
  // `receive` has one budget and the tick half of one, and following a chunk costs 10.
  expect(Math.max(...gains)).toBeLessThanOrEqual((1.5 * BUDGET) / 10 + 1);
  expect(network.followed()).toBeGreaterThan(400);
  for (const { world } of players)
    expect(sorted(world.plants())).toEqual(sorted(world.plants().map(({ id }) => network.world.get(id))));
  expect(network.faults()).toEqual([]);
});

test("a request does not wait for other peers' joins", () => {
  const network = new BudgetedNetwork();
  const [ada] = network.join(1);
  network.playUntil(() => hasLoaded(ada));
  const before = network.followed();
  network.join(12);
  network.playUntil(() => network.followed() > before);
  let answer;
  ada.client.request({ type: "harvest", id: ada.world.plants()[0].id }, (given) => (answer = given));
  expect(network.playUntil(() => answer !== undefined).length).toBeLessThan(12);
  expect([answer.isDone, network.followed() < before + 300]).toEqual([true, true]);
});

test("a flood of requests is done in order, a few to a tick", () => {
  const amounts = [];
  const network = new BudgetedNetwork((_, { amount }) => amounts.push(amount) > 0);
  const [ada] = network.join(1);
  network.playUntil(() => hasLoaded(ada));
  const { id } = ada.world.plants()[0];
  const sent = Array.from({ length: 60 }, (_, at) => (at + 1) / 100);
  for (const amount of sent) ada.client.request({ type: "damage", id, amount }, () => undefined);
  let most = 0;
  network.playUntil(() => {
    most = Math.max(most, amounts.length - (network.done ?? 0));
    network.done = amounts.length;
    return amounts.length === sent.length;
  });
  expect(amounts).toEqual(sent);
  expect(most).toBeLessThanOrEqual((1.5 * BUDGET) / 30 + 1);
});

test("a peer whose messages come faster than they are read is dropped, and so takes no more memory", () => {
  const network = new BudgetedNetwork();
  network.server.connect("eve", () => undefined);
  for (let tick = 0; tick < 5; tick++) {
    for (let message = 0; message < 40; message++) network.server.receive("eve", "x".repeat(1200));
    network.world.tick(0, 1);
  }
  expect(network.events.at(-1).type).toBe("dropped");
  expect(network.events.some(({ message }) => /more than 64/.test(message))).toBe(true);
});

test("a peer that never stops asking holds up no join", () => {
  const network = new BudgetedNetwork();
  const [eve] = network.join(1);
  network.playUntil(() => hasLoaded(eve));
  const [bo] = network.join(1);
  const session = network.server.sessions.get(eve.name);
  const [flood] = messagesOf(interestItem("drop", { source: 0, key: 0 }).repeat(250));
  network.playUntil(() => {
    while (session.inbox.length < 2) network.server.receive(eve.name, flood);
    return hasLoaded(bo);
  });
  expect(network.faults()).toEqual([]);
});

test("a message that breaks its peer's terms is one fault, however much more it asks for", () => {
  const network = new BudgetedNetwork();
  const [eve] = network.join(1);
  network.playUntil(() => hasLoaded(eve));
  const { following } = network.server.sessions.get(eve.name);
  following.used = following.terms.allowance;
  const far = [100, 101, 102].map((key) => interestItem("follow", { source: 0, key }));
  network.server.receive(eve.name, messagesOf(far.join(""))[0]);
  network.world.tick(0);
  expect(network.faults()).toHaveLength(1);
});
