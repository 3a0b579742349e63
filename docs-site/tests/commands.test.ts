// Runs each shell command of the manual as it is printed, in a copy of the repository that has nothing installed.
import { exec, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, test } from "vitest";
import { ownCode } from "../../ts-src/tools/manual/quoted-code.js";
import { inRepository } from "../../ts-src/tools/output/paths.js";

/** The first needs an Editor. The others are what runs these tests. */
const NOT_RUN = /^(Unity |npm test|npm run docs)/;
/** What a command that never ends prints once it works. */
const ENDLESS = [
  [/ serve /, /ws:\/\/127\.0\.0\.1/],
  [/--watch/, /build finished/],
] as const;

const scratch = mkdtempSync(join(tmpdir(), "wildseed-commands-"));
const clone = join(scratch, "clone");
const pages = readdirSync(inRepository("docs"), { recursive: true, encoding: "utf8" })
  .filter((path) => path.endsWith(".md"))
  .map((path) => `docs/${path}`);
const blocks = ["README.md", ...pages].flatMap((page) =>
  ownCode(readFileSync(inRepository(page), "utf8"), "sh")
    .map((code) => code.split("\n").filter((line) => line !== "" && !NOT_RUN.test(line)))
    .filter((lines) => lines.length > 0)
    .map((lines) => ({ page, lines })),
);
// npm tells its scripts of the project that started them, and a reader's shell knows none of that.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(?!config_registry)|^INIT_CWD/.test(name)),
);

beforeAll(() => {
  const git = (cwd: string, ...words: string[]): string =>
    execFileSync("git", words, { cwd, encoding: "utf8" });
  for (const path of git(inRepository(""), "ls-files", "-z").split("\0").filter(Boolean))
    cpSync(inRepository(path), join(clone, path));
  git(clone, "init", "--quiet");
  git(clone, "add", "--all");
  git(
    clone,
    "-c",
    "user.name=Reader",
    "-c",
    "user.email=reader@example.com",
    "commit",
    "--quiet",
    "--message=Copy",
  );
});
afterAll(() => rmSync(scratch, { recursive: true }));

async function runUntil(line: string, cwd: string, news: RegExp): Promise<void> {
  const child = spawn(line, { cwd, env, shell: true, detached: true });
  const closed = once(child, "close");
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
  try {
    await expect.poll(() => output).toMatch(news);
  } finally {
    if (child.exitCode === null) process.kill(-child.pid!, "SIGINT");
    await closed;
  }
}

test.each(blocks)("the commands of $page work", { timeout: 300_000 }, async ({ lines }) => {
  const isInGame = lines.some((line) => line.includes("REPOSITORY"));
  let cwd = isInGame ? join(scratch, "game") : clone;
  mkdirSync(join(scratch, "game/Assets"), { recursive: true });
  for (const line of lines.map((each) => each.replace("REPOSITORY", `file://${clone}`))) {
    const news = ENDLESS.find(([command]) => command.test(line))?.[1];
    if (line.startsWith("cd ")) cwd = join(cwd, line.slice(3));
    // Several pages begin with the same command, for the terrain that it writes.
    else if (line === "npm start" && existsSync(join(clone, "out/island.asc"))) continue;
    else if (news !== undefined) await runUntil(line, cwd, news);
    else await promisify(exec)(line, { cwd, env });
  }
  const out =
    /--out (\S+)$/.exec(lines.at(-1)!)?.[1] ?? (isInGame ? "../Assets/Resources/WildseedScripts" : "out");
  expect(readdirSync(join(cwd, out))).not.toEqual([]);
});
