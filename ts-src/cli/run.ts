import { badValue, InputError } from "../core/input-error.js";
import { alternatives } from "../core/text.js";
import { VERSION } from "../core/version.js";
import type { Command } from "./command.js";
import { Call } from "./command.js";
import { init, INIT_HELP } from "./init-command.js";
import { plantCommand } from "./plant-command.js";
import { roomsCommand } from "./rooms-command.js";
import { scatterCommand } from "./scatter-command.js";
import { serveCommand } from "./serve-command.js";
import type { Terminal } from "./terminal.js";
import { updateCommand } from "./update-command.js";
import { wanderCommand } from "./wander-command.js";
import { checkOutputs } from "./write-outputs.js";

const COMMANDS = new Map<string, Command>([
  ["scatter", scatterCommand],
  ["plant", plantCommand],
  ["update", updateCommand],
  ["serve", serveCommand],
  ["rooms", roomsCommand],
  ["wander", wanderCommand],
]);

function helpFor(command: Command): string {
  const flags = Object.entries(command.flags).map(
    ([name, flag]) => `  ${`--${name} ${flag.value ?? ""}`.padEnd(36)}${flag.help}`,
  );
  return [command.usage, `  ${command.summary}`, "", ...flags].join("\n");
}

async function runCommand(command: Command, args: readonly string[], terminal: Terminal): Promise<void> {
  const call = new Call(command, args, (message) => terminal.print(`Warning: ${message}`));
  checkOutputs(call.text("out"), command.outputs);
  await command.run(call, { progress: () => undefined, ...terminal });
}

/** Runs the command line, and returns its exit code: 0 for success, a stated shortfall included, and 2 for bad input. */
export async function run(args: readonly string[], terminal: Terminal): Promise<number> {
  const name = args.at(0);
  const command = COMMANDS.get(name ?? "");
  try {
    if (name === "--version" || name === "-v") terminal.print(VERSION);
    else if (name === "help" || args.includes("--help") || args.includes("-h")) {
      const all = [...[...COMMANDS.values()].map(helpFor), INIT_HELP].join("\n\n");
      terminal.print(command === undefined ? all : helpFor(command));
    } else if (name === "init") init(args.slice(1), terminal.print);
    else if (command === undefined) {
      throw badValue(
        "The command",
        name,
        `Use ${alternatives([...COMMANDS.keys()])}, or see wildseed --help.`,
      );
    } else await runCommand(command, args.slice(1), terminal);
    return 0;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    terminal.complain(`wildseed: ${error.message}`);
    return 2;
  }
}
