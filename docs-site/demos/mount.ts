import type { Demo } from "./shell/demo.js";
import { Panel } from "./shell/panel.js";

interface DemoModule {
  start(this: void, panel: Panel): Demo | Promise<Demo>;
}

const DEMOS: Readonly<Record<string, () => Promise<DemoModule>>> = {
  landing: () => import("./landing.js"),
  spawner: () => import("./spawner.js"),
  planting: () => import("./planting.js"),
  updates: () => import("./updates.js"),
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

/** Runs a demo in `host` until the reader leaves the page. Returns a function to call after each navigation within the page. */
export function mount(name: string, host: HTMLElement, leaving: AbortSignal): () => void {
  const open = (): { panel: Panel; closing: AbortController } => {
    const closing = new AbortController();
    const panel = new Panel(host, closing.signal);
    void panel.run(async () => {
      const { start } = await DEMOS[name]().catch(() => {
        throw new Error("The demo could not be fetched. Check your connection, and reload the page.");
      });
      return start(panel);
    });
    return { panel, closing };
  };
  let shown = open();
  leaving.addEventListener("abort", () => shown.closing.abort());
  return () => {
    if (leaving.aborted || shown.panel.address.keepUp()) return;
    shown.closing.abort();
    shown = open();
  };
}
