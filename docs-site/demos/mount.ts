import { Panel } from "./shell/panel.js";

interface Demo {
  start(panel: Panel): void | Promise<void>;
}

const DEMOS: Readonly<Record<string, () => Promise<Demo>>> = {
  landing: () => import("./landing.js"),
  spawner: () => import("./spawner.js"),
  planting: () => import("./planting.js"),
  rooms: () => import("./rooms.js"),
  wander: () => import("./wander.js"),
  "wander-2d": () => import("./wander-2d.js"),
  landscape: () => import("./landscape.js"),
  surfaces: () => import("./surfaces.js"),
  multiplayer: () => import("./multiplayer.js"),
  graph: () => import("./graph.js"),
  castle: () => import("./graph.js").then(({ start }) => ({ start: (panel) => start(panel, "the side") })),
  herd: () => import("./herd.js"),
};

/** Runs a demo in `host` until the reader leaves the page. */
export async function mount(name: string, host: HTMLElement, leaving: AbortSignal): Promise<void> {
  if (leaving.aborted) return;
  const panel = new Panel(host, leaving);
  try {
    const demo = await DEMOS[name]().catch(() => {
      throw new Error("The demo could not be fetched. Check your connection, and reload the page.");
    });
    await demo.start(panel);
    panel.settings.reportUnknownKeys();
    host.dataset.ready = "true";
  } catch (error) {
    panel.stage.remove();
    panel.complain(error);
  }
}
