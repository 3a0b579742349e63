// The core must give the same results on V8, QuickJS and Lua. These rules ban what silently differs.
// Plain JavaScript, since ESLint loads it.

export const PORTABLE_FILES = ["ts-src/{core,scatter,planting,world,wildlife,sharing,rooms,wander}/**/*.ts"];

const INEXACT_MATH =
  "sin cos tan asin acos atan atan2 sinh cosh tanh pow exp expm1 log log2 log10 log1p cbrt";
const MISSING_MATH = "imul fround hypot clz32 round trunc";
const MISSING_GLOBALS =
  "JSON Date BigInt RegExp Promise ArrayBuffer DataView Float32Array Float64Array Int8Array Int16Array " +
  "Int32Array Uint8Array Uint16Array Uint32Array console performance process setTimeout";

const ban = (object, names, message) => names.split(" ").map((property) => ({ object, property, message }));

const SYNTAX = {
  ":matches(BinaryExpression[operator='%'], AssignmentExpression[operator='%='])":
    "Lua's % differs for negative values. Use floorMod.",
  ":matches(BinaryExpression[operator='**'], AssignmentExpression[operator='**='])":
    "Engines round powers differently. Multiply.",
  ":matches(BinaryExpression[operator='>>'], AssignmentExpression[operator='>>='])":
    "Lua has no >>. Use >>>.",
  "CallExpression > MemberExpression.callee[property.name=/^(sort|toSorted)$/]":
    "Lua's sort is not stable. Use a total order, and say so.",
  "CallExpression > MemberExpression.callee[property.name=/^(toFixed|toPrecision|localeCompare)$/]":
    "Engines differ here. Use core/text.",
  "NewExpression[callee.name='Array']": "Lua has no sized arrays. Use allocate.",
  "NewExpression[callee.name=/^(Map|Set)$/][typeArguments.params.0.type='TSNumberKeyword']":
    "PuerTS's QuickJS finds a number in a time that grows with the size. Use NumberMap or NumberSet.",
  "Literal[regex]": "Lua has no regular expressions.",
  ":function:matches([generator=true], [async=true])": "Keep the state in a Job.",
  "ChainExpression > CallExpression > MemberExpression.callee[optional=true] > CallExpression.object":
    "typescript-to-lua may make this call twice. Keep its result in a const.",
  "MemberExpression[optional=true][property.name='length']":
    "typescript-to-lua loses a text's length after ?. Test for undefined first.",
  ForInStatement: "The order of keys differs. Use a Map or fieldNames.",
};

export const portableRules = {
  "@typescript-eslint/strict-boolean-expressions": [
    "error",
    { allowString: false, allowNumber: false, allowNullableObject: false },
  ],
  "no-restricted-globals": [
    "error",
    ...MISSING_GLOBALS.split(" ").map((name) => ({ name, message: "Not every host has it. Use #platform." })),
  ],
  "no-restricted-properties": [
    "error",
    ...ban("Math", INEXACT_MATH, "Engines differ in the last bits. Use core/math."),
    ...ban("Math", MISSING_MATH, "Lua lacks it or differs. Use #platform, or Math.floor."),
    ...ban("Math", "random", "Randomness comes from the seed. Use core/hash."),
    ...ban("Object", "keys values entries", "The order of keys differs. Use a Map or fieldNames."),
  ],
  "no-restricted-syntax": [
    "error",
    ...Object.entries(SYNTAX).map(([selector, message]) => ({ selector, message })),
  ],
  "no-restricted-imports": [
    "error",
    {
      patterns: [
        {
          regex: "^(?!\\.|#platform$|#json$)|/(headless|unity|files|cli)/",
          message: "The core has no dependencies.",
        },
      ],
    },
  ],
  "wildseed/no-loop-capture": "error",
};

/** Lua shares a `for (let …)` variable between passes, so a closure that outlives its pass sees the last value. */
const noLoopCapture = {
  meta: { messages: { shared: "In Lua every pass shares `{{name}}`. Copy it to a const." } },
  create: (context) => ({
    "ForStatement > VariableDeclaration.init"(node) {
      for (const { name, references, scope } of context.sourceCode.getDeclaredVariables(node)) {
        for (const { from, identifier } of references) {
          if (from.variableScope !== scope.variableScope) {
            context.report({ node: identifier, messageId: "shared", data: { name } });
          }
        }
      }
    },
  }),
};

export const portablePlugin = { rules: { "no-loop-capture": noLoopCapture } };
