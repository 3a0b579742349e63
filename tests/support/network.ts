// A server and its clients in one process, on a transport whose messages wait until they are delivered.
import { expect } from "vitest";
import { joinWorld, shareWorld } from "../../ts-src/index.js";
import { Line } from "../../ts-src/sharing/line.js";
import { Mirror } from "./worlds.js";

export class Network {
  players = [];
  events = [];

  constructor(world, options = { allow: () => true }) {
    Object.assign(this, { world, maxBytes: options.maxMessageBytes ?? 1200 });
    this.server = shareWorld(world, { locate: "trustPeers", ...options });
    this.server.on((event) => this.events.push(event));
  }

  add(world, viewers) {
    const player = {
      name: `player ${this.players.length}`,
      world,
      mirror: new Mirror(world),
      bytes: 0,
      events: [],
    };
    world.setViewers(viewers);
    this.players.push(player);
    this.connect(player);
    return player;
  }

  /** What was on its way is lost, unless the connection `lasts`. */
  connect(player, lasts = false) {
    const queueTo = (queue) => (message) => {
      expect(Buffer.byteLength(message)).toBeLessThanOrEqual(this.maxBytes);
      queue.push(message);
    };
    if (!lasts || !player.isConnected) {
      Object.assign(player, { up: [], down: [], isConnected: true });
      this.server.connect(player.name, queueTo(player.down));
    }
    player.client = joinWorld(player.world, queueTo(player.up));
    player.client.on((event) => player.events.push(event));
  }

  drop(player) {
    this.server.disconnect(player.name);
    player.isConnected = false;
  }

  deliver(player, up = Infinity, down = Infinity) {
    if (!player.isConnected) return;
    for (const message of player.up.splice(0, up)) this.server.receive(player.name, message);
    for (const message of player.down.splice(0, down)) {
      player.bytes += message.length;
      player.client.receive(message);
    }
  }

  tick(seconds = 0) {
    this.world.tick(seconds);
    for (const player of this.players) {
      this.deliver(player);
      player.world.tick(seconds);
    }
  }

  /** Ticks, with the clock stopped, until nothing more is said. */
  settle() {
    for (let quiet = 0, ticks = 0; quiet < 3; ticks++) {
      expect(ticks).toBeLessThan(5000);
      this.world.tick(0);
      const isBusy = (player) => player.isConnected && player.up.length + player.down.length > 0;
      quiet = this.players.some(isBusy) ? 0 : quiet + 1;
      for (const player of this.players) {
        this.deliver(player);
        player.world.tick(0);
      }
    }
  }

  ask(player, request) {
    let answer;
    player.client.request(request, (given) => (answer = given));
    this.settle();
    return answer;
  }

  faults() {
    return [...this.events, ...this.players.flatMap(({ events }) => events)].filter(
      ({ type }) => type === "fault",
    );
  }
}

/** Spots near the origin where a tree may be planted, 6 m or more from each other. */
export function freeSpots(world, count) {
  const grid = Array.from({ length: 100 }, (_, at) => [6 * (at % 10) - 27, 0, 6 * Math.floor(at / 10) - 27]);
  return grid.filter((position) => world.canPlant({ layer: "tree", position }).isAllowed).slice(0, count);
}

/** The messages that a well-made end would send for some items. */
export function messagesOf(...items) {
  const messages = [];
  for (const item of items) {
    const line = new Line((message) => messages.push(message), 1200, Infinity);
    line.add(item);
    for (let flush = 0; flush < 4; flush++) line.flush();
  }
  return messages;
}
