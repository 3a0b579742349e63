// Works out the Inspector's classes from the declarations. `csharp.ts` and `converters.ts` write them out.
import type { Enum, InspectorField } from "./inspector-field.js";
import type { FieldLayout } from "./layouts.js";
import { LAYOUTS } from "./layouts.js";
import type { Group, Setting } from "./model.js";
import { filledIn, groupsWithin, mayBeMissing } from "./model.js";
import { defaultInWords } from "./reference.js";
import { className, enumStorage, storageOf } from "./storage.js";

export interface InspectorClass {
  readonly group: Group;
  readonly name: string;
  readonly base?: Group;
  readonly fields: readonly InspectorField[];
}

/** The most that a slider reaches. Longer ranges are typed. */
const LONGEST_SLIDER = 16;

const capitalised = (text: string): string => text[0].toUpperCase() + text.slice(1);
const layoutOf = (group: Group, { name }: Setting): FieldLayout => LAYOUTS[group.name]?.fields?.[name] ?? {};

function enumOf(group: Group, setting: Setting): Enum | undefined {
  const { form, name } = setting;
  const hasNone = mayBeMissing(setting);
  if (form.is !== "choice" && !(form.is === "flag" && hasNone)) return undefined;
  const choices = [...(hasNone ? ["none"] : []), ...(form.is === "choice" ? form.choices : ["yes", "no"])];
  const [enumName = group.name + capitalised(name), ...names] = layoutOf(group, setting).enum ?? [];
  const members = choices.map(
    (choice, index) => names[index] ?? (choice === "none" ? "Automatic" : capitalised(choice)),
  );
  return { name: enumName, members, choices };
}

/** The comment in the Inspector's terms. `blank` is what the field shows while it gives the recipe nothing. */
function tooltipOf(setting: Setting, type: Enum | undefined, blank: string | undefined): string {
  const { comment, unit, usualText } = setting;
  const labelOf = (choice: string): string =>
    (type?.members[type.choices.indexOf(choice)] ?? choice).replace(/(?<=[a-z])(?=[A-Z])/g, " ");
  const saysDefault = blank !== undefined && usualText !== "none";
  const sentences = [comment, unit && `In ${unit}.`, saysDefault && `${blank}: ${defaultInWords(setting)}.`];
  const text = sentences.filter(Boolean).join(" ");
  return text.replace(/`"(\w+)"`/g, (_, choice: string) => labelOf(choice)).replaceAll("`", "");
}

/** A slider, a least value or a picker. Unity draws a field by one attribute alone. */
function drawerOf({ form, format, names }: Setting): string[] {
  if (names !== undefined) return [`NameOf(NameKind.${capitalised(names)})`];
  if (format === "layerMask") return ["LayerMaskField"];
  if (format === "tag") return ["TagField"];
  if (form.is !== "number") return [];
  const [least, most] = form.bounds.map(({ value }) => storageOf({ ...form, isWhole: false }).literal(value));
  if (form.bounds[1].value <= LONGEST_SLIDER) return [`Range(${least}, ${most})`];
  return least === "0" ? ["Min(0)"] : [];
}

/** The test, in the converter and as an attribute, of whether a setting applies. */
function conditionOf(group: Group, only: NonNullable<Setting["only"]>): { test: string; attribute: string } {
  const setting = group.settings.find(({ name }) => name === only.sibling);
  const extra = LAYOUTS[group.name]?.extra?.find(({ name }) => name === only.sibling);
  const type = setting === undefined ? extra?.enum : enumOf(group, setting);
  const name = (setting && layoutOf(group, setting).name) ?? only.sibling;
  if (type === undefined) return { test: `value.${name}.length === 0`, attribute: `ReplacedBy("${name}")` };
  const indexes = only.choices.map((choice) => type.choices.indexOf(choice));
  if (indexes.includes(-1)) throw new Error(`${only.sibling} is one of ${type.choices.join(", ")}.`);
  const members = indexes.map((index) => `${type.name}.${type.members[index]}`);
  return {
    test: indexes.map((index) => `value.${name} === ${index}`).join(" || "),
    attribute: `ShowIf(nameof(${name}), ${members.join(", ")})`,
  };
}

/** Where the Inspector puts a field, and when it leaves it out. */
function placeOf({ main, group, needs, replacedBy }: Setting): string[] {
  const listed = (attribute: string, names: readonly string[]): string[] =>
    names.length === 0 ? [] : [`${attribute}(${names.map((name) => JSON.stringify(name)).join(", ")})`];
  return [
    ...(main === undefined ? [] : [`Main(${main})`]),
    ...listed("Group", group === undefined ? [] : [group]),
    ...listed("Needs", needs),
    ...listed("ReplacedBy", replacedBy),
  ];
}

/** How a field shows that it gives the recipe nothing, if it can. */
function blankOf(setting: Setting, layout: FieldLayout, type: Enum | undefined): string | undefined {
  if (setting.hasTick) return "Unticked";
  if (setting.isRequired || setting.usual !== undefined || layout.isAlwaysGiven === true) return undefined;
  if (type !== undefined) return type.members[0];
  return ["list", "text", "callback"].includes(setting.form.is) ? "Empty" : "Unticked";
}

