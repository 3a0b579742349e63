// Does what the getting-started page says, outside the checkout. The git URL installs the last commit.
import { execSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { inRepository } from "../../ts-src/tools/output/paths.js";
import { scratch } from "../support/files.js";
import { IS_FULL } from "../support/mode.js";

const { devDependencies } = JSON.parse(readFileSync(inRepository("package.json"), "utf8"));
const run = (command, cwd, env = {}) =>
  execSync(command, { cwd, env: { ...process.env, ...env }, encoding: "utf8" });

const SOURCES = {
  tarball: (game) =>
    join(game, run(`npm pack --silent --pack-destination "${game}"`, inRepository("")).trim()),
  git: () => `git+${pathToFileURL(inRepository(""))}`,
};

// A global of the shape that PuerTS generates, beside both of Wildseed's entries.
const TYPINGS = "declare namespace CS.UnityEngine { class GameObject { protected brand: never } }";
const SCRIPT = `import { scatter } from "wildseed";
import { attach, raycastGround } from "wildseed/unity";
export const walk = (boar: CS.UnityEngine.GameObject) => attach().wander(boar, { range: 5 }).pause();
export const ore = () => scatter({ area: { x: 0, z: 0, radius: 9 }, layers: [{ name: "ore", count: 3 }] }, raycastGround());`;

test.skipIf(!IS_FULL).each(Object.keys(SOURCES))(
  "a project installs it from a %s (test:full only)",
  (source) => {
    const game = scratch().path();
    const project = join(game, "TypeScript");
    mkdirSync(project);
    mkdirSync(join(game, "Assets/Gen/Typing"), { recursive: true });
    writeFileSync(join(game, "Assets/Gen/Typing/index.d.ts"), TYPINGS);
    run("npm init --yes", project);
    const tools = `esbuild@${devDependencies.esbuild} typescript@${devDependencies.typescript}`;
    run(`npm install --save-dev "${SOURCES[source](game)}" ${tools}`, project);

    run(`npx --no wildseed rooms "${inRepository("samples/dungeon/recipe.json")}" --out maps`, project);
    expect(existsSync(join(project, "maps/map.png"))).toBe(true);

    run("npx --no wildseed init", project);
    writeFileSync(join(project, "src/more.ts"), SCRIPT);
    run("npx tsc --skipLibCheck false", project);
    expect(run("npx esbuild src/more.ts --bundle", project)).not.toMatch(/node:|physx|box2d|recast|\.wasm/i);
    run("node build.mjs", project);
    expect(run(`npx --yes vitest@${devDependencies.vitest} run`, project, { NO_COLOR: "1" })).toMatch(
      /Tests +1 passed/,
    );
    const bundle = join(game, "Assets/Resources/WildseedScripts/main.js.txt");
    const [code] = readFileSync(bundle, "utf8").split("//# sourceMappingURL=");
    expect(code.length, "It holds no second runtime.").toBeLessThan(5_000);
    const rig = run("npm run test:unity -- --filter TheStarter", inRepository(""), {
      WILDSEED_STARTER_BUNDLE: bundle,
    });
    expect(rig).toMatch(/Passed: +1,/);
  },
  900_000,
);
