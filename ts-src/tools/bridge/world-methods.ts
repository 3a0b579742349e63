// Writes a world handle's methods from those of `World`, so that a handle lacks none.
import ts from "typescript";
import { isInternal, parse } from "./declarations.js";
import { scriptFile } from "./text.js";

export const SOURCE = "ts-src/world/world.ts";

export function publicMethods(): ts.MethodDeclaration[] {
  const world = parse(SOURCE)
    .statements.filter(ts.isClassDeclaration)
    .find(({ name }) => name?.text === "CoreWorld");
  if (world === undefined) throw new Error(`${SOURCE} has no class CoreWorld.`);
  const isHidden = (method: ts.MethodDeclaration): boolean =>
    (ts.getCombinedModifierFlags(method) & ts.ModifierFlags.NonPublicAccessibilityModifier) !== 0;
  return world.members
    .filter(ts.isMethodDeclaration)
    .filter((method) => !isHidden(method) && !isInternal(method));
}

export function worldMethodsSource(): string {
  const methods = publicMethods().map((method) => {
    const parameters = method.parameters.map(
      ({ name, dotDotDotToken }, index) =>
        (dotDotDotToken === undefined ? "" : "...") + (ts.isIdentifier(name) ? name.text : `part${index}`),
    );
    const name = method.name.getText();
    return { name, parameters: parameters.join(", ") };
  });
  return scriptFile(SOURCE, [
    'import type { World } from "../../world/index.js";',
    "",
    "/** Runs a call on a world, and returns its result. */",
    "export type WorldRunner = <T>(this: void, call: (this: void, world: World) => T) => T;",
    "",
    "/** Each method of `World`, passed through `run`. */",
    "export function worldMethods(run: WorldRunner): World {",
    "  return {",
    ...methods.map(
      ({ name, parameters }) =>
        `    ${name}: (${parameters}) => run((world) => world.${name}(${parameters})),`,
    ),
    "  };",
    "}",
  ]);
}
