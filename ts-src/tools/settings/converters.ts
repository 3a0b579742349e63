// Writes the functions that turn each of the Inspector's classes into its part of a recipe, and back.
import type { InspectorClass } from "./inspector.js";
import { LAYOUTS } from "./layouts.js";
import type { Group } from "./model.js";
import { allSettings } from "./model.js";
import { readerPath } from "./readers.js";
import { className } from "./storage.js";
import type { Source } from "./typescript-file.js";
import { typeScriptFile } from "./typescript-file.js";

export const CONVERTERS_PATH = "ts-src/unity/settings/converters.generated.ts";

const object = (entries: readonly (string | undefined)[]): string =>
  `{\n${entries.filter(Boolean).join(",\n")}\n}`;

function toRecipeBody({ group, base, fields }: InspectorClass): string {
  if (group.union === undefined) {
    const version = group.version === undefined ? undefined : `version: ${group.version}`;
    return `return ${object([version, base && `...to${base.name}(value)`, ...fields.map((field) => field.toRecipe)])};`;
  }
  const { field: kindField, members } = group.union;
  const cases = [...members].map(([kind, member], index) => {
    const entries = allSettings(member).map(({ name, isRequired }) => {
      const field = fields.find((each) => each.name === name);
      return name === kindField ? `${name}: "${kind}"` : isRequired ? field?.toRecipeAlways : field?.toRecipe;
    });
    return `${index < members.size - 1 ? `case ${index}` : "default"}: return ${object(entries)};`;
  });
  return `switch (value.${kindField}) {\n${cases.join("\n")}\n}`;
}

/** What the converter takes. For a union it is every member's fields, of which any may be missing. */
function checkedType({ name, union }: Group): string {
  if (union === undefined) return `Checked${name}`;
  const members = [...union.members.values()].map(
    (member) => `Omit<Checked${member.name}, "${union.field}">`,
  );
  return `Partial<Pick<Checked${name}, "${union.field}"> & ${members.join(" & ")}>`;
}

function converterSource(type: InspectorClass): string {
  const { group, name, base } = type;
  const fields = type.fields.filter(({ valueType }) => valueType !== undefined);
  const lacking = group.settings.filter(
    (each) => each.isRequired && LAYOUTS[group.name]?.fields?.[each.name]?.isLeftOut,
  );
  const recipeType = lacking.reduce((inner, each) => `Omit<${inner}, "${each.name}">`, group.name);
  const imported = fields.map((field) => `${field.name}: ${field.toInspector}`);
  return `/** \`${name}\` in C#. */
    export interface ${name}Value ${base === undefined ? "" : `extends ${className(base)}Value`} {
      ${fields.map((field) => `readonly ${field.name}: ${field.valueType};`).join("\n")}
    }

    export function to${group.name}(value: ${name}Value): ${recipeType} {
      ${toRecipeBody(type)}
    }

    export function from${group.name}(checked: ${checkedType(group)}): ${name}Value {
      return ${object([base && `...from${base.name}(checked)`, ...imported])};
    }`;
}

export function convertersFile(classes: readonly InspectorClass[]): string {
  const groups = classes.flatMap(({ group }) => [group, ...(group.union?.members.values() ?? [])]);
  return typeScriptFile(CONVERTERS_PATH, classes.map(converterSource).join("\n\n"), [
    { from: "#host", names: ["typedDecimal"] },
    { from: "ts-src/unity/bridge/link.ts", names: ["signedBits"] },
    { from: "ts-src/unity/settings/unity-values.ts", names: ["values"], as: "namespace" },
    ...groups.flatMap((group): Source[] => [
      { from: group.file, names: [group.name], as: "type" },
      { from: readerPath(group), names: [`Checked${group.name}`], as: "type" },
    ]),
  ]);
}
