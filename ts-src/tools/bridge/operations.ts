// Writes both sides of the operations: the calls from C# into the script.
import { readdirSync } from "node:fs";
import { posix } from "node:path";
import type { Declarations, Field, Signature, Type } from "./declarations.js";
import { capitalized, parse, readDeclarations } from "./declarations.js";
import * as text from "./text.js";
import { inRepository } from "../output/paths.js";

const FOLDER = "ts-src/unity/operations";
/** Its operations become methods of `LivingWorld`, and run at the time on that world's clock. */
const ACTIONS = "action";

interface Group extends Declarations {
  readonly name: string;
}

/** Where each parameter goes in a call, which carries a handle, an amount, a text and a tray of Unity objects. */
interface Layout {
  readonly handle?: Field;
  readonly amount?: Field;
  readonly tray: readonly Field[];
  /** A lone text or record is the text itself. Anything else is wrapped in a request. */
  readonly lone?: Field;
  readonly request: readonly Field[];
}

export function readOperations(): Group[] {
  return readdirSync(inRepository(FOLDER))
    .sort()
    .map((file) => {
      const name = file.replace("-operations.ts", "");
      return { name, ...readDeclarations(parse(`${FOLDER}/${file}`), `${name}Operations`) };
    });
}

function layoutOf(group: Group, { parameters }: Signature): Layout {
  const rest = parameters.filter(({ type }) => type.kind !== "context");
  const take = (kinds: readonly string[]): Field | undefined => {
    const at = rest.findIndex(({ type }) => kinds.includes(type.kind) && type.amount !== "list");
    return at < 0 ? undefined : rest.splice(at, 1)[0];
  };
  const handle = take(["scriptObject", "int"]);
  const amount = group.name === ACTIONS ? undefined : take(["scriptObject", "int", "number", "boolean"]);
  const tray = rest.filter(({ type }) => type.kind === "unityObject" && type.amount !== "named");
  const request = rest.filter((field) => !tray.includes(field));
  const isLone = request.length === 1 && request[0].type.amount === "one" && !isNumeric(request[0].type);
  return { handle, amount, tray, lone: isLone ? request[0] : undefined, request: isLone ? [] : request };
}

function isNumeric({ kind, amount }: Type): boolean {
  return amount !== "list" && ["boolean", "int", "number", "scriptObject"].includes(kind);
}

/** Only the names of named objects are in the request. */
function inRequest(field: Field): Field {
  const names: Type = { kind: "string", amount: "list", script: "string", cSharp: "string" };
  return field.type.amount === "named" ? { ...field, type: names } : field;
}

function scriptArgument(field: Field, layout: Layout): string {
  const { kind, amount, script } = field.type;
  if (kind === "context") return "context";
  if (field === layout.lone) return kind === "string" ? "text" : `parseUnityJson(text) as ${script}`;
  if (amount === "named") return `takeNamed(tray, request.${field.name}, ${layout.tray.length})`;
  if (layout.request.includes(field)) return `request.${field.name}`;
  if (kind === "unityObject")
    return `tray.Take(${layout.tray.indexOf(field)})${amount === "optional" ? " ?? undefined" : ""}`;
  const slot = field === layout.handle ? "handle" : "amount";
  if (kind === "scriptObject")
    return `${amount === "optional" ? `${slot} === 0 ? undefined : ` : ""}objects.get(${slot}, ${script})`;
  if (kind === "boolean") return `${slot} === 1`;
  // In Lua an amount arrives as a float.
  return kind === "int" && slot === "amount" ? "Math.floor(amount)" : slot;
}

function scriptAnswer(call: string, { kind, amount }: Type): string {
  if (amount === "list") return `jsonText({ items: ${call} })`;
  if (kind === "record") return `jsonText(${call})`;
  if (kind === "scriptObject") return `objects.add(${call})`;
  if (kind === "unityObject") return `putAnswer(tray, ${call})`;
  return kind === "boolean" ? `(${call} ? 1 : 0)` : kind === "void" ? `void ${call}` : call;
}

