import type { Answer, Vector3, WorldRecipe, WorldRequest } from "../../ts-src/index.js";
import { createWorld, joinWorld, shareWorld } from "../../ts-src/index.js";

/** A located client loses its connection between its requests and their answers, while a player holds a tree back. */
export function sharedGame(): string {
  const tree = {
    name: "tree",
    chunks: { size: 32 },
    perChunk: 3,
    capPerChunk: 3,
    spacing: 3,
    health: 3,
    respawn: 5,
  };
  const recipe: WorldRecipe = { flat: "xz", viewDistance: 20, playerDistance: 2, layers: [tree] };
  const [world, replica] = [createWorld(recipe), createWorld(recipe)];
  let place: Vector3 = [-3, 0, 4];
  const server = shareWorld(world, { locate: () => [place], allow: () => true });
  const news: string[] = [];
  let inbox: string[] = [];
  const connect = (): ReturnType<typeof joinWorld> => {
    inbox = [];
    server.connect(7, (message) => inbox.push(message));
    return joinWorld(replica, (message) => server.receive(7, message));
  };
  let client = connect();
  const play = (): void => {
    for (let frame = 0; frame < 10; frame++) {
      world.tick(1);
      for (const message of inbox.splice(0)) client.receive(message);
      replica.tick(1);
    }
    news.push(`${replica.plants().length}`);
  };
  const ask = (request: WorldRequest): void =>
    client.request(request, ({ refusal, health }: Answer) =>
      news.push(refusal ?? (health === 2 ? "hurt" : "done")),
    );
  replica.setViewers([place]);
  play();
  const [first, second] = replica.plants();
  world.setPlayers([first.position]);
  ask({ type: "harvest", id: first.id });
  ask({ type: "damage", id: second.id, amount: 1 });
  ask({ type: "block", id: "hut", area: { x: 0, z: 0, radius: 0.1 } });
  ask({ type: "block", id: "far", area: { x: 900, z: 0, radius: 1 } });
  client = connect();
  play();
  world.setPlayers([]);
  world.restore(world.savePacked());
  ask({ type: "unblock", id: "hut" });
  play();
  place = [900, 0, 0];
  client.on(({ message }) => news.push(message.slice(0, 36)));
  play();
  return news.join(" ");
}
