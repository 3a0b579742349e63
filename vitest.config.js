import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const source = (path) => fileURLToPath(new URL(`ts-src/${path}`, import.meta.url));

/** Tests that mock modules or set globals, and so need a process each. */
const HOSTS = "tests/{cli,package,unity}/**/*.test.ts";

export default defineConfig(({ mode }) => ({
  resolve: {
    alias: {
      "#platform": source("platform/js.ts"),
      "#json": source("platform/json.ts"),
      "#host": source("unity/host/js.ts"),
    },
  },
  test: {
    // A project does not inherit the mode, which turns the long sweeps on.
    projects: [
      { extends: true, mode, test: { name: "hosts", include: [HOSTS] } },
      // These share no state, so one process loads and warms the core for many files. That saves a quarter of the time.
      {
        extends: true,
        mode,
        test: { name: "core", include: ["tests/**/*.test.ts"], exclude: [HOSTS], isolate: false },
      },
    ],
    setupFiles: ["tests/support/setup.ts"],
    testTimeout: 300_000,
    maxWorkers: "100%",
  },
}));
