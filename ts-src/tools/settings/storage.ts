// How each form of value is held in C#, and the code that carries it between there and a recipe.
import type { Rectangle } from "../../core/shapes.js";
import type { Enum } from "./inspector-field.js";
import { LAYOUTS } from "./layouts.js";
import type { Form, Group } from "./model.js";
import { allSettings, filledIn } from "./model.js";

export interface Storage {
  readonly csType: string;
  /** The type of what `JsonUtility` writes for it. */
  readonly valueType: string;
  /** C# for a recipe's value. Without one, for the emptiest. */
  literal(value: unknown): string;
  toRecipe(code: string): string;
  toInspector(code: string): string;
}

export const className = (group: Group): string => LAYOUTS[group.name]?.name ?? group.name;

const same = (code: string): string => code;
const call = (name: string) => (code: string) => `${name}(${code})`;
const numberLiteral = (value: unknown): string => `${value as number}${Number.isInteger(value) ? "" : "f"}`;

function plain(csType: string, valueType: string, literal: Storage["literal"]): Storage {
  return { csType, valueType, literal, toRecipe: same, toInspector: same };
}

/** A struct of numbers, which `unity-values.ts` converts under the name `what`. */
function numbers(form: Form, csType: string, valueType: string, what: string): Storage {
  return {
    csType,
    valueType: `values.${valueType}`,
    literal: (value) => `new ${csType}(${(filledIn(form, value) as number[]).map(numberLiteral).join(", ")})`,
    toRecipe: call(`values.${what}Of`),
    toInspector: call(`values.${what}ValueOf`),
  };
}

export function enumStorage({ name, members, choices }: Enum, form: Form): Storage {
  const given = choices.filter((choice) => choice !== "none");
  const list = form.is === "flag" ? "[true, false]" : JSON.stringify(given);
  const suffix = given.length < choices.length ? "OrNone" : "";
  return {
    csType: name,
    valueType: "number",
    literal: (value) => `${name}.${members[Math.max(choices.indexOf(value as string), 0)]}`,
    toRecipe: (code) => `values.choice${suffix}(${list}, ${code})`,
    toInspector: (code) => `values.index${suffix}(${list}, ${code})`,
  };
}

function listStorage(item: Storage): Storage {
  const csType = `List<${item.csType}>`;
  const mapped = (convert: (code: string) => string) => (code: string) =>
    convert("item") === "item" ? code : `${code}.map((item) => ${convert("item")})`;
  return {
    csType,
    valueType: `readonly ${item.valueType}[]`,
    literal(value) {
      const items = ((value ?? []) as unknown[]).map((each) => item.literal(each));
      return items.length === 0 ? `new ${csType}()` : `new ${csType} { ${items.join(", ")} }`;
    },
    toRecipe: mapped((code) => item.toRecipe(code)),
    toInspector: mapped((code) => item.toInspector(code)),
  };
}

function groupStorage(group: Group): Storage {
  const csType = className(group);
  const isStruct = LAYOUTS[group.name]?.kind === "struct";
  return {
    csType,
    valueType: `${csType}Value`,
    literal(value) {
      const given = (value ?? {}) as Record<string, unknown>;
      // A struct has no initial values of its own. Its enums start at their first member.
      const fields = allSettings(group)
        .filter(({ name, form }) => form.is !== "choice" && (isStruct || name in given))
        .map(({ name, form, usual }) => `${name} = ${storageOf(form).literal(given[name] ?? usual)}`);
      return fields.length === 0 ? `new ${csType}()` : `new ${csType} { ${fields.join(", ")} }`;
    },
    toRecipe: call(`to${group.name}`),
    toInspector: call(`from${group.name}`),
  };
}

const SHAPE: Storage = {
  csType: "Shape",
  valueType: "values.ShapeValue",
  literal(value) {
    const { x, z, width, length } = value as Rectangle;
    return `Shape.Rectangle(${[x, z, width, length].map(numberLiteral).join(", ")})`;
  },
  toRecipe: call("values.shapeOf"),
  toInspector: call("values.shapeValueOf"),
};

const GIVEN_POINT: Storage = {
  csType: "GivenPoint",
  valueType: "values.GivenPointValue",
  literal: () => "new GivenPoint()",
  toRecipe: call("values.givenPointOf"),
  toInspector: call("values.givenPointValueOf"),
};

/** For any form but a choice, whose enum its setting names. */
export function storageOf(form: Form): Storage {
  switch (form.is) {
    case "number": {
      const number = plain(form.isWhole ? "int" : "float", "number", (value) => numberLiteral(value ?? 0));
      return form.isWhole ? number : { ...number, toRecipe: call("typedDecimal") };
    }
    case "bits":
      return {
        ...plain("int", "number", (value) => `${(value as number) | 0}`),
        toInspector: call("signedBits"),
      };
    case "flag":
      return plain("bool", "boolean", (value) => `${value === true}`);
    case "text":
      return plain("string", "string", (value) => JSON.stringify(value ?? ""));
    case "callback":
      return { ...plain("string", "string", () => '""'), toInspector: call("values.callbackName") };
    case "range":
      return numbers(form, form.isWhole ? "IntRange" : "FloatRange", "RangeValue", "range");
    case "pair":
      return numbers(form, "Vector2", "Vector2Value", "pair");
    case "position":
      return numbers(form, "Vector3", "Vector3Value", "position");
    case "rotation":
      return numbers(form, "Quaternion", "QuaternionValue", "rotation");
    case "list":
      return listStorage(storageOf(form.item));
    case "group":
      return groupStorage(form.group);
    case "choice":
    case "either":
      if (form.is === "either" && form.name === "Shape") return SHAPE;
      if (form.is === "either" && form.name === "GivenPoint") return GIVEN_POINT;
      throw new Error(
        "The Inspector has no field for this form. Declare it otherwise, or leave it out in layouts.ts.",
      );
  }
}
