// The typings that the Unity package carries, under the starter's tsconfig.json.
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { inRepository } from "../../ts-src/tools/output/paths.js";
import { scratch } from "../support/files.js";
import { writeAt, writeScriptProject } from "../support/script-project.js";
import { scriptAfter, stepsOf, TUTORIALS } from "../support/tutorials.js";

// PuerTS generates its typings in an Editor, so this has only their shape: branded classes in a global namespace.
const PUERTS_SHAPE = `declare namespace CS {
  const __keep_incompatibility: unique symbol;
  namespace UnityEngine {
    class Vector3 { protected [__keep_incompatibility]: never; public x: number; public y: number; public z: number; }
    class Object { protected [__keep_incompatibility]: never; public get name(): string; }
    class Component extends UnityEngine.Object { public get gameObject(): UnityEngine.GameObject; }
    class Transform extends UnityEngine.Component { public get position(): UnityEngine.Vector3; }
    class GameObject extends UnityEngine.Object { public get transform(): UnityEngine.Transform; }
  }
}`;

function compile(files, addTypings = () => undefined) {
  const game = scratch().path();
  const folder = writeScriptProject(game);
  addTypings(game, folder);
  for (const [path, text] of Object.entries(files)) writeAt(join(folder, "src", path), text);
  const { config } = ts.readConfigFile(join(folder, "tsconfig.json"), ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, folder);
  const program = ts.createProgram(fileNames, options);
  const errors = ts.getPreEmitDiagnostics(program).map(({ file, start, messageText }) => {
    const line = file.getLineAndCharacterOfPosition(start).line + 1;
    return `${file.fileName.slice(folder.length + 1)}:${line} ${ts.flattenDiagnosticMessageText(messageText, " ")}`;
  });
  return { program, folder, errors };
}

const fromRepository = (folder, ...names) =>
  Object.fromEntries(names.map((name) => [name, readFileSync(inRepository(`${folder}/${name}`), "utf8")]));
const GAMES = fromRepository(
  "samples",
  "farm/farm.ts",
  "roguelite/roguelite.ts",
  "coop-valley/coop-valley.ts",
);
const typeTests = (host) => fromRepository("tests/unity/types", "promises.ts", host);

test("with unity-types, every promise holds and the three games compile", () => {
  const install = (_, folder) =>
    cpSync(inRepository("node_modules/unity-types"), join(folder, "node_modules/unity-types"), {
      recursive: true,
    });
  expect(compile({ ...typeTests("typed-host.ts"), ...GAMES }, install).errors).toEqual([]);
});

test("a tutorial's code, pasted in order, compiles after each step and ends as its sample", () => {
  const scripts = Object.keys(TUTORIALS).flatMap((page) =>
    stepsOf(page).map((_, at) => [`${page}-${at + 1}.ts`, scriptAfter(page, at + 1)]),
  );
  expect([scripts.length, compile(Object.fromEntries(scripts)).errors]).toEqual([20, []]);
  for (const [page, game] of Object.entries(TUTORIALS)) {
    const sample = GAMES[`${game}/${game}.ts`].replace(
      /^\/\/ (#region|#endregion|prettier-ignore).*\n/gm,
      "",
    );
    expect(scriptAfter(page, Infinity)).toBe(sample);
    expect(stepsOf(page).filter((step) => !step.includes("**Press Play"))).toEqual([]);
  }
});

test("each sample's scripts compile when they are moved into a script project", () => {
  const scripts = readdirSync(inRepository("samples"), { recursive: true }).filter((path) =>
    path.endsWith(".ts"),
  );
  expect([scripts.length > 10, compile(fromRepository("samples", ...scripts)).errors]).toEqual([true, []]);
});

test("with typings of PuerTS's shape, every promise holds, and its own typings are found", () => {
  const install = (game) => {
    writeAt(join(game, "Assets/Gen/Typing/csharp/index.d.ts"), PUERTS_SHAPE);
    writeAt(join(game, "Packages/core/Typing/puerts/index.d.ts"), "declare const unpacked: 1;");
    writeAt(
      join(game, "Library/PackageCache/com.tencent.puerts.core@2.2.2/Typing/puerts/index.d.ts"),
      "declare const cached: 1;",
    );
  };
  expect(
    compile({ ...typeTests("typed-host.ts"), "own.ts": "export default unpacked + cached;" }, install).errors,
  ).toEqual([]);
});

test("with no typings, every promise holds, and a hover and an error are short", () => {
  const layers = Array.from(
    { length: 50 },
    (_, at) => `{ name: "layer${at}", chunks: { size: 32 }, spacing: 3, yaw: [0, 360] }`,
  );
  const wrong = `import { createWorld } from "wildseed";
    export const world = createWorld({ layers: [{ name: "tree", chunks: { size: 32 }, stages: [{ name: "stump", from: 0 }] }] });
    world.nearest([0, 0, 0], { layer: "tre" });
    createWorld({ layers: [${layers.join()}, { name: "last", chunks: { size: 32 }, spaceing: 3 }] });`;
  const { program, folder, errors } = compile({ ...typeTests("untyped-host.ts"), "wrong.ts": wrong });
  expect(errors).toEqual([
    `src/wrong.ts:3 Type '"tre"' is not assignable to type '"tree" | readonly "tree"[] | undefined'. Did you mean '"tree"'?`,
    "src/wrong.ts:4 Object literal may only specify known properties, but 'spaceing' does not exist in type 'PlantLayer'. Did you mean to write 'spacing'?",
  ]);
  const checker = program.getTypeChecker();
  const [world] = checker.getExportsOfModule(
    checker.getSymbolAtLocation(program.getSourceFile(join(folder, "src/wrong.ts"))),
  );
  expect(checker.typeToString(checker.getTypeOfSymbol(world))).toBe(
    'World<{ layer: "tree"; variant: "tree"; stage: "stump"; biome: never; }, Json>',
  );
});

test("the three games hold no cast", () => {
  const casts = [];
  const visit = (node) => {
    if (ts.isAsExpression(node) || ts.isTypeAssertionExpression(node) || ts.isNonNullExpression(node))
      casts.push(node.getText());
    node.forEachChild(visit);
  };
  for (const [path, text] of Object.entries(GAMES))
    visit(ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true));
  expect(casts).toEqual([]);
});

test("the starter's own test passes", () => {
  const env = { PATH: process.env.PATH, NO_COLOR: "1" };
  const options = { cwd: writeScriptProject(scratch().path()), env, encoding: "utf8" };
  expect(execFileSync(process.execPath, ["node_modules/vitest/vitest.mjs", "run"], options)).toMatch(
    /Tests +1 passed/,
  );
});
