// The Node side of a shared world, for the rig. Each line of input is a frame, and each line of output its answer.
import { createInterface } from "node:readline";
import { createWorld, joinWorld, shareWorld } from "../../../ts-src/index.js";
import { groundFrom } from "../../support/grounds.js";

interface Frame {
  readonly messages: string[];
  readonly harvest?: string;
}

const [role, recipe] = process.argv.slice(2);
// A quarter of a metre above the rig's floor, so that the server has to send its placements.
const world = createWorld(JSON.parse(recipe), { ground: groundFrom((x) => (x < 0 ? 0 : 0.25)) });
world.setViewers([[0, 0, 0]]);
const sent: string[] = [];
const news: string[] = [];
const send = (message: string) => void sent.push(message);
const server =
  role === "server"
    ? shareWorld(world, { locate: () => [[0, 0, 0]], allow: (_, { type }) => type !== "remove" })
    : undefined;
const client = server === undefined ? joinWorld(world, send) : undefined;
server?.connect("unity", send);
(server ?? client)?.on(({ message }) => news.push(message));

for await (const line of createInterface({ input: process.stdin })) {
  const { messages, harvest } = JSON.parse(line) as Frame;
  for (const message of messages) {
    server?.receive("unity", message);
    client?.receive(message);
  }
  if (harvest && server) world.harvest(harvest);
  else if (harvest)
    client?.request({ type: "harvest", id: harvest }, ({ isDone }) => news.push(`Done: ${isDone}`));
  world.tick(0.1);
  const plants = world
    .plants()
    .map(({ id, position, health }) => `${id} ${position[1].toFixed(2)} ${health}`);
  console.log(JSON.stringify({ messages: sent.splice(0), news, plants, time: world.time() }));
}
