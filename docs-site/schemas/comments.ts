import { join } from "node:path";
import ts from "typescript";

const entry = join(import.meta.dirname, "../../ts-src/index.ts");
const program = ts.createProgram([entry], {
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  noLib: true,
  types: [],
});
const checker = program.getTypeChecker();
const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry)!)!);

/** The doc comment of each field of an exported type, or of a union's members. */
export function commentsOf(typeName: string): Map<string, string> {
  const symbol = exported.find(({ name }) => name === typeName);
  if (symbol === undefined) throw new Error(`wildseed exports no type ${typeName}.`);
  const type = checker.getDeclaredTypeOfSymbol(checker.getAliasedSymbol(symbol));
  const comments = new Map<string, string>();
  for (const field of (type.isUnion() ? type.types : [type]).flatMap((form) => form.getProperties())) {
    const comment = ts.displayPartsToString(field.getDocumentationComment(checker)).replaceAll("\n", " ");
    const earlier = comments.get(field.name) ?? comment;
    comments.set(field.name, earlier === comment ? comment : `${earlier} Or: ${comment}`);
  }
  return comments;
}
