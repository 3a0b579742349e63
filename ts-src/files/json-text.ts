import { printParseErrorCode, visit } from "jsonc-parser";
import { InputError } from "../core/input-error.js";
import { LIMITS } from "../core/limits.js";
import { describe } from "../core/text.js";

// The largest file could hold five times as many, which take far more memory than their text.
const MOST_CONTAINERS = 4_000_000;
/** With no prototype above it, "__proto__" is a field like any other. V8 keeps its heirs a third as large as itself. */
const BARE = Object.create(null) as object;
/** Characters in a file that a person edits, such as a recipe. */
export const LONGEST_RECIPE = 64 * 1024 * 1024;

function withoutByteOrderMark(text: string): string {
  return text.startsWith("\uFEFF") ? text.slice(1) : text;
}

/** Parses JSON that a person may have edited: comments and trailing commas pass, a doubled field does not. */
export function parseEditedJson(source: string, fileName: string): unknown {
  if (source.length > LONGEST_RECIPE) {
    throw new InputError(fileName, `${fileName} is larger than ${LONGEST_RECIPE / 2 ** 20} MB. Split it up.`);
  }
  // A name seeds its layer, so both ways of spelling an accent must give the same one.
  const text = withoutByteOrderMark(source).normalize("NFC");
  if (text.trim() === "") throw new InputError(fileName, `${fileName} is empty. It must hold a JSON object.`);
  const fail = (line: number, column: number, fault: string): never => {
    throw new InputError(fileName, `${fileName}, line ${line + 1}, column ${column + 1}: ${fault}`);
  };
  const top: unknown[] = [];
  const open: (unknown[] | Record<string, unknown>)[] = [top];
  let field = "";
  let containers = 0;
  const add = (value: unknown): void => {
    const parent = open[open.length - 1];
    if (Array.isArray(parent)) parent.push(value);
    else parent[field] = value;
  };
  const begin = (container: (typeof open)[number], line: number, column: number): void => {
    if (open.length > LIMITS.nesting) fail(line, column, `it nests more than ${LIMITS.nesting} deep.`);
    if (++containers > MOST_CONTAINERS)
      fail(line, column, `it has more than ${MOST_CONTAINERS} lists and objects. Split it up.`);
    add(container);
    open.push(container);
  };
  visit(
    text,
    {
      onObjectBegin: (_at, _length, line, column) =>
        begin(Object.create(BARE) as Record<string, unknown>, line, column),
      onArrayBegin: (_at, _length, line, column) => begin([], line, column),
      onObjectEnd: () => void open.pop(),
      onArrayEnd: () => void open.pop(),
      onLiteralValue: add,
      onObjectProperty: (name, _at, _length, line, column) => {
        if (name in open[open.length - 1]) fail(line, column, `${describe(name)} is given twice. Keep one.`);
        field = name;
      },
      onError: (code, at, length, line, column) =>
        fail(line, column, syntaxFault(printParseErrorCode(code), text.slice(at, at + Math.min(length, 30)))),
    },
    { allowTrailingComma: true },
  );
  return top[0];
}

/** Parses JSON that a program wrote and that may be large. Only a faulty file takes the slower, kinder parser. */
export function parseWrittenJson(source: string, fileName: string): unknown {
  try {
    return JSON.parse(withoutByteOrderMark(source));
  } catch {
    if (source.length <= LONGEST_RECIPE) return parseEditedJson(source, fileName);
    throw new InputError(fileName, `${fileName} is not valid JSON. Is it cut short?`);
  }
}

function syntaxFault(code: string, found: string): string {
  const words = code.replace(/(?<!^)[A-Z]/g, " $&").toLowerCase();
  if (found === "") return `${words}, but the file ends. Is it cut short?`;
  if (/^(NaN|Infinity)/.test(found)) return `JSON has no ${found}. Use a number, or leave the field out.`;
  const fix = /^['\u2018\u2019\u201C\u201D\p{L}]/u.test(found)
    ? 'Put names and texts in straight double quotes (").'
    : /^\s/.test(found)
      ? "Replace this unusual space with a plain one."
      : "Correct the JSON there.";
  return `${words} at ${JSON.stringify(found)}. ${fix}`;
}
