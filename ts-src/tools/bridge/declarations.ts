// Reads the declarations of operations and commands, from which both sides of the bridge are written.
import { readFileSync } from "node:fs";
import { posix } from "node:path";
import ts from "typescript";
import { inRepository } from "../output/paths.js";

/** How a value crosses the bridge. */
export type Kind =
  | "void"
  | "boolean"
  | "int"
  | "number"
  | "string"
  /** As JSON. */
  | "record"
  /** As a handle. */
  | "scriptObject"
  /** On the tray. */
  | "unityObject"
  /** It does not cross: the dispatcher supplies it. */
  | "context";

export interface Type {
  readonly kind: Kind;
  readonly amount: "one" | "optional" | "list" | "named";
  /** One item's type, as generated TypeScript spells it. */
  readonly script: string;
  /** One item's type in C#. */
  readonly cSharp: string;
}

export interface Field {
  readonly name: string;
  readonly type: Type;
  readonly summary: string;
}

export interface Signature {
  readonly name: string;
  readonly summary: string;
  readonly isInternal: boolean;
  readonly parameters: readonly Field[];
  readonly result: Type;
}

/** An interface of plain fields. C# gets a class of the same name. */
export interface RecordType {
  readonly name: string;
  readonly summary: string;
  readonly fields: readonly Field[];
}

export interface Declarations {
  readonly signatures: readonly Signature[];
  readonly records: readonly RecordType[];
  /** The file that each imported name comes from. */
  readonly imports: ReadonlyMap<string, string>;
}

const SIMPLE_TYPES = new Map<string, readonly [Kind, cSharp: string]>([
  ["void", ["void", "void"]],
  ["boolean", ["boolean", "bool"]],
  ["Int", ["int", "int"]],
  ["number", ["number", "double"]],
  ["string", ["string", "string"]],
  ["Context", ["context", ""]],
]);

export function parse(path: string): ts.SourceFile {
  return ts.createSourceFile(path, readFileSync(inRepository(path), "utf8"), ts.ScriptTarget.Latest, true);
}

export function summaryOf(node: ts.Node): string {
  const comments = ts.getJSDocCommentsAndTags(node).map((each) => ts.getTextOfJSDocComment(each.comment));
  return comments.join(" ").replace(/\s+/g, " ");
}

export function isInternal(node: ts.Node): boolean {
  return ts.getJSDocTags(node).some((tag) => tag.tagName.text === "internal");
}

export function capitalized(name: string): string {
  return name[0].toUpperCase() + name.slice(1);
}

/** The error for a declaration that the bridge cannot carry. */
function faultAt(node: ts.Node, fix: string): Error {
  const file = node.getSourceFile();
  return new Error(
    `${file.fileName}:${file.getLineAndCharacterOfPosition(node.getStart()).line + 1}: ${fix}`,
  );
}

/** Reads a file's exported functions, and its interfaces. Generated code imports the file as `alias`. */
export function readDeclarations(file: ts.SourceFile, alias: string): Declarations {
  const interfaces = file.statements.filter(ts.isInterfaceDeclaration);
  const records = interfaces.filter(({ members }) => members.every(ts.isPropertySignature));

  function itemType(text: string, node: ts.Node): Omit<Type, "amount"> {
    const simple = SIMPLE_TYPES.get(text);
    if (simple !== undefined)
      return { kind: simple[0], script: text.replace("Int", "number"), cSharp: simple[1] };
    const unityType = /^(?:Ref|Given)<"([\w.]+)">$/.exec(text)?.[1];
    if (unityType !== undefined) return { kind: "unityObject", script: "object", cSharp: unityType };
    if (/^cs\.\w+$/.test(text)) return { kind: "record", script: text, cSharp: text.slice(3) };
    if (records.some(({ name }) => name.text === text))
      return { kind: "record", script: `${alias}.${text}`, cSharp: text };
    if (/^[A-Z]\w+$/.test(text)) return { kind: "scriptObject", script: text, cSharp: "ScriptHandle" };
    throw faultAt(node, `The bridge cannot carry ${text}. Use a type that csharp-types.ts describes.`);
  }

  function typeOf(node: ts.Node & { readonly type?: ts.TypeNode; readonly questionToken?: ts.Node }): Type {
    if (node.type === undefined) throw faultAt(node, "Give its type.");
    const text = node.type.getText() + (node.questionToken === undefined ? "" : " | undefined");
    const forms = [
      ["optional", /^(.+) \| undefined$/, ["unityObject", "scriptObject"]],
      ["list", /^(?:readonly )?(.+)\[\]$/, ["unityObject", "record", "string", "int", "number", "boolean"]],
      ["named", /^Named<(.+)>$/, ["unityObject"]],
    ] as const;
    for (const [amount, pattern, kinds] of forms) {
      const item = pattern.exec(text)?.[1];
      if (item === undefined) continue;
      const type = itemType(item, node);
      if (kinds.some((kind) => kind === type.kind)) return { ...type, amount };
      throw faultAt(node, `The bridge cannot carry ${text}. Use a type that csharp-types.ts describes.`);
    }
    return { ...itemType(text, node), amount: "one" };
  }

  function fieldOf(node: ts.ParameterDeclaration | ts.PropertySignature): Field {
    const type = typeOf(node);
    // A parameter that is taken apart has no name of its own.
    const name = ts.isIdentifier(node.name)
      ? node.name.text
      : type.script.replace(/^./, (first) => first.toLowerCase());
    return { name, type, summary: summaryOf(node) };
  }

  const isExported = (node: ts.FunctionDeclaration): boolean =>
    (ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Export) !== 0;
  const functions = [
    ...file.statements.filter(ts.isFunctionDeclaration).filter(isExported),
    ...interfaces.flatMap(({ members }) => members.filter(ts.isMethodSignature)),
  ];
  return {
    signatures: functions.map((node) => ({
      name: node.name?.getText() ?? "",
      summary: summaryOf(node),
      isInternal: isInternal(node),
      parameters: node.parameters.map(fieldOf),
      result: typeOf(node),
    })),
    records: records.map((node) => ({
      name: node.name.text,
      summary: summaryOf(node),
      fields: node.members.filter(ts.isPropertySignature).map(fieldOf),
    })),
    imports: new Map(file.statements.filter(ts.isImportDeclaration).flatMap(importedNames)),
  };
}

function importedNames(node: ts.ImportDeclaration): [name: string, path: string][] {
  const bindings = node.importClause?.namedBindings;
  if (bindings === undefined || !ts.isNamedImports(bindings)) return [];
  const from = (node.moduleSpecifier as ts.StringLiteral).text;
  const path = posix.join(posix.dirname(node.getSourceFile().fileName), from);
  return bindings.elements.map(({ name }) => [name.text, path]);
}
