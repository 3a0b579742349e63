import ts from "typescript";
import { inRepository } from "./output/paths.js";
import { programOf } from "./output/program.js";

const ENTRIES = {
  wildseed: "ts-src/index.ts",
  "wildseed/unity": "ts-src/unity/index.ts",
  "wildseed/headless": "ts-src/headless/index.ts",
};
const FORMAT = ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.UseAliasDefinedOutsideCurrentScope;

function isPublic(member: ts.Symbol): boolean {
  const declaration = member.declarations?.[0];
  if (declaration === undefined || declaration.getSourceFile().fileName.includes("/node_modules/"))
    return false;
  const isHidden =
    (ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.NonPublicAccessibilityModifier) !== 0;
  return !isHidden && !member.getJsDocTags().some(({ name }) => name === "internal");
}

function linesFor(checker: ts.TypeChecker, name: string, symbol: ts.Symbol): string[] {
  const spell = (type: ts.Type, format = FORMAT): string => checker.typeToString(type, undefined, format);
  if ((symbol.flags & ts.SymbolFlags.Type) === 0) {
    // The version's type is its value.
    return [`${name}: ${spell(checker.getBaseTypeOfLiteralType(checker.getTypeOfSymbol(symbol)))}`];
  }
  const type = checker.getDeclaredTypeOfSymbol(symbol);
  if (type.isUnion()) return type.types.map((choice) => `${name} includes ${spell(choice)}`);
  if (!type.isClassOrInterface())
    return [`${name} = ${spell(type, FORMAT | ts.TypeFormatFlags.InTypeAlias)}`];
  return type
    .getProperties()
    .filter(isPublic)
    .map((member) => {
      const mark = (member.flags & ts.SymbolFlags.Optional) !== 0 ? "?" : "";
      return `${name}.${member.name}${mark}: ${spell(checker.getTypeOfSymbol(member))}`;
    });
}

/** A line for each export of the npm package, and for each of its public members. */
export function typeScriptApi(): string[] {
  const program = programOf(Object.values(ENTRIES), "tsconfig.json");
  const checker = program.getTypeChecker();
  return Object.entries(ENTRIES).flatMap(([entry, path]) => {
    const module = checker.getSymbolAtLocation(
      program.getSourceFile(inRepository(path)) as ts.SourceFile,
    ) as ts.Symbol;
    return checker.getExportsOfModule(module).flatMap((each) => {
      const symbol = (each.flags & ts.SymbolFlags.Alias) !== 0 ? checker.getAliasedSymbol(each) : each;
      return linesFor(checker, `${entry} ${each.name}`, symbol);
    });
  });
}
