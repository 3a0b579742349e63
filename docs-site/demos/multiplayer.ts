import type { Answer, World, WorldClient, WorldRecipe } from "wildseed";
import { createWorld, joinWorld, shareWorld } from "wildseed";
import { PlanCanvas } from "./plan/plan-canvas.js";
import { counted } from "./shell/counted.js";
import { everyFrame, playFrames } from "./shell/frames.js";
import type { Panel } from "./shell/panel.js";

const HINT = "Each side is one player's own world. Click a tree to ask the server for it.";
const [SIDE, GAP] = [40, 4];
const STEP_SECONDS = 0.05;
const RECIPE: WorldRecipe = {
  seed: 7,
  flat: "xz",
  layers: [
    {
      name: "tree",
      chunks: [{ x: SIDE / 2, z: SIDE / 2, size: SIDE - 4 }],
      spacing: 4,
      perChunk: 40,
      capPerChunk: 40,
      respawn: 20,
      stages: [{ name: "stump", from: 0 }],
    },
  ],
};

interface Player {
  readonly name: string;
  readonly world: World;
  readonly client: WorldClient;
  bytes: number;
}

export function start(panel: Panel): void {
  const plan = new PlanCanvas(panel, `Two players' views of one wood. ${HINT}`);
  const lag = panel.slider("lag", "Lag", { least: 0, most: 2000, step: 50, usual: 300 }, " ms");
  const world = createWorld(RECIPE);
  const server = shareWorld(world, {
    locate: () => [[SIDE / 2, 0, SIDE / 2]],
    allow: (_, request) => request.type === "harvest",
  });

  // One queue keeps the messages in order when the lag drops.
  const inFlight: { due: number; deliver: () => void }[] = [];
  const post = (deliver: () => void): void =>
    void inFlight.push({ due: world.time() + lag.value / 1000, deliver });
  const players = ["Left", "Right"].map((name): Player => {
    const replica = createWorld(RECIPE);
    const player = {
      name,
      world: replica,
      bytes: 0,
      client: joinWorld(replica, (message) => post(() => server.receive(name, message))),
    };
    server.connect(name, (message) =>
      post(() => {
        player.bytes += message.length;
        player.client.receive(message);
      }),
    );
    return player;
  });
  const grown = ({ world: seen }: Player): ReturnType<World["plants"]> =>
    seen.plants().filter(({ stage }) => stage === undefined);
  const advance = (seconds: number): void => {
    world.tick(seconds);
    while (inFlight.length > 0 && inFlight[0].due <= world.time()) inFlight.shift()?.deliver();
    for (const player of players) player.world.tick(seconds);
  };
  const skip = (seconds: number): void => {
    for (let step = 0; step < seconds / STEP_SECONDS; step++) advance(STEP_SECONDS);
  };

  let answers: string[] = [];
  const ask = (player: Player, id: string): void =>
    player.client.request({ type: "harvest", id }, ({ isDone }: Answer) => {
      answers = [...answers.slice(-1), `${player.name} ${isDone ? "got the tree." : "was too late."}`];
      panel.say(answers.join(" "));
    });
  plan.onClick(panel, ([x, y]) => {
    const side = x < SIDE + GAP / 2 ? 0 : 1;
    const tree = players[side].world.nearest([x - side * (SIDE + GAP), 0, y], { within: 4 });
    if (tree === undefined) panel.say("No tree stands there.");
    else ask(players[side], tree.id);
  });
  skip(2 + (5 * lag.value) / 1000);
  playFrames(panel, advance);
  panel.button("Both take one tree", () => {
    for (const { id } of grown(players[0]).slice(0, 1)) for (const player of players) ask(player, id);
  });
  panel.button("Skip 1 s", () => skip(1));
  panel.say(HINT);

  everyFrame(panel, () => {
    plan.begin("#2f3a44", { x: 0, y: 0, width: 2 * SIDE + GAP, height: SIDE + 4 }, 2);
    players.forEach((player, side) => {
      const west = side * (SIDE + GAP);
      plan.fill({ x: west, y: 0, width: SIDE, height: SIDE }, "#cfe3a4");
      plan.label(player.name, [west + SIDE / 2, SIDE + 2.6], 2.6);
      for (const { position, stage } of player.world.plants())
        plan.fill(
          { x: west + position[0], y: position[2], radius: stage === undefined ? 1.6 : 0.6 },
          stage === undefined ? "#2f6b3a" : "#9a6a3a",
        );
    });
    panel.report(
      players.map(
        (player) =>
          `${player.name}: ${counted(grown(player).length, "tree")}, ${player.bytes} bytes received`,
      ),
    );
  });
}
