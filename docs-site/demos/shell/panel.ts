import { Address } from "./address.js";
import { Controls } from "./controls.js";
import type { Action, Demo } from "./demo.js";
import { prefersStillness } from "./demo.js";
import { element, setText } from "./element.js";
import { Settings } from "./settings.js";
import { Share } from "./share.js";

/** A slow frame counts as this many seconds, so that nothing jumps. */
const LONGEST_STEP = 0.1;

/**
 * Runs a demo. Builds and the reader's actions go through one queue, so an action never meets a half-built demo.
 * After a failed build the demo is stopped: it has no figures, clock or downloads until a control mends it.
 */
export class Panel {
  readonly stage = element("div", { class: "demo__stage" });
  readonly address: Address;
  readonly settings: Settings;
  readonly controls: Controls;

  private readonly status = element("p", { class: "demo__status" });
  private readonly alert = element("p", { role: "alert" });
  private readonly note = element("p", { class: "demo__note", "aria-live": "polite" });
  private readonly buttons = element("div", { class: "demo__buttons" });
  private readonly pauseButton = element("button", { type: "button" });
  private demo?: Demo;
  private share?: Share;
  private queue = Promise.resolve();
  private changes = 0;
  private state: "building" | "running" | "stopped" = "building";
  private isPlaying = !prefersStillness();

  constructor(
    private readonly host: HTMLElement,
    private readonly leaving: AbortSignal,
  ) {
    this.address = new Address(() => this.settings.query(), leaving);
    this.settings = new Settings(this.address.given, (message) => this.alert.append(`${message} `));
    this.settings.onChange(() => this.address.writeSoon());
    this.controls = new Controls(this.settings, () => this.rebuild());
    const messages = element("div", { class: "demo__messages" }, this.alert, this.note);
    delete host.dataset.ready;
    host.replaceChildren(this.stage, this.status, this.controls.box, this.buttons, messages);
  }

  /** Shows a demo once `start` has set it up, and runs it until the reader leaves. */
  async run(start: () => Promise<Demo>): Promise<void> {
    try {
      this.demo = await start();
    } catch (error) {
      this.stage.remove();
      this.controls.box.remove();
      return this.stop(error);
    }
    if (this.leaving.aborted) return;
    this.layOut(this.demo);
    await this.enqueue(() => this.build());
    this.animate(this.demo);
  }

  /** Does what the reader asked for, in place of the last answer or error. */
  act(action: Action): void {
    void this.enqueue(async () => {
      if (this.state !== "running") return;
      this.clearMessages();
      try {
        await action();
      } catch (error) {
        this.complain(error);
      }
    });
  }

  /** Builds the demo again. Of several quick changes, only the last is built. */
  rebuild(): void {
    const change = ++this.changes;
    void this.enqueue(() => {
      if (change !== this.changes || this.demo === undefined) return;
      this.clearMessages();
      return this.build();
    });
  }

  /** Answers the reader's last action. */
  say(text: string): void {
    setText(this.note, text);
  }

  pause(): void {
    this.isPlaying = false;
  }

  /** The reader may have left while an engine was loading. `free` is then called once the demo has been set up. */
  onLeave(free: () => void): void {
    if (this.leaving.aborted) setTimeout(free);
    else this.leaving.addEventListener("abort", free);
  }

  private layOut({ hint, legend = {}, buttons = {}, takeaway, ...demo }: Demo): void {
    const keys = Object.entries(legend).map(([name, ink]) =>
      element("span", { class: "demo__key", style: `--ink: ${ink}` }, name),
    );
    this.status.after(element("p", { class: "demo__hint" }, hint, ...keys));
    if ("advance" in demo) this.buttons.append(this.pauseButton);
    this.pauseButton.addEventListener("click", () => this.act(() => (this.isPlaying = !this.isPlaying)));
    for (const [label, action] of Object.entries(buttons)) {
      const button = element("button", { type: "button" }, label);
      button.addEventListener("click", () => this.act(action));
      this.buttons.append(button);
    }
    if (takeaway === undefined) return;
    this.share = new Share(this, takeaway);
    this.buttons.after(this.share.box);
  }

  private enqueue(work: () => void | Promise<void>): Promise<void> {
    return (this.queue = this.queue
      .then(async () => {
        if (this.leaving.aborted) return;
        await work();
        this.refresh();
      })
      .catch((error: unknown) => this.stop(error)));
  }

  private async build(): Promise<void> {
    const change = this.changes;
    const isStale = (): boolean => change !== this.changes || this.leaving.aborted;
    this.state = "building";
    this.refresh();
    await this.demo?.build?.(isStale);
    if (!isStale()) this.state = "running";
  }

  private animate(demo: Demo): void {
    let isVisible = true;
    const watcher = new IntersectionObserver(
      (entries) => (isVisible = entries.at(-1)?.isIntersecting === true),
    );
    watcher.observe(this.stage);
    let last: number | undefined;
    const frame = (now: number): void => {
      if (this.leaving.aborted) return watcher.disconnect();
      requestAnimationFrame(frame);
      const seconds = Math.min((now - (last ?? now)) / 1000, LONGEST_STEP);
      last = now;
      try {
        if (this.state === "running" && isVisible) {
          if (this.isPlaying) demo.advance?.(seconds);
          demo.draw(seconds);
          this.showFigures(demo.figures());
          if (demo.takeaway?.followsClock) this.share?.refresh(true);
        }
        this.host.dataset.ready = "true";
      } catch (error) {
        this.stop(error);
      }
    };
    requestAnimationFrame(frame);
  }

  /** Reads all text that describes the demo anew. It follows each build and action, so none can go stale. */
  private refresh(): void {
    const { state } = this;
    this.showFigures(
      state === "running" ? (this.demo?.figures() ?? []) : [state === "building" ? "Working…" : "Stopped"],
    );
    this.host.dataset.state = state;
    setText(this.pauseButton, this.isPlaying ? "Pause" : "Play");
    this.share?.refresh(state === "running");
  }

  private showFigures(figures: readonly string[]): void {
    if (this.status.textContent === figures.join(" · ")) return;
    this.status.replaceChildren(
      ...figures.flatMap((figure) => [" · ", element("span", {}, figure)]).slice(1),
    );
  }

  private clearMessages(): void {
    setText(this.alert, "");
    this.say("");
  }

  private stop(error: unknown): void {
    this.state = "stopped";
    this.complain(error);
    this.refresh();
  }

  private complain(error: unknown): void {
    // These are faults in the demo, and not in what the reader gave it.
    if (error instanceof ReferenceError || error instanceof TypeError) console.error(error);
    setText(this.alert, error instanceof Error ? error.message : String(error));
  }
}
