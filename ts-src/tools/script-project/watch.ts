// The program that the Unity Editor runs in a script project: it installs the tools, and builds on each save. Each line
// that it prints is a message for the Editor, as JSON. It ends when its input closes, so it never outlives the Editor.
import { spawn } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { delimiter, dirname, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import type { BuildOptions, BuildResult, OutputFile } from "esbuild";

/** `ScriptWatcher` in C# reads these. */
type Kind = "status" | "built" | "warning" | "error";

const ending = new AbortController();
let typeCheck = new AbortController();

function tell(kind: Kind, message: string): void {
  console.log(JSON.stringify({ kind, text: message.trim() }));
}

/** Gives what a program printed if it failed, and nothing if it succeeded or was stopped. */
async function complaintOf(
  program: string,
  args: string[],
  signal: AbortSignal,
  shell = false,
): Promise<string | undefined> {
  const child = spawn(program, args, { signal, shell, windowsHide: true, stdio: ["ignore", "pipe", "pipe"] });
  const ended = new Promise((settle) => child.on("close", settle).on("error", settle));
  const [code, ...printed] = await Promise.all([ended, text(child.stdout), text(child.stderr)]);
  return code === 0 || signal.aborted ? undefined : printed.join("");
}

async function install(): Promise<void> {
  // npm writes this file last, so an install that was cut short is done again.
  if (existsSync("node_modules/.package-lock.json")) return;
  tell("status", "Installing esbuild and TypeScript.");
  // An Editor that was started from the desktop may not have Node's folder, where npm lies, on its path.
  process.env.PATH = `${dirname(process.execPath)}${delimiter}${process.env.PATH ?? ""}`;
  // On Windows, only a shell can run npm.
  const complaint = await complaintOf(
    "npm install --include=dev --install-links=false --no-audit --no-fund",
    [],
    ending.signal,
    true,
  );
  if (complaint !== undefined) throw new Error(`npm install failed in ${process.cwd()}.\n${complaint}`);
}

/** esbuild ignores types, so a misspelt layer would build in silence. */
async function checkTypes(): Promise<void> {
  typeCheck.abort();
  typeCheck = new AbortController();
  const complaint = await complaintOf(
    process.execPath,
    ["node_modules/typescript/bin/tsc", "--pretty", "false"],
    typeCheck.signal,
  );
  // Each error starts a line, and its details are indented.
  for (const error of complaint?.split(/\n(?=\S)/) ?? []) tell("error", error);
}

/** Returns whether the file has changed. Unity may import at any moment, so it must never find half of one. */
function replace({ path, contents }: OutputFile): boolean {
  if (existsSync(path) && readFileSync(path).equals(contents)) return false;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.tmp`, contents);
  renameSync(`${path}.tmp`, path);
  return true;
}

function finishBuild({ errors, warnings, outputFiles = [] }: BuildResult): void {
  for (const [kind, messages] of [
    ["warning", warnings],
    ["error", errors],
  ] as const) {
    for (const { location: at, text: fault } of messages)
      tell(kind, at === null ? fault : `${at.file}(${at.line},${at.column + 1}): ${fault}`);
  }
  if (errors.length > 0) return tell("status", "The last build failed, and the Console says why.");
  try {
    const hasChanged = outputFiles.filter(replace).length > 0;
    tell("built", "The script is built, and is built again at each save.");
    // The Editor starts this program afresh at each recompile and each play, when there is nothing new to check.
    if (hasChanged) void checkTypes();
  } catch (error) {
    tell("error", `The built script could not be written. ${String(error)}`);
  }
}

async function watch(): Promise<void> {
  await install();
  const { context } = await import("esbuild");
  const config = (await import(pathToFileURL(resolve("esbuild.config.mjs")).href)) as {
    default: BuildOptions;
  };
  const { plugins = [], ...options } = config.default;
  const builder = await context({
    ...options,
    write: false,
    logLevel: "silent",
    plugins: [...plugins, { name: "wildseed", setup: (build) => build.onEnd(finishBuild) }],
  });
  await builder.watch();
}

function end(): never {
  ending.abort();
  typeCheck.abort();
  process.exit();
}

process.stdin.on("close", end).resume();
watch().catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.stdin.destroy();
});
