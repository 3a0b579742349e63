// Writes the Inspector's classes.
import { PACKAGE } from "../output/paths.js";
import type { InspectorClass } from "./inspector.js";
import type { InspectorField } from "./inspector-field.js";
import { LAYOUTS } from "./layouts.js";
import { className } from "./storage.js";
import { NOTICE } from "./typescript-file.js";

const indented = (text: string): string => text.replace(/^(?=.)/gm, "    ");
const summary = (text: string): string => `/// <summary>${text.replaceAll("`", "")}</summary>`;

export function block(head: string, body: string): string {
  return `${head}\n{\n${indented(body)}\n}`;
}

export function cSharpFile(namespace: string, types: readonly string[], notice = NOTICE): string {
  const body = types.join("\n\n");
  const lists = body.includes("List<") ? "using System.Collections.Generic;\n" : "";
  return `// ${notice}\nusing System;\n${lists}using UnityEngine;\n\n${block(`namespace ${namespace}`, body)}\n`;
}

function fieldSource(field: InspectorField, isInStruct: boolean): string {
  const { name, csType, initial, tooltip, remark } = field;
  const isZero =
    initial === undefined || ["0", "false", `${csType}.${field.enum?.members[0]}`].includes(initial);
  const attributes = [
    ...(tooltip === undefined ? [] : [`Tooltip(${JSON.stringify(tooltip)})`]),
    ...field.attributes,
  ];
  return [
    ...(remark === undefined ? [] : [`// ${remark}`]),
    ...attributes.map((attribute) => `[${attribute}]`),
    `${field.isInternal === true ? "internal" : "public"} ${csType} ${name}${isInStruct || isZero ? "" : ` = ${initial}`};`,
  ].join("\n");
}

function typeSources({ group, name, base, fields }: InspectorClass): string[] {
  const kind = LAYOUTS[group.name]?.kind;
  const keyword =
    kind === "struct" ? "partial struct" : kind === "base" ? "partial class" : "sealed partial class";
  const enums = fields.flatMap(({ enum: type, tooltip = "" }) =>
    type === undefined
      ? []
      : block(
          `${summary(tooltip)}\npublic enum ${type.name}`,
          type.members.map((member) => `${member},`).join("\n"),
        ),
  );
  const head = `${summary(group.comment)}\n[Serializable]\npublic ${keyword} ${name}`;
  const body = fields.map((field) => fieldSource(field, kind === "struct")).join("\n\n");
  return [...enums, block(base === undefined ? head : `${head} : ${className(base)}`, body)];
}

/** Each file's text, by its path. */
export function cSharpFiles(classes: readonly InspectorClass[]): Map<string, string> {
  const types = new Map<string, string[]>();
  for (const each of classes) {
    const { kind, file = `Settings/${each.name}` } = LAYOUTS[each.group.name] ?? {};
    const path = `${PACKAGE}/Runtime/${file}.cs`;
    if (kind !== "byHand") types.set(path, [...(types.get(path) ?? []), ...typeSources(each)]);
  }
  return new Map([...types].map(([path, sources]) => [path, cSharpFile("Wildseed", sources)]));
}
