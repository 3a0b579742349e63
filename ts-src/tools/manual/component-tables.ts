import type { CSharpType, SerializedField } from "./csharp-types.js";
import { readCSharpTypes } from "./csharp-types.js";

type Types = ReadonlyMap<string, CSharpType>;

/** Layer masks, as the source writes them. */
const MASKS = new Map([
  ["0", "nothing"],
  ["16", "Water"],
  ["1 << 4", "Water"],
  ["~(1 << 2)", "all but Ignore Raycast"],
  ["Physics.DefaultRaycastLayers", "all but Ignore Raycast"],
  ["-21", "all but Ignore Raycast and Water"],
]);
const MENU = /(AddComponentMenu|CreateAssetMenu)\([^)]*?"(Wildseed\/[^"]+)"/;
const UNITY_TYPES: Readonly<Record<string, string>> = {
  int: "whole number",
  float: "number",
  bool: "tick",
  string: "text",
};
const SELF_EVIDENT: Readonly<Record<string, string>> = { FloatRange: "range", IntRange: "whole range" };

/** Markdown for each component and asset, and then for each group of fields that they use. */
export function componentTables(folder: string): string {
  const types = readCSharpTypes(folder);
  const byName = (a: CSharpType, b: CSharpType): number => a.name.localeCompare(b.name);
  const bases = new Set([...types.values()].map((type) => type.base));
  const components = [...types.values()].filter(
    (type) =>
      MENU.test(type.attributes) ||
      (type.base === "MonoBehaviour" && type.fields.length > 0 && !bases.has(type.name)),
  );
  // A set's loop also visits what is added during it.
  const shown = new Set(components);
  for (const type of shown) {
    for (const name of [type.base, ...type.fields.map(innerType)]) {
      const used = groupNamed(name, types);
      if (used !== undefined) shown.add(used);
    }
  }
  const groups = [...shown].slice(components.length).sort(byName);
  return [
    ...components.sort(byName).map((type) => section("##", type, types)),
    "## Groups of fields",
    ...groups.map((type) => section("###", type, types)),
  ].join("\n\n");
}

function groupNamed(name: string | undefined, types: Types): CSharpType | undefined {
  const type = name === undefined || name in SELF_EVIDENT ? undefined : types.get(name);
  if (type === undefined) return undefined;
  return type.fields.length > 0 || groupNamed(type.base, types) !== undefined ? type : undefined;
}

function section(level: string, type: CSharpType, types: Types): string {
  const [, menu, path] = MENU.exec(type.attributes) ?? [];
  const start = menu === "CreateAssetMenu" ? "Assets > Create" : "Add Component";
  const base = groupNamed(type.base, types);
  const introduction = [
    type.summary,
    menu && `**${start} > ${path.replaceAll("/", " > ")}**.`,
    base && `It has all the fields of ${linkTo(base)}.`,
  ];
  const header = ["| Field | Type | Default | Meaning |", "| --- | --- | --- | --- |"];
  const rows = type.fields.map((field) => row(field, type, types));
  const table = rows.length === 0 ? "" : [...header, ...rows].join("\n");
  const opening = `${level} ${titleOf(type)}\n\n${introduction.filter(Boolean).join(" ")}`;
  return `${opening.replace(/(?<=\bA)\*/g, "\\*")}\n\n${table}`;
}

function row(field: SerializedField, owner: CSharpType, types: Types): string {
  const tooltip = /Tooltip\("((?:[^"\\]|\\.)*)"\)/.exec(field.attributes)?.[1].replaceAll('\\"', '"');
  const meaning = tooltip ?? types.get(innerType(field))?.summary ?? "";
  const usual = owner.kind === "struct" ? heldDefault(field, owner, types) : defaultText(field, types);
  const cells = [`**${labelOf(field.name)}**`, typeText(field, types), usual, meaning];
  return `| ${cells.map((cell) => cell.replace(/[|<]|(?<=A)\*/g, "\\$&")).join(" | ")} |`;
}

function innerType({ type }: SerializedField): string {
  return type.replace(/^(?:List|Optional)<(.+)>$|^(.+)\[\]$/, "$1$2");
}

function typeText(field: SerializedField, types: Types): string {
  const name = innerType(field);
  const choices = types.get(name)?.choices ?? [];
  const group = groupNamed(name, types);
  let text = UNITY_TYPES[name] ?? SELF_EVIDENT[name] ?? `\`${name.replace(/<.*/, "")}\``;
  if (field.attributes.includes("LayerMaskField")) text = "layer mask";
  else if (choices.length > 0) text = choices.map(labelOf).join(", ");
  else if (group !== undefined) text = linkTo(group);

  const [, least, most] = /\b(?:Range|Min)\((-?[\d.]+)f?(?:, (-?[\d.]+)f?)?\)/.exec(field.attributes) ?? [];
  if (least !== undefined) text += most === undefined ? `, from ${least}` : `, ${least} to ${most}`;
  if (field.type.startsWith("Optional<")) return `optional ${text}`;
  return name === field.type ? text : `list of ${text}`;
}

/** A struct's field gets its value from whatever holds the struct. */
function heldDefault(field: SerializedField, owner: CSharpType, types: Types): string {
  const given = new RegExp(`new ${owner.name} \\{.*?\\b${field.name} = ([^,}]+?) ?[,}]`);
  const initials = [...types.values()].flatMap(({ fields }) =>
    fields.map(({ initial = "" }) => given.exec(initial)?.[1]),
  );
  return defaultText({ ...field, initial: initials.find((initial) => initial !== undefined) }, types);
}

/** Empty where the initial value is more than a literal, since the tooltip says it better. */
function defaultText({ type, initial, attributes }: SerializedField, types: Types): string {
  const choices = types.get(type)?.choices ?? [];
  if (choices.length > 0) return labelOf(initial?.split(".").at(-1) ?? choices[0]);
  if (type === "bool") return initial === "true" ? "on" : "off";
  if (attributes.includes("LayerMaskField")) return maskText(initial ?? "0");
  if (/^List<|\[\]$/.test(type) && !initial?.includes("{")) return "empty";
  if (initial === undefined) return type === "int" || type === "float" ? "0" : "";
  if (type.startsWith("Optional<") && initial.endsWith("false)")) return "unticked";
  if (type === "string") return /^"(.*)"$/.exec(initial)?.[1] ?? "";
  const numbers = /^(?:new \w+(?:<\w+>)?\()*((?:-?[\d._]+f?(?:, )?)+)\)?(?:,? ?true\))?$/.exec(initial)?.[1];
  const text = numbers?.replace(/[f_]|, $/g, "") ?? "";
  return type.includes("Range") ? text.replace(", ", " to ") : text;
}

function maskText(initial: string): string {
  const text = MASKS.get(initial);
  if (text === undefined) throw new Error(`The layer mask ${initial} has no words. Add them to MASKS.`);
  return text;
}

/** A name as the Inspector spells it. */
function labelOf(name: string): string {
  return name.replace(/^./, (first) => first.toUpperCase()).replace(/(?<=[a-z])(?=[A-Z\d])/g, " ");
}

/** A component goes by its name in the menu, where it has one. */
function titleOf({ name, attributes }: CSharpType): string {
  const [, menu, path] = MENU.exec(attributes) ?? [];
  return menu === "AddComponentMenu" ? path.replace(/.*\//, "") : labelOf(name);
}

function linkTo(type: CSharpType): string {
  return `[${titleOf(type)}](#${titleOf(type).toLowerCase().replaceAll("*", "").replaceAll(" ", "-")})`;
}