function scriptEntry(group: Group, operation: Signature): string[] {
  const layout = layoutOf(group, operation);
  const isAction = group.name === ACTIONS;
  const parts = operation.parameters.map((field) =>
    isAction && field === layout.handle ? "hosted" : scriptArgument(field, layout),
  );
  const call = `${group.name}Operations.${operation.name}(${parts.join(", ")})`;
  const timed = isAction ? `objects.get(handle, HostedWorld).actAt(amount, (hosted) => ${call})` : call;
  const answer = scriptAnswer(timed, operation.result);
  const used = [
    layout.handle !== undefined && "handle",
    (layout.amount !== undefined || isAction) && "amount",
    (layout.lone !== undefined || layout.request.length > 0) && "text",
  ].filter((name) => name !== false);
  const head = `"${group.name}.${operation.name}": (${used.length > 0 ? `{ ${used.join(", ")} }` : ""}) =>`;
  if (layout.request.length === 0) return [head, `  ${answer},`];
  const fields = layout.request.map(inRequest).map(({ name, type }) => `${name}: ${text.scriptType(type)}`);
  return [
    `${head} {`,
    `  const request = parseUnityJson(text) as { ${fields.join("; ")} };`,
    `  return ${answer};`,
    "},",
  ];
}

/** The text of the script's dispatch table. */
export function operationTableSource(groups: readonly Group[]): string {
  const classImports = groups.flatMap(({ signatures, imports }) =>
    signatures
      .flatMap(({ parameters }) => parameters.filter(({ type }) => type.kind === "scriptObject"))
      .map(({ type: { script } }) => {
        const path = imports.get(script);
        if (path === undefined) throw new Error(`An operation takes a ${script}. Import that class by name.`);
        return `import { ${script} } from "./${posix.relative("ts-src/unity", path)}";`;
      }),
  );
  const entries = groups.flatMap((group) => group.signatures.flatMap((each) => scriptEntry(group, each)));
  return text.scriptFile(FOLDER, [
    'import { jsonText, parseUnityJson } from "#host";',
    ...[...new Set(classImports)].sort(),
    'import type * as cs from "./settings/csharp-types.js";',
    'import { putAnswer, takeNamed } from "./bridge/link.js";',
    'import type { Context } from "./hosted/context.js";',
    'import type { Operations } from "./bridge/operation.js";',
    ...groups.map(({ name }) => `import * as ${name}Operations from "./operations/${name}-operations.js";`),
    "",
    "export function operationTable(context: Context): Operations {",
    "  const { objects } = context;",
    "  const { tray } = context.link;",
    "  return {",
    ...text.indented(entries),
    "  };",
    "}",
  ]);
}

function cSharpSlot({ name, type }: Field): string {
  if (type.kind === "scriptObject") return type.amount === "optional" ? `${name}?.Id ?? 0` : `${name}.Id`;
  return type.kind === "boolean" ? `${name} ? 1 : 0` : name;
}

function cSharpText({ lone, request }: Layout, requestClass: string, session: string): string {
  if (lone !== undefined)
    return lone.type.kind === "string" ? `${lone.name} ?? ""` : `JsonUtility.ToJson(${lone.name})`;
  const values = request.map(({ name, type }) =>
    type.amount === "named" ? `${name} = ${session}.Bridge.AddToTray(${name})` : `${name} = ${name}`,
  );
  return request.length === 0 ? '""' : `JsonUtility.ToJson(new ${requestClass} { ${values.join(", ")} })`;
}

function cSharpAnswer(session: string, parts: string, result: Type, answerClass: string): string {
  const [call, ask] = [`${session}.Call(${parts})`, `${session}.Ask(${parts})`];
  if (result.amount === "list") return `JsonUtility.FromJson<${answerClass}>(${ask}).items`;
  if (result.kind === "record") return `JsonUtility.FromJson<${result.cSharp}>(${ask})`;
  if (result.kind === "scriptObject") return `${session}.Create(${parts})`;
  if (result.kind === "unityObject")
    return `${call} != 0 ? ${session}.Bridge.TakeAnswer<${result.cSharp}>() : null`;
  if (result.kind === "string") return ask;
  return result.kind === "boolean" ? `${call} != 0` : result.kind === "int" ? `(int)${call}` : call;
}

