import { element, setText } from "./element.js";
import type { NumberRange, Setting, Settings } from "./settings.js";

export const SEEDS: NumberRange = { least: 1, most: 99, usual: 7 };

/** A demo's sliders, menus and editors. Each shows its setting, whoever has changed it. */
export class Controls {
  readonly box = element("div", { class: "demo__controls" });

  constructor(
    private readonly settings: Settings,
    private readonly onInput: () => void,
  ) {}

  slider(key: string, label: string, range: NumberRange, unit = ""): Setting<number> {
    const setting = this.settings.number(key, range);
    const { least: min, most: max, step = 1 } = range;
    const input = element("input", { type: "range", min, max, step, "aria-label": label });
    const shown = element("span", { "aria-hidden": "true" });
    this.watch(() => setText(shown, `${setting.value}${unit}`));
    this.box.append(element("label", {}, label, shown, input));
    return this.bind(input, setting, () => input.valueAsNumber);
  }

  /** The first choice is the usual one. */
  menu<const Choice extends string>(key: string, label: string, choices: readonly Choice[]): Setting<Choice> {
    const options = choices.map((choice) => element("option", {}, choice));
    const select = element("select", { "aria-label": label }, ...options);
    this.box.append(element("label", {}, label, select));
    return this.bind(select, this.settings.choice(key, choices), () => choices[select.selectedIndex]);
  }

  editor(key: string, label: string, usual: string): Setting<string> {
    const setting = this.settings.text(key, usual, "a text", () => true);
    const area = element("textarea", { rows: 12, spellcheck: "false", wrap: "off" });
    this.box.append(element("label", { class: "demo__editor" }, label, area));
    return this.bind(area, setting, () => area.value);
  }

  /** Makes some controls that are shown only while `isShown` holds. */
  only<Made>(isShown: () => boolean, make: () => Made): Made {
    const first = this.box.children.length;
    const made = make();
    const controls = [...this.box.children].slice(first) as HTMLElement[];
    this.watch(() => controls.forEach(({ style }) => (style.display = isShown() ? "" : "none")));
    return made;
  }

  private watch(update: () => void): void {
    this.settings.onChange(update);
    update();
  }

  private bind<Value extends number | string>(
    control: HTMLElement & { value: string },
    setting: Setting<Value>,
    read: () => Value,
  ): Setting<Value> {
    this.watch(() => {
      if (read() !== setting.value) control.value = String(setting.value);
    });
    control.addEventListener("input", () => {
      setting.value = read();
      this.onInput();
    });
    return setting;
  }
}