function fieldOf(group: Group, setting: Setting): InspectorField {
  const { form, usual, start } = setting;
  const layout = layoutOf(group, setting);
  const name = layout.name ?? setting.name;
  const type = enumOf(group, setting);
  const storage = type === undefined ? storageOf(form) : enumStorage(type, form);
  const blank = blankOf(setting, layout, type);
  const isTicked = blank === "Unticked";
  const csType = layout.csType ?? storage.csType;
  const not = layout.isNegated === true ? "!" : "";
  const initial = storage
    .literal(not === "" ? (start ?? usual) : usual !== true)
    .replace(storage.csType, csType);

  const stored = `${not}value.${name}`;
  const content = storage.toRecipe(isTicked ? `${stored}.value` : stored);
  const unlessEmpty = `values.${form.is === "list" ? "ifAny" : "ifGiven"}(${content})`;
  const given = isTicked
    ? `${stored}.enabled ? ${content} : undefined`
    : blank === "Empty"
      ? unlessEmpty
      : content;
  const only = layout.only ?? setting.only;
  const condition = only === undefined ? undefined : conditionOf(group, only);
  // A union's converter has a case for each member, and so needs no test.
  const test = group.union === undefined ? condition?.test : undefined;

  const source = `${not}checked.${setting.name}`;
  const needsStandIn = (mayBeMissing(setting) && type === undefined) || group.union !== undefined;
  const standIn = JSON.stringify(filledIn(form, form.is === "list" ? [] : (start ?? usual)));
  const imported = storage.toInspector(needsStandIn ? `(${source} ?? ${standIn})` : source);

  const isUnusual =
    form.is === "range" && Array.isArray(usual)
      ? usual.map((end, index) => `${source}[${index}] !== ${end as number}`).join(" || ")
      : `${source} !== ${JSON.stringify(usual)}`;

  return {
    name,
    csType: isTicked ? `Optional<${csType}>` : csType,
    initial: isTicked ? `new Optional<${csType}>(${initial}, false)` : initial,
    tooltip: layout.tooltip ?? tooltipOf(setting, type, blank),
    attributes: [
      ...placeOf(setting),
      ...(condition === undefined ? [] : [condition.attribute]),
      // Unity would drop the tick box's drawer for an attribute's.
      ...(isTicked ? [] : (layout.attributes ?? drawerOf(setting))),
      ...(setting.isPlayOnly ? ["MovesNoPlacement"] : []),
    ],
    enum: type,
    valueType: isTicked ? `values.Optional<${storage.valueType}>` : storage.valueType,
    toRecipe: `${setting.name}: ${test === undefined ? given : `${test} ? (${given}) : undefined`}`,
    toRecipeAlways: `${setting.name}: ${content}`,
    toInspector: isTicked ? `{ enabled: ${isUnusual}, value: ${imported} }` : imported,
  };
}

function fieldsOf(group: Group): InspectorField[] {
  const inlined = group.bases.filter((base) => LAYOUTS[base.name]?.kind === "inlined").flatMap(fieldsOf);
  const shown = group.settings.filter((setting) => layoutOf(group, setting).isLeftOut !== true);
  const fields = [...inlined, ...shown.map((setting) => fieldOf(group, setting))];
  const held = group.bases.flatMap((base) => {
    const place = LAYOUTS[base.name]?.heldAs;
    if (place === undefined) return [];
    const csType = className(base);
    const toRecipe = `...to${base.name}(value.${place.name})`;
    const converted = { valueType: `${csType}Value`, toRecipe, toInspector: `from${base.name}(checked)` };
    const attributes = [`Group("${capitalised(place.name)}")`];
    return { ...place, csType, initial: `new ${csType}()`, attributes, ...converted };
  });
  for (const extra of [...held, ...(LAYOUTS[group.name]?.extra ?? [])]) {
    const index = fields.findIndex(({ name }) => name === extra.before);
    fields.splice(index < 0 ? fields.length : index, 0, extra);
  }
  return fields;
}

/** Every class that holds a part of these, each after those that it uses. */
export function inspectorClasses(roots: readonly Group[]): InspectorClass[] {
  const isShape = ({ form }: Setting): boolean => (form.is === "list" ? form.item : form).is === "either";
  const groups = groupsWithin(roots, (_, setting) => !isShape(setting));
  const members = groups.flatMap(({ union }) => [...(union?.members.values() ?? [])]);
  const hasClass = (group: Group): boolean =>
    LAYOUTS[group.name]?.kind !== "inlined" &&
    !members.some((member) => member === group || member.bases.includes(group));
  return groups.filter(hasClass).map((group) => ({
    group,
    name: className(group),
    base: group.bases.find((base) => LAYOUTS[base.name]?.kind === "base"),
    fields: fieldsOf(group),
  }));
}
