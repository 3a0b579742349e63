// Reads the methods of `World` that are tagged `@request`, which a client may ask its server for.
import ts from "typescript";
import { publicMethods, SOURCE } from "./world-methods.js";

/** How one type of argument travels. In each piece of code, `$` stands for the value. */
interface Carrier {
  /** The type of its field in C#, with the field's first value. */
  readonly field: readonly [type: string, initial?: string];
  /** Its parameter in C#, and what that gives the field, where these are not the field's own type and name. */
  readonly parameter?: readonly [declared: string, value: string];
  /** The field's type in the JSON that crosses the bridge. */
  readonly value: string;
  readonly fromValue?: string;
  readonly toValue?: string;
  /** Whether its fields lie in the request itself. Only the last argument can. */
  readonly isSpread?: boolean;
  /** The names of those fields, where other arguments come before it. */
  readonly fields?: readonly string[];
  /** Its reader, for a type that methods check as they convert it. */
  readonly reader?: string;
}

const CARRIERS: Readonly<Record<string, Carrier | undefined>> = {
  string: { field: ["string", '""'], value: "string" },
  boolean: { field: ["bool"], value: "boolean" },
  number: { field: ["float"], value: "number", fromValue: "typedDecimal($)" },
  Area: {
    field: ["List<Shape>", "new List<Shape>()"],
    parameter: ["params Shape[] $", "new List<Shape>($)"],
    value: "readonly values.ShapeValue[]",
    fromValue: "values.shapesOf($)",
    toValue: "convert.areaValueOf($)",
  },
  "Json | undefined": {
    field: ["string", '""'],
    parameter: ["string json", "json"],
    value: "string",
    fromValue: "convert.dataFrom($)",
    toValue: "convert.dataValueOf($)",
    reader: "readData",
  },
  BlockOptions: {
    field: ["BlockOptions", "new BlockOptions()"],
    value: "convert.BlockOptionsValue",
    fromValue: "convert.blockOptionsOf($)",
    toValue: "convert.blockOptionsValueOf($)",
    fields: ["layers"],
    isSpread: true,
  },
  Seedling: {
    field: ["Seedling", "new Seedling()"],
    value: "convert.SeedlingValue",
    fromValue: "convert.seedlingOf($)",
    toValue: "convert.seedlingValueOf($)",
    isSpread: true,
  },
};

/** The answer to a call, by the type that the method returns. */
const ANSWERS: Readonly<Record<string, string | undefined>> = {
  void: "$; return { isDone: true };",
  boolean: "return answerIf($);",
  string: "return { isDone: true, id: $ };",
  "number | undefined": "return answerWithHealth($);",
};

export interface Argument extends Carrier {
  readonly name: string;
  readonly type: string;
  /** The function that the method checks it with. */
  readonly reader: string;
  readonly isOptional: boolean;
}

export interface Request {
  readonly name: string;
  /** Its value in the C# enum. */
  readonly number: number;
  readonly answer: string;
  readonly args: readonly Argument[];
}

/** The first function named `read...` that is called on a parameter. */
function readerIn(node: ts.Node, parameter: string): string | undefined {
  const isRead =
    ts.isCallExpression(node) &&
    /^read[A-Z]\w*$/.test(node.expression.getText()) &&
    node.arguments[0]?.getText() === parameter;
  return isRead ? node.expression.getText() : node.forEachChild((child) => readerIn(child, parameter));
}

function requestOf(method: ts.MethodDeclaration, number: number): Request {
  const name = method.name.getText();
  const fail = (fix: string): never => {
    throw new Error(`${SOURCE}: ${name} is tagged @request. ${fix}`);
  };
  const args = method.parameters.map((parameter): Argument => {
    const [name, type] = [parameter.name.getText(), parameter.type?.getText() ?? ""];
    const carrier =
      CARRIERS[type] ?? fail(`Give ${name} one of these types: ${Object.keys(CARRIERS).join(", ")}.`);
    const reader =
      carrier.reader ??
      readerIn(method, name) ??
      fail(`Check ${name} with a reader from actions/arguments.ts.`);
    return { ...carrier, name, type, reader, isOptional: parameter.questionToken !== undefined };
  });
  const answer =
    ANSWERS[method.type?.getText() ?? ""] ?? fail(`Return one of these: ${Object.keys(ANSWERS).join(", ")}.`);
  return { name, number, answer, args };
}

/** In the order of their numbers. */
export function readRequests(): Request[] {
  const requests = publicMethods().flatMap((method) => {
    const tag = ts.getJSDocTags(method).find(({ tagName }) => tagName.text === "request");
    return tag === undefined ? [] : [requestOf(method, Number(ts.getTextOfJSDocComment(tag.comment)))];
  });
  return requests.map((_, number) => {
    const found = requests.find((request) => request.number === number);
    if (found === undefined)
      throw new Error(`${SOURCE} has no @request ${number}. Number them from 0, with no gap.`);
    return found;
  });
}
