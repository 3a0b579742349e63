import { dirname, isAbsolute, join } from "node:path";
import { parseArgs } from "node:util";
import { badValue, InputError } from "../core/input-error.js";
import { closestName } from "../core/text.js";
import { oneOf } from "../core/values.js";
import { decodeWholeText } from "../files/decode-text.js";
import { LONGEST_RECIPE, parseEditedJson, parseWrittenJson } from "../files/json-text.js";
import { LARGEST_WRITTEN, namingFile, readBytes } from "../files/read-file.js";
import { readMask } from "../headless/read-mask.js";
import type { MaskLoader } from "../scatter/weights/read-landscape.js";
import type { Terminal } from "./terminal.js";

/** An option of a command. One with no `value` is a switch. */
export interface Flag {
  readonly value?: string;
  readonly help: string;
}

export interface Command {
  readonly usage: string;
  readonly summary: string;
  readonly flags: Readonly<Record<string, Flag>>;
  /** The files that it writes into `--out`. */
  readonly outputs: readonly string[];
  run(call: Call, terminal: Required<Terminal>): Promise<void>;
}

export const OUT_FLAG: Readonly<Record<string, Flag>> = {
  out: { value: "DIR", help: "where the results go" },
};

export const SECONDS_FLAG: Readonly<Record<string, Flag>> = {
  seconds: { value: "N", help: "how much game time passes" },
};

/** A command's arguments. */
export class Call {
  readonly recipePath: string;
  private readonly values = new Map<string, string>();

  constructor(
    private readonly command: Command,
    args: readonly string[],
    readonly warn: (message: string) => void,
  ) {
    const options = Object.fromEntries(
      Object.entries(command.flags).map(([name, flag]) => [
        name,
        { type: flag.value === undefined ? "boolean" : "string" } as const,
      ]),
    );
    // Not strict, so that a value such as -3,4 passes and each fault gets a message of our own.
    const { tokens, positionals } = parseArgs({ args: [...args], options, strict: false, tokens: true });
    for (const token of tokens)
      if (token.kind === "option") this.take(token.name, token.rawName, token.value);
    if (positionals.length !== 1) {
      throw this.misuse("RECIPE", `Give one recipe file, not ${positionals.length}.`);
    }
    this.recipePath = positionals[0];
  }

  has(flag: string): boolean {
    return this.values.has(flag);
  }

  text(flag: string): string {
    const value = this.values.get(flag);
    if (value === undefined) throw this.misuse(`--${flag}`, `--${flag} is missing.`);
    return value;
  }

  /** The flag's value, which must be one of `choices`, or undefined without the flag. */
  choice<const T extends string>(flag: string, choices: readonly T[]): T | undefined {
    return this.has(flag) ? oneOf(choices)(this.text(flag), `--${flag}`) : undefined;
  }

  /** A list such as `1000,600,1000`, whose length is one of `lengths`. */
  numbers(flag: string, lengths: readonly number[], least: number, most: number): number[] {
    const numbers = this.text(flag)
      .split(",")
      .map((part) => (part.trim() === "" ? NaN : Number(part)));
    if (lengths.includes(numbers.length) && numbers.every((each) => each >= least && each <= most))
      return numbers;
    const form = this.command.flags[flag].value ?? "";
    throw badValue(`--${flag}`, this.text(flag), `Use ${form}, with numbers from ${least} to ${most}.`);
  }

  /** Parses the recipe and hands it to `check`, whose complaints then name the file. */
  readRecipe<T>(check: (recipe: unknown) => T): T {
    const path = this.recipePath;
    const recipe = parseEditedJson(decodeWholeText(readBytes(path, LONGEST_RECIPE), path), path);
    return namingFile(path, () => check(recipe));
  }

  /** Reads the pictures that the recipe's masks name, from the recipe's folder. */
  readonly loadMask: MaskLoader = (file, channel) =>
    readMask(isAbsolute(file) ? file : join(dirname(this.recipePath), file), { channel });

  /** The same for a file that a program wrote. Its texts stay exactly as they are, since a checksum covers them. */
  readWritten<T>(flag: string, check: (document: unknown) => T): T {
    const path = this.text(flag);
    const document = parseWrittenJson(decodeWholeText(readBytes(path, LARGEST_WRITTEN), path), path);
    return namingFile(path, () => check(document));
  }

  private take(name: string, typed: string, value: string | undefined): void {
    if (!Object.hasOwn(this.command.flags, name)) {
      const guess = closestName(name, Object.keys(this.command.flags));
      throw this.misuse(
        typed,
        `${typed} is not an option.${guess === undefined ? "" : ` Did you mean --${guess}?`}`,
      );
    }
    const form = this.command.flags[name].value;
    if (form === undefined && value !== undefined) throw this.misuse(typed, `${typed} takes no value.`);
    if (form !== undefined && (value === undefined || value === "" || value.startsWith("--"))) {
      throw this.misuse(typed, `${typed} needs a value: ${form}.`);
    }
    if (this.values.has(name)) throw this.misuse(typed, `${typed} is given twice.`);
    this.values.set(name, value ?? "");
  }

  private misuse(field: string, fault: string): InputError {
    return new InputError(field, `${fault} Usage: ${this.command.usage}`);
  }
}
