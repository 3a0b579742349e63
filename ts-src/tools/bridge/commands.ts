// Writes both sides of the commands: the calls from a user's script to the scene.
import type { Declarations, Field, Signature, Type } from "./declarations.js";
import { capitalized, parse, readDeclarations } from "./declarations.js";
import * as text from "./text.js";

const SOURCE = "ts-src/unity/commands/commands.ts";

/** A Unity object in a request: a parameter, or a field of one. Its name is its role on the tray. */
interface TrayItem extends Field {
  readonly path: string;
}

export function readCommands(): Declarations {
  return readDeclarations(parse(SOURCE), "declared");
}

const isObject = ({ type }: Field): boolean => type.kind === "unityObject";

function objectFields({ records }: Declarations, { type }: Field): Field[] {
  const record = type.kind === "record" ? records.find(({ name }) => name === type.cSharp) : undefined;
  return record?.fields.filter(isObject) ?? [];
}

function trayItems(declared: Declarations, { parameters }: Signature): TrayItem[] {
  return parameters.flatMap((parameter) =>
    isObject(parameter)
      ? [{ ...parameter, path: parameter.name }]
      : objectFields(declared, parameter).map((field) => ({
          ...field,
          path: `${parameter.name}.${field.name}`,
        })),
  );
}

function scriptRole({ name, path, type }: TrayItem): string {
  if (type.amount === "named") return `...namedRoles("${name}", ${path})`;
  return type.amount === "list" ? `...listRoles("${name}", ${path})` : `["${name}", ${path}]`;
}

function scriptAnswer(parts: string, type: Type): string {
  const call = `run(${parts})`;
  if (type.amount === "list") return `(parseUnityJson(${call}) as { items: ${text.scriptType(type)} }).items`;
  if (type.kind === "unityObject")
    return `${type.amount === "one" ? "runForObject" : "runForOptional"}(${parts})`;
  if (type.kind === "record") return `parseUnityJson(${call}) as ${type.script}`;
  if (type.kind === "int" || type.kind === "number") return `Number(${call})`;
  return type.kind === "boolean" ? `${call} === "true"` : type.kind === "void" ? `void ${call}` : call;
}

/** The text of the script's functions that send the commands. */
export function commandSendersSource(declared: Declarations): string {
  const entries = declared.signatures.flatMap((command) => {
    const data = command.parameters
      .filter((parameter) => !isObject(parameter))
      .map((parameter) => {
        const blanks = objectFields(declared, parameter).map(({ name }) => `${name}: undefined`);
        const { name } = parameter;
        return blanks.length === 0 ? name : `${name}: { ...${name}, ${blanks.join(", ")} }`;
      });
    const roles = trayItems(declared, command).map(scriptRole);
    const parts = `"${command.name}", [${roles.join(", ")}], ${data.length > 0 ? `{ ${data.join(", ")} }` : "{}"}`;
    const names = command.parameters.map(({ name }) => name).join(", ");
    return [`${command.name}: (${names}) =>`, `  ${scriptAnswer(parts, command.result)},`];
  });
  return text.scriptFile(SOURCE, [
    'import { parseUnityJson } from "#host";',
    'import type * as declared from "./commands.js";',
    'import type * as cs from "../settings/csharp-types.js";',
    'import { listRoles, namedRoles, run, runForObject, runForOptional } from "./send-command.js";',
    "",
    "export const commands: declared.SceneCommands = {",
    ...text.indented(entries, 2),
    "};",
  ]);
}

function cSharpAnswer(call: string, { kind, amount }: Type, answerClass: string): string[] {
  if (amount === "list") return [`return JsonUtility.ToJson(new ${answerClass} { items = ${call} });`];
  if (kind === "void") return [`${call};`, 'return "";'];
  if (kind === "record") return [`return JsonUtility.ToJson(${call});`];
  return [kind === "string" ? `return ${call};` : `return Answer(${call});`];
}

function cSharpCase(declared: Declarations, command: Signature): string[] {
  const name = capitalized(command.name);
  const takers = { one: "Required", optional: "Optional", list: "All", named: "Named" };
  const parts = command.parameters.map((parameter) => `request.${parameter.name}`);
  const reading = [
    `var request = JsonUtility.FromJson<${name}Request>(text);`,
    ...trayItems(declared, command).map(
      ({ name: role, path, type }) =>
        `request.${path} = objects.${takers[type.amount]}<${type.cSharp}>("${role}");`,
    ),
  ];
  return text.braced(`case "${command.name}":`, [
    ...(parts.length > 0 ? reading : []),
    ...cSharpAnswer(`${name}(${parts.join(", ")})`, command.result, `${name}Answer`),
  ]);
}

/** The text of the C# dispatcher, which calls a hand-written method for each command. */
export function commandDispatcherSource(declared: Declarations): string {
  const wrappers = declared.signatures.flatMap(({ name, parameters, result }) => [
    { name: `${capitalized(name)}Request`, fields: parameters },
    {
      name: `${capitalized(name)}Answer`,
      fields: result.amount === "list" ? [{ name: "items", type: result, summary: "" }] : [],
    },
  ]);
  const dispatcher = text.braced(
    "string Dispatch(string command, string text, SceneRequest objects)",
    text.braced("switch (command)", [
      ...declared.signatures.flatMap((command) => cSharpCase(declared, command)),
      "default:",
      '    throw new WildseedException($"There is no command \\"{command}\\". Reinstall the package.");',
    ]),
  );
  const members = [
    dispatcher,
    ...wrappers
      .filter(({ fields }) => fields.length > 0)
      .map((each) => text.cSharpRecord({ ...each, summary: "" })),
  ];
  return text.cSharpFile(
    SOURCE,
    ["System", "UnityEngine"],
    [
      ...declared.records.map(text.cSharpRecord),
      text.braced("internal sealed partial class SceneCommands", text.spaced(members)),
    ],
  );
}
