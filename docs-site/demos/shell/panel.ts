import { element, setText } from "./element.js";
import type { NumberRange, Setting } from "./settings.js";
import { Settings } from "./settings.js";

/** Browsers refuse to change the address much more often than this. */
const ADDRESS_MILLISECONDS = 320;

export const SEEDS: NumberRange = { least: 1, most: 99, usual: 7 };

/** What every demo has: a stage, a line of figures, a note to the reader, and controls. */
export class Panel {
  readonly stage = element("div", { class: "demo__stage" });
  readonly settings = new Settings((message) => this.alert.append(`${message} `));
  /** Whether the clock waits, as while the reader reads a command that gives its time. */
  isHeld = false;

  private readonly alert = element("p", { role: "alert" });
  private readonly status = element("p", { class: "demo__status" });
  private readonly note = element("p", { class: "demo__note", "aria-live": "polite" });
  private readonly controls = element("div", { class: "demo__controls" });
  private readonly buttons = element("div", { class: "demo__buttons" });
  private rebuild?: () => void;
  private pendingFrame = 0;
  private isAddressDue = false;

  constructor(
    readonly host: HTMLElement,
    readonly leaving: AbortSignal,
  ) {
    host.replaceChildren(this.stage, this.alert, this.status, this.controls, this.note, this.buttons);
    this.settings.onChange(() => this.updateAddress());
    this.onLeave(() => cancelAnimationFrame(this.pendingFrame));
  }

  slider(key: string, label: string, range: NumberRange, unit = ""): Setting<number> {
    const setting = this.settings.number(key, range);
    const { least: min, most: max, step = 1 } = range;
    const input = element("input", {
      type: "range",
      min,
      max,
      step,
      value: setting.value,
      "aria-label": label,
    });
    const shown = element("span", { "aria-hidden": "true" }, `${setting.value}${unit}`);
    input.addEventListener("input", () => {
      setting.value = input.valueAsNumber;
      this.changed();
    });
    this.settings.onChange(() => {
      input.valueAsNumber = setting.value;
      setText(shown, `${setting.value}${unit}`);
    });
    this.controls.append(element("label", {}, label, shown, input));
    return setting;
  }

  /** The first choice is the usual one. */
  menu<const Choice extends string>(key: string, label: string, choices: readonly Choice[]): Setting<Choice> {
    const setting = this.settings.choice(key, choices);
    const select = element(
      "select",
      { "aria-label": label },
      ...choices.map((each) => element("option", {}, each)),
    );
    select.value = setting.value;
    select.addEventListener("change", () => {
      setting.value = choices[select.selectedIndex];
      this.changed();
    });
    this.controls.append(element("label", {}, label, select));
    return setting;
  }

  editor(key: string, label: string, usual: string): Setting<string> {
    const setting = this.settings.text(key, usual, "a text", () => true);
    const area = element("textarea", { rows: 12, spellcheck: "false", wrap: "off" }, setting.value);
    area.addEventListener("input", () => {
      setting.value = area.value;
      this.changed();
    });
    this.controls.append(element("label", { class: "demo__editor" }, label, area));
    return setting;
  }

  /** Makes some controls that are shown only while `isShown` holds. */
  only<T>(isShown: () => boolean, make: () => T): T {
    const first = this.controls.children.length;
    const made = make();
    const controls = [...this.controls.children].slice(first) as HTMLElement[];
    const update = (): void => controls.forEach(({ style }) => (style.display = isShown() ? "" : "none"));
    this.settings.onChange(update);
    update();
    return made;
  }

  button(label: string, action: () => void): HTMLButtonElement {
    const button = element("button", { type: "button" }, label);
    button.addEventListener("click", () => this.attempt(action));
    this.buttons.append(button);
    return button;
  }

  /** Calls `rebuild` after a control has changed, at most once a frame. */
  onChange(rebuild: () => void): void {
    this.rebuild = rebuild;
  }

  /** The reader may have left while an engine was loading. `free` is then called as soon as the demo has started. */
  onLeave(free: () => void): void {
    if (this.leaving.aborted) setTimeout(free);
    else this.leaving.addEventListener("abort", free);
  }

  report(figures: readonly string[]): void {
    if (this.status.textContent === figures.join(" · ")) return;
    const parts = figures.flatMap((figure) => [" · ", element("span", {}, figure)]);
    this.status.replaceChildren(...parts.slice(1));
  }

  say(text: string): void {
    setText(this.note, text);
  }

  complain(error: unknown): void {
    // These are faults in the demo, and not in what the reader gave it.
    if (error instanceof ReferenceError || error instanceof TypeError) console.error(error);
    setText(this.alert, error instanceof Error ? error.message : String(error));
  }

  attempt(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.complain(error);
    }
  }

  private updateAddress(): void {
    if (this.isAddressDue) return;
    this.isAddressDue = true;
    setTimeout(() => {
      this.isAddressDue = false;
      if (!this.leaving.aborted) history.replaceState(history.state, "", this.settings.link());
    }, ADDRESS_MILLISECONDS);
  }

  private changed(): void {
    cancelAnimationFrame(this.pendingFrame);
    this.pendingFrame = requestAnimationFrame(() => {
      setText(this.alert, "");
      this.attempt(() => this.rebuild?.());
    });
  }
}
