import type { Plant, Shape2D, WorldRecipe } from "wildseed";
import { createWorld, shareWorld } from "wildseed";
import { Player } from "./network/player.js";
import { PlanCanvas } from "./plan/plan-canvas.js";
import { counted } from "./shell/counted.js";
import type { Demo } from "./shell/demo.js";
import type { Panel } from "./shell/panel.js";

const HINT =
  "Each side is one player's own world. Click a tree to ask the server for it. Then try that offline.";
const [SIDE, GAP] = [40, 4];
const STEP_SECONDS = 0.05;
const WAITING_INK = "#e8590c";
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

function grownTrees({ world }: Player): Plant[] {
  return world.plants().filter(({ stage }) => stage === undefined);
}

export function start(panel: Panel): Demo {
  const plan = new PlanCanvas(panel, `Two players' views of one wood. ${HINT}`);
  const lag = panel.controls.slider("lag", "Lag", { least: 0, most: 2000, step: 50, usual: 300 }, " ms");
  const world = createWorld(RECIPE);
  const server = shareWorld(world, {
    locate: () => [[SIDE / 2, 0, SIDE / 2]],
    allow: (_, request) => request.type === "harvest",
  });
  const players = ["Left", "Right"].map(
    (name) => new Player(name, createWorld(RECIPE), server, () => lag.value / 1000),
  );
  const advance = (seconds: number): void => {
    world.tick(seconds);
    for (const player of players) player.tick(seconds);
  };
  const skip = (seconds: number): void => {
    for (let step = 0; step < seconds / STEP_SECONDS; step++) advance(STEP_SECONDS);
  };

  /** What has been said of each tree since someone began to wait for it. */
  const answers = new Map<string, string[]>();
  const ask = (player: Player, tree: Plant): void => {
    if (!players.some(({ awaited }) => awaited.has(tree.id))) answers.set(tree.id, []);
    player.harvest(tree, ({ isDone }) => {
      const told = answers.get(tree.id) ?? [];
      told.push(`${player.name} ${isDone ? "got the tree." : "was too late."}`);
      panel.say(told.join(" "));
    });
  };
  plan.onClick(([x, y]) => {
    const side = x < SIDE + GAP / 2 ? 0 : 1;
    const tree = players[side].world.nearest([x - side * (SIDE + GAP), 0, y], { within: 4 });
    if (tree === undefined) panel.say("No tree stands there.");
    else ask(players[side], tree);
  });
  skip(2 + (5 * lag.value) / 1000);

  const [left, right] = players;
  return {
    hint: HINT,
    legend: { tree: "#2f6b3a", stump: "#9a6a3a", "waiting for an answer": WAITING_INK },
    advance,
    draw() {
      plan.begin("#2f3a44", { x: 0, y: 0, width: 2 * SIDE + GAP, height: SIDE + 4 }, 2);
      players.forEach(({ name, world, awaited, isOnline }, side) => {
        const west = side * (SIDE + GAP);
        const disc = ({ position: [x, , y] }: Plant, radius: number): Shape2D => ({ x: west + x, y, radius });
        plan.fill({ x: west, y: 0, width: SIDE, height: SIDE }, isOnline ? "#cfe3a4" : "#b9bdb2");
        plan.label(
          isOnline ? name : `${name}, offline`,
          [west + SIDE / 2, SIDE + 2.6],
          14 * plan.pixelSize(),
        );
        for (const tree of world.plants())
          if (tree.stage === undefined) plan.fill(disc(tree, 1.6), "#2f6b3a");
          else plan.fill(disc(tree, 0.6), "#9a6a3a");
        for (const tree of awaited.values()) plan.outline(disc(tree, 2.2), WAITING_INK, 0.6);
      });
    },
    figures: () =>
      players.map(
        (player) =>
          `${player.name}: ${counted(grownTrees(player).length, "tree")}, ${player.awaited.size} waiting, ${player.bytes} bytes`,
      ),
    buttons: {
      "Both take one tree"() {
        const tree = grownTrees(left).find(({ id }) => !left.awaited.has(id));
        if (tree === undefined) panel.say("No tree is left. Wait for one to grow back.");
        else for (const player of players) ask(player, tree);
      },
      "Drop Right": () => right.drop(),
      "Rejoin Right": () => (right.isOnline ? panel.say("Right is online already.") : right.join()),
      "Skip 1 s": () => skip(1),
    },
  };
}
