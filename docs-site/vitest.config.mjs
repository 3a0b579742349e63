import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const source = (path) => fileURLToPath(new URL(`../ts-src/${path}`, import.meta.url));

export default defineConfig({
  resolve: {
    alias: {
      "#platform": source("platform/js.ts"),
      "#json": source("platform/json.ts"),
      "#host": source("unity/host/js.ts"),
      "wildseed/headless": source("headless/index.ts"),
      "wildseed/unity": source("unity/index.ts"),
      wildseed: source("index.ts"),
    },
  },
  test: {
    include: ["tests/*.test.ts"],
    // A browser test spends much of its time waiting, so two run at once even on two cores.
    maxWorkers: 2,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 60_000 } },
  },
});
