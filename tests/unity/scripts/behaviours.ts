// A user's behaviours. Each adds its news to the name of the GameObject that its entry lists as "log".
import type { Entry } from "../../../ts-src/unity/index.js";
import { attach, whenReady } from "../../../ts-src/unity/index.js";

const wildseed = attach();
const area = { x: 0, z: 0, width: 100, length: 100 };
const RESPAWN = 500;

class Logging {
  constructor(readonly entry: Entry) {}

  say(news: unknown): void {
    (this.entry.objects.log as { name: string }).name += ` ${news}`;
  }
}

class Clock extends Logging {
  async start({ numbers, texts, gameObject }: Entry) {
    this.say(`${texts.title}:${numbers.pause}:${(gameObject as { name: string }).name}`);
    this.say(`frame:${(await wildseed.nextFrame()).toFixed(2)}`);
    for (;;) {
      await wildseed.wait(numbers.pause);
      this.say("beat");
    }
  }

  message(text: string) {
    this.say(text);
  }

  stop() {
    this.say("stop");
    void wildseed.wait(0, () => this.say("never"));
  }
}

class Updating extends Logging {
  update(seconds: number) {
    this.say(seconds.toFixed(2));
  }
}

class Faulty extends Logging {
  async start() {
    await wildseed.nextFrame();
    throw new Error("late start");
  }

  message(text: string) {
    if (text === "now") throw new Error("at once");
    const world = wildseed.worldOf(this.entry.objects.world);
    world.on(async () => Promise.reject(new Error("in a listener")));
    world.harvest(world.plants()[0].id);
  }
}

class Miner extends Logging {
  score = this.entry.keep({ harvests: 0 });
  mine;

  async start({ objects }: Entry) {
    // What is made after an await belongs to the behaviour too.
    await wildseed.wait(0.2);
    const layers = [{ name: "ore", count: 6, health: 2, respawn: RESPAWN }];
    this.mine = wildseed.spawn({ seed: 7, area, layers }, { prefabs: objects });
    wildseed
      .worldOf(objects.world)
      .onUpdated(({ plant, instance }) =>
        this.say(`${plant.health}:${(instance as { name: string }).name.slice(0, 3)}`),
      );
    this.say(`kept:${this.score.harvests}`);
  }

  message() {
    this.score.harvests += Number(this.mine.harvest(this.mine.plants()[0].id));
  }

  stop() {
    this.say(`left:${this.mine?.plants().length}`);
  }
}

class Walker extends Logging {
  legs = wildseed.wander(this.entry.objects.boar, { ground: "plane", speed: 10, leash: 1000, wait: 1000 });

  async message(text: string) {
    const { legs } = this;
    const goal = this.entry.objects.goal as { transform: { position: { x: number; y: number; z: number } } };
    if (text === "go") this.say(await legs.goTo(goal.transform.position));
    if (text === "flee")
      void legs.flee({ x: 0, y: 0, z: 0 }, { distance: 9 }, (end) => this.say(`fled:${end}`));
    if (text === "follow") this.say(await legs.follow(goal, { seconds: 0.5 }));
    if (text === "redirect") legs.redirect(goal);
    if (text === "pause") legs.pause();
    if (text === "status")
      this.say(`${legs.status().state}:${legs.status().cause}:${legs.status().target[0]}`);
    if (text === "home") legs.setHome({ x: 1, y: 2, z: 0 });
    if (text === "tie") legs.setHome(goal);
  }
}

class Builder extends Logging {
  async message(text: string) {
    const fort = wildseed.dungeon(
      { seed: 7, count: 3, separation: "solver" },
      { prefabs: this.entry.objects },
    );
    const built = whenReady(fort);
    if (text === "again" || text === "cancel") fort.generate();
    if (text === "again") fort.generate();
    if (text === "cancel" || text === "early") fort.cancel();
    if (text === "destroy") fort.destroy();
    try {
      this.say((await built).rooms.length + (await whenReady(fort)).rooms.length);
    } catch (error) {
      this.say((error as Error).message.includes("stopped"));
    }
  }
}

class Finder extends Logging {
  message() {
    const world = wildseed.worldOf(this.entry.objects.world);
    const hero = this.entry.objects.hero as { transform: { position: { x: number; y: number; z: number } } };
    const { x, y, z } = hero.transform.position;
    const points = [
      hero,
      hero.transform.position,
      { x, y, z },
      wildseed.absolutePositionOf(hero),
      [x, y, z] as const,
    ];
    this.say(points.map((point) => Number(world.nearest(point)?.id === world.nearest(hero)?.id)).join(""));
  }
}

class Asker extends Logging {
  async start({ objects }: Entry) {
    const recipe = wildseed.defineWorld({
      flat: "xz",
      layers: [{ name: "tree", chunks: [{ x: 0, z: 0, size: 30 }] }],
    });
    const [world, replica] = [0, 1].map(() => wildseed.plant(recipe, { prefabs: objects }));
    const server = wildseed.shareWorld(world, { allow: () => true, locate: () => [{ x: 0, y: 0, z: 0 }] });
    const client = wildseed.joinWorld(replica, (message) => server.receive(1, message));
    server.connect(1, (message) => client.receive(message));
    await whenReady(world);
    for (const { id } of world.plants()) this.say((await client.request({ type: "harvest", id })).isDone);
  }
}

class Host extends Logging {
  start({ objects }: Entry) {
    const recipe = wildseed.defineWorld({ flat: "xz", layers: [{ name: "tree", chunks: { size: 30 } }] });
    const client = wildseed.joinWorld(wildseed.createWorld(recipe), () => undefined);
    client.request({ type: "harvest", id: "tree:planted:1" }, ({ refusal }) => this.say(refusal));
    this.stop = () => client.leave();
    this.message = () => client.leave();
    wildseed.shareWorld(wildseed.worldOf(objects.world), { locate: "trustPeers" });
    this.say("shared");
  }
}

for (const [name, type] of Object.entries({
  Clock,
  Updating,
  Faulty,
  Miner,
  Walker,
  Builder,
  Finder,
  Asker,
  Host,
}))
  wildseed.registerBehaviour(name, type);

wildseed.registerHandler("lateHandler", async ({ type }) => {
  await wildseed.nextFrame();
  throw new Error(`after ${type}`);
});
