// Writes the requests' types, their reader, the server's dispatch, and the C# enum and class with their converters.
import { capitalized } from "./declarations.js";
import type { Argument, Request } from "./read-requests.js";
import * as text from "./text.js";
import { SOURCE } from "./world-methods.js";

const fill = (code: string | undefined, value: string): string => (code ?? "$").replaceAll("$", value);

const typeNameOf = ({ name }: Request): string => `${capitalized(name)}Request`;

/** A switch with no default, so that a request which it lacks does not compile. */
function switchOver(
  subject: string,
  requests: readonly Request[],
  body: (request: Request) => string,
): string[] {
  return [`switch (${subject}) {`, ...requests.map((each) => `case "${each.name}": { ${body(each)} }`), "}"];
}

/** The fields of the C# class, which all requests share. */
function fieldsOf(requests: readonly Request[]): Argument[] {
  const fields = new Map<string, Argument>();
  for (const argument of requests.flatMap(({ args }) => args)) {
    if ((fields.get(argument.name) ?? argument).type !== argument.type)
      throw new Error(`${SOURCE}: two requests give ${argument.name} different types. Rename one.`);
    fields.set(argument.name, argument);
  }
  return [...fields.values()];
}

export function requestTypesSource(requests: readonly Request[]): string {
  const interfaces = requests.flatMap((request) => {
    const base = request.args.find(({ isSpread }) => isSpread);
    return [
      `/** Asks for \`${request.name}\`. */`,
      `export interface ${typeNameOf(request)}${base === undefined ? "" : ` extends ${base.type}`} {`,
      `/** Always \`"${request.name}"\`. */`,
      `readonly type: "${request.name}";`,
      ...request.args
        .filter((argument) => argument !== base)
        .flatMap(({ name, type }) => [
          `/** As \`World.${request.name}\` takes it. */`,
          `readonly ${name}${type.endsWith(" | undefined") ? "?" : ""}: ${type.replace(" | undefined", "")};`,
        ]),
      "}",
      "",
    ];
  });
  return text.scriptFile(SOURCE, [
    'import type { Area } from "../core/shapes.js";',
    'import type { BlockOptions, Json, Seedling } from "../world/index.js";',
    "",
    ...interfaces,
    "/** A change that a client asks for. Each has the name and the arguments of a method of `World`. */",
    `export type WorldRequest = ${requests.map(typeNameOf).join(" | ")};`,
  ]);
}

export function requestsSource(requests: readonly Request[]): string {
  const readers = new Set(requests.flatMap(({ args }) => args.map(({ reader }) => reader)));
  const read = ({ args }: Request): string => {
    const named = args.filter(({ isSpread }) => isSpread !== true);
    const spread = args.find(({ isSpread }) => isSpread);
    if (named.length === 0) return `return { type, ...${args[0].reader}(rest, "request") };`;
    const own = spread?.fields ?? [];
    const parts = named.map(({ name, reader }) => `${name}: fields.required("${name}", ${reader})`);
    const given = own.map((name) => `${name}: fields.optional("${name}", (value) => value)`);
    if (spread !== undefined) parts.push(`...${spread.reader}({ ${given.join(", ")} }, "request")`);
    const names = JSON.stringify([...named.map(({ name }) => name), ...own]);
    return `const fields = new Fields(rest, "request", ${names}); return { type, ${parts.join(", ")} };`;
  };
  const carryOut = ({ args, answer }: Request): string => {
    const named = args.filter(({ isSpread }) => isSpread !== true).map(({ name }) => name);
    const rest = named.length < args.length ? ["...rest"] : [];
    const call = `world[type](${[...named, ...rest.map(() => "rest")].join(", ")})`;
    return `const { ${["type", ...named, ...rest].join(", ")} } = request; ${fill(answer, call)}`;
  };
  return text.scriptFile(SOURCE, [
    'import { isRecord } from "#platform";',
    'import { Fields } from "../core/fields.js";',
    'import { badValue } from "../core/input-error.js";',
    'import { oneOf } from "../core/values.js";',
    'import type { CoreWorld } from "../world/index.js";',
    `import { ${[...readers].sort().join(", ")} } from "../world/index.js";`,
    'import type { Answer } from "./answers.js";',
    'import { answerIf, answerWithHealth } from "./answers.js";',
    'import type { WorldRequest } from "./request-types.generated.js";',
    "",
    `export const REQUEST_TYPES = ${JSON.stringify(requests.map(({ name }) => name))} as const;`,
    "const readType = oneOf(REQUEST_TYPES);",
    "",
    "export function readRequest(value: unknown): WorldRequest {",
    `if (!isRecord(value)) throw badValue("request", value, 'Use an object such as {type: "harvest", id}.');`,
    "const { type: given, ...rest } = value;",
    'const type = readType(given, "request.type");',
    ...switchOver("type", requests, read),
    "}",
    "",
    "export function carryOut(world: CoreWorld, request: WorldRequest): Answer {",
    ...switchOver("request.type", requests, carryOut),
    "}",
  ]);
}

