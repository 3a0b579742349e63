import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";
import { PORTABLE_FILES, portablePlugin, portableRules } from "./ts-src/tools/portable-rules.js";

export default defineConfig(
  { ignores: ["dist", "out", "docs-site", "**/bin", "**/obj", "ts-src/scatter/slots/tile-data.ts"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node }, linterOptions: { reportUnusedDisableDirectives: "error" } },
  { files: ["**/*.ts"], extends: [typescript.configs.recommended] },
  {
    files: ["ts-src/**/*.ts"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: {
      parserOptions: {
        project: ["tsconfig.json", "tsconfig.lua.json"],
        tsconfigRootDir: import.meta.dirname,
      },
    },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/consistent-type-imports": "error",
      eqeqeq: "error",
    },
  },
  { files: PORTABLE_FILES, plugins: { wildseed: portablePlugin }, rules: portableRules },
  {
    files: ["ts-src/world/**/*.ts"],
    ignores: ["ts-src/world/state/{commit,store-land}.ts", "ts-src/world/land/tract.ts"],
    rules: {
      "no-restricted-properties": [
        ...portableRules["no-restricted-properties"],
        ...["writeRecord", "writeBlocker", "writeSeen", "eraseSeen"].map((property) => ({
          property,
          message: "Only state/commit.ts and state/store-land.ts write what a world saves.",
        })),
      ],
    },
  },
);