function cSharpParameter({ name, type }: Field): string {
  return `${type.amount === "named" ? "IEnumerable<NamedObject>" : text.cSharpType(type)} ${name}`;
}

/** The method, and the classes that wrap its request and its answer. */
function cSharpMembers(group: Group, operation: Signature): string[][] {
  const { result, summary } = operation;
  const layout = layoutOf(group, operation);
  const name = capitalized(operation.name);
  const isAction = group.name === ACTIONS;
  const owner = layout.handle?.type.kind === "scriptObject" ? layout.handle.name : undefined;
  const session = owner === undefined ? "session" : `${owner}.Session`;
  const parts = [
    `"${group.name}.${operation.name}"`,
    layout.handle === undefined ? "0" : cSharpSlot(layout.handle),
    isAction ? "Seconds" : layout.amount === undefined ? "0" : cSharpSlot(layout.amount),
    cSharpText(layout, `${name}Request`, session),
  ];
  const answer = cSharpAnswer(session, parts.join(", "), result, `${name}Answer`);
  const returns = text.cSharpType(result);
  const isVoid = result.kind === "void";
  const given = operation.parameters.filter(({ type }) => type.kind !== "context");

  function actionMethod(): string[] {
    const own = given.filter((field) => field !== layout.handle);
    const parameters = own.map((field) => {
      const isLastList = field === own.at(-1) && field.type.amount === "list";
      return (isLastList ? "params " : "") + cSharpParameter(field);
    });
    return text.braced(
      `${operation.isInternal ? "internal" : "public"} ${returns} ${name}(${parameters.join(", ")})`,
      [
        `ScriptHandle ${owner} = Runner.BeginAction();`,
        isVoid ? `${answer};` : `${returns} answer = ${answer};`,
        "Runner.EndAction();",
        ...(isVoid ? [] : ["return answer;"]),
      ],
    );
  }

  function staticMethod(): string[] {
    const parameters = [
      ...(owner === undefined ? ["ScriptSession session"] : []),
      ...given.map(cSharpParameter),
    ];
    const head = `public static ${returns} ${name}(${parameters.join(", ")})`;
    if (!given.some(({ type }) => type.kind === "unityObject")) return [`${head} =>`, `    ${answer};`];
    return text.braced(head, [
      `${session}.Bridge.LoadTray(${layout.tray.map((field) => field.name).join(", ")});`,
      `${isVoid ? "" : "return "}${answer};`,
    ]);
  }

  const wrappers = [
    { name: `${name}Request`, fields: layout.request.map(inRequest) },
    {
      name: `${name}Answer`,
      fields: result.amount === "list" ? [{ name: "items", type: result, summary: "" }] : [],
    },
  ];
  return [
    [...text.cSharpComment(summary), ...(isAction ? actionMethod() : staticMethod())],
    ...wrappers
      .filter(({ fields }) => fields.length > 0)
      .map((each) => text.cSharpRecord({ ...each, summary: "" })),
  ];
}

/** The text of the C# methods that call the operations. */
export function operationMethodsSource(groups: readonly Group[]): string {
  const types = groups.flatMap((group) => {
    const head =
      group.name === ACTIONS
        ? "public abstract partial class LivingWorld"
        : `internal static class ${capitalized(group.name)}Operations`;
    const members = group.signatures.flatMap((operation) => cSharpMembers(group, operation));
    return [...group.records.map(text.cSharpRecord), text.braced(head, text.spaced(members))];
  });
  return text.cSharpFile(FOLDER, ["System", "System.Collections.Generic", "UnityEngine"], types);
}
