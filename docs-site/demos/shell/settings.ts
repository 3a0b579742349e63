/** A value that the reader can change, and that a shared link carries. */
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

/** A demo's settings, which start from the query of the page's address. */
export class Settings {
  private readonly given = new URLSearchParams(location.search);
  private readonly all = new Map<string, Setting<number | string>>();

  constructor(private readonly complain: (message: string) => void) {}

  number(key: string, { least, most, step = 1, usual }: NumberRange): Setting<number> {
    return this.add(key, usual, `a number from ${least} to ${most}, in steps of ${step}`, (text) => {
      const value = text.trim() === "" ? NaN : Number(text);
      const steps = (value - least) / step;
      return value >= least && value <= most && Math.abs(steps - Math.round(steps)) < 1e-6
        ? value
        : undefined;
    });
  }

  choice<Choice extends string>(key: string, choices: readonly Choice[]): Setting<Choice> {
    return this.add(key, choices[0], choices.join(" or "), (text) => choices.find((each) => each === text));
  }

  /** The address of this page with the present settings. */
  link(): string {
    const query = new URLSearchParams([...this.all].map(([key, { value }]) => [key, String(value)]));
    return `${location.origin}${location.pathname}?${query.toString()}`;
  }

  private add<Value extends number | string>(
    key: string,
    usual: Value,
    expected: string,
    parse: (text: string) => Value | undefined,
  ): Setting<Value> {
    const text = this.given.get(key);
    const value = text === null ? usual : parse(text);
    if (value === undefined) {
      const quote = text?.slice(0, LONGEST_QUOTE);
      this.complain(`The link's ${key} is "${quote}". It must be ${expected}, so ${usual} is used.`);
    }
    const setting = { value: value ?? usual };
    this.all.set(key, setting);
    return setting;
  }
}
