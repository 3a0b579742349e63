/** A value that the reader can change, and that the page's address carries. */
export interface Setting<Value> {
  value: Value;
}

export interface NumberRange {
  readonly least: number;
  readonly most: number;
  /** Default 1. */
  readonly step?: number;
  readonly usual: number;
}

const LONGEST_QUOTE = 40;

/** Returns a function that puts these settings back to their present values. */
export function remember(settings: readonly Setting<unknown>[]): () => void {
  const values = settings.map(({ value }) => value);
  return () => settings.forEach((setting, at) => (setting.value = values[at]));
}

/** A demo's settings. Keys that the demo does not know are ignored, since sites add their own to a link. */
export class Settings {
  private readonly all = new Map<string, { setting: Setting<number | string>; usual: number | string }>();
  private readonly listeners: (() => void)[] = [];

  constructor(
    private readonly given: URLSearchParams,
    private readonly complain: (message: string) => void,
  ) {}

  number(key: string, { least, most, step = 1, usual }: NumberRange): Setting<number> {
    return this.add(key, usual, `a number from ${least} to ${most}, in steps of ${step}`, (text) => {
      const value = text.trim() === "" ? NaN : Number(text);
      const onStep = Number((least + Math.round((value - least) / step) * step).toFixed(6));
      return value >= least && value <= most && value === onStep ? value : undefined;
    });
  }

  choice<Choice extends string>(key: string, choices: readonly Choice[]): Setting<Choice> {
    return this.add(key, choices[0], choices.join(" or "), (text) => choices.find((each) => each === text));
  }

  text(key: string, usual: string, expected: string, isValid: (text: string) => boolean): Setting<string> {
    return this.add(key, usual, expected, (text) => (isValid(text) ? text : undefined));
  }

  onChange(listener: () => void): void {
    this.listeners.push(listener);
  }

  /** The settings that have been changed, as the query of a link. */
  query(): string {
    const changed = [...this.all].filter(([, { setting, usual }]) => setting.value !== usual);
    return new URLSearchParams(changed.map(([key, { setting }]) => [key, String(setting.value)])).toString();
  }

  private add<Value extends number | string>(
    key: string,
    usual: Value,
    expected: string,
    parse: (text: string) => Value | undefined,
  ): Setting<Value> {
    const text = this.given.get(key);
    const parsed = text === null ? usual : parse(text);
    if (parsed === undefined) {
      const fallback = typeof usual === "number" ? usual : "the usual one";
      this.complain(
        `The link's ${key} is "${text?.slice(0, LONGEST_QUOTE)}". It must be ${expected}, so ${fallback} is used.`,
      );
    }
    const { listeners } = this;
    let value = parsed ?? usual;
    const setting = {
      get value(): Value {
        return value;
      },
      set value(next: Value) {
        if (next === value) return;
        value = next;
        for (const listener of listeners) listener();
      },
    };
    this.all.set(key, { setting, usual });
    return setting;
  }
}