export function requestValuesSource(requests: readonly Request[]): string {
  const fromValue = ({ args }: Request): string => {
    const parts = args.map(
      ({ name, fromValue, isSpread }) => (isSpread ? "..." : `${name}: `) + fill(fromValue, `value.${name}`),
    );
    return `return { type, ${parts.join(", ")} };`;
  };
  const toValue = ({ number, args }: Request): string => {
    const parts = args.map(
      ({ name, toValue, isSpread }) => `${name}: ${fill(toValue, isSpread ? "request" : `request.${name}`)}`,
    );
    return `return { type: ${number}, ${parts.join(", ")} };`;
  };
  return text.scriptFile(SOURCE, [
    'import { typedDecimal } from "#host";',
    'import type { WorldRequest } from "../../sharing/request-types.generated.js";',
    'import { REQUEST_TYPES } from "../../sharing/requests.generated.js";',
    'import * as convert from "./argument-values.js";',
    'import * as values from "./unity-values.js";',
    "",
    "/** `WorldRequest` in C#. */",
    "export interface RequestValue {",
    "readonly type: number;",
    ...fieldsOf(requests).map(({ name, value }) => `readonly ${name}: ${value};`),
    "}",
    "",
    "export function requestOf(value: RequestValue): WorldRequest {",
    "const type = REQUEST_TYPES[value.type];",
    ...switchOver("type", requests, fromValue),
    "}",
    "",
    "export function requestValueOf(request: WorldRequest): Partial<RequestValue> {",
    ...switchOver("request.type", requests, toValue),
    "}",
  ]);
}

export function cSharpRequestSource(requests: readonly Request[]): string {
  const fields = fieldsOf(requests).map(
    ({ name, field: [type, initial] }) =>
      `public ${type} ${name}${initial === undefined ? "" : ` = ${initial}`};`,
  );
  const factoryOf = (name: string, args: readonly Argument[]): string[] => {
    // C# allows `params` only on the last parameter.
    const parameters = args.map((each, index) =>
      fill(each.parameter?.[0] ?? `${each.field[0]} $`, each.name).replace(
        /^params /,
        index === args.length - 1 ? "$&" : "",
      ),
    );
    const values = args.map((each) => `, ${each.name} = ${fill(each.parameter?.[1], each.name)}`).join("");
    const title = capitalized(name);
    return [
      `public static WorldRequest ${title}(${parameters.join(", ")}) => new WorldRequest { type = RequestType.${title}${values} };`,
    ];
  };
  const factories = requests.flatMap(({ name, args }) => {
    const required = args.filter(({ isOptional }) => !isOptional);
    return (required.length < args.length ? [required, args] : [args]).map((each) => factoryOf(name, each));
  });
  const members = requests.map(({ name, number }) => `${capitalized(name)} = ${number},`);
  return text.cSharpFile(
    SOURCE,
    ["System", "System.Collections.Generic"],
    [
      text.braced("public enum RequestType", members),
      [
        ...text.cSharpComment(
          "A change that a client asks for. Each has the name and the arguments of a method of `LivingWorld`.",
        ),
        "[Serializable]",
        ...text.braced(
          "public sealed class WorldRequest",
          text.spaced([["public RequestType type;", ...fields], ...factories]),
        ),
      ],
    ],
  );
}
