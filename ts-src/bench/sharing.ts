import type { World, WorldClient } from "../index.js";
import { joinWorld, shareWorld } from "../index.js";
import { brief, percentile, report, time } from "./measure.js";
import { SharedForest } from "./workloads/shared-forest.js";

const CLIENTS = 100;

interface Player {
  readonly world: World;
  readonly client: WorldClient;
  readonly inbox: string[];
  bytes: number;
}

/** A server and its players in one process. */
class Game {
  readonly world: World;
  readonly players: Player[] = [];
  /** The milliseconds of each of the server's ticks. */
  readonly ticks: number[] = [];
  readonly thingCount: number;

  constructor(chunksAcross: number) {
    const forest = new SharedForest(chunksAcross);
    ({ world: this.world, thingCount: this.thingCount } = forest.played());
    const server = shareWorld(this.world, {
      allow: () => true,
      locate: (peer) => [forest.placeOf(Number(peer))],
    });
    for (let peer = 0; peer < CLIENTS; peer++) {
      const [world, inbox] = [forest.clientWorld(peer), [] as string[]];
      server.connect(peer, (message) => inbox.push(message));
      this.players.push({
        world,
        inbox,
        bytes: 0,
        client: joinWorld(world, (message) => server.receive(peer, message)),
      });
    }
  }

  frame(seconds: number): void {
    this.ticks.push(time(() => this.world.tick(seconds), 0, 1).milliseconds);
    for (const player of this.players) {
      for (const message of player.inbox.splice(0)) {
        player.bytes += message.length;
        player.client.receive(message);
      }
      player.world.tick(seconds);
    }
  }

  join(): void {
    do this.frame(1 / 60);
    while (this.players.some(({ world }) => world.progress() < 1));
    this.frame(0);
  }

  /** What each player is sent for a deed. */
  bytesOf(deed: () => void): number[] {
    for (const player of this.players) player.bytes = 0;
    deed();
    return this.players.map(({ bytes }) => bytes);
  }

  /** The median microseconds of a harvest on the server, of a thing that one player sees. */
  harvestTime(): number {
    const ids = this.players.flatMap(({ world }) =>
      world
        .plants()
        .slice(0, 20)
        .map(({ id }) => id),
    );
    const lone = ids.filter(
      (id) => this.players.filter(({ world }) => world.get(id) !== undefined).length <= 3,
    );
    return (
      1000 *
      percentile(
        lone.map((id) => time(() => this.world.harvest(id), 0, 1).milliseconds),
        0.5,
      )
    );
  }
}

export function benchSharing(): void {
  const game = new Game(200);
  const save = game.world.snapshot();
  console.log(
    `Sharing: ${CLIENTS} clients in a world of ${brief(game.thingCount)} things and ${brief(save.changes.length)} changes, on V8`,
  );
  const join = Math.max(...game.bytesOf(() => game.join()));
  const saveBytes = JSON.stringify(save).length;
  report(
    "the JSON save, over the largest join",
    saveBytes / join,
    "×",
    `${brief(saveBytes)} against ${brief(join)} B`,
    { least: 50 },
  );
  const joinTicks = game.ticks.splice(0);
  report(
    "the server's worst tick while all join at once",
    Math.max(...joinTicks),
    " ms",
    `of ${joinTicks.length}; median ${brief(percentile(joinTicks, 0.5))}`,
  );

  let [near, far] = [0, 0];
  for (const { world, client } of game.players) {
    const { id } = world.plants()[0];
    const sees = game.players.map((player) => player.world.get(id) !== undefined);
    game
      .bytesOf(() => {
        void client.request({ type: "harvest", id });
        game.frame(0);
      })
      .forEach((bytes, peer) => {
        if (sees[peer]) near = Math.max(near, bytes);
        else far = Math.max(far, bytes);
      });
  }
  report("a harvest, for a client in range, with its answer", near, " B", "the most of 100 harvests", {
    most: 64,
  });
  report("a harvest, for any other client", far, " B", "", { most: 0 });
  game.ticks.length = 0;
  const idle = game.bytesOf(() => {
    for (let frame = 0; frame < 3600; frame++) game.frame(1 / 60);
  });
  report("an idle client, in a second", Math.max(...idle) / 60, " B", "", { most: 50 });
  report(
    "the server's median tick",
    percentile(game.ticks, 0.5),
    " ms",
    `worst ${brief(Math.max(...game.ticks))}`,
  );

  const small = new Game(63);
  small.join();
  const [little, large] = [small.harvestTime(), game.harvestTime()];
  report(
    "a harvest on the server, over one in a tenth of the world",
    large / little,
    "×",
    `${brief(large)} against ${brief(little)} µs`,
    { most: 1.5 },
  );
}
