import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { SidebarsConfig } from "@docusaurus/plugin-content-docs";

/** Every page in a folder of the manual: those that are named in that order, and then any others. */
function pagesIn(folder: string, order: readonly string[]): string[] {
  const rank = (name: string): number => (order.includes(name) ? order.indexOf(name) : order.length);
  return readdirSync(join(__dirname, "../docs", folder))
    .filter((file) => file.endsWith(".md"))
    .map((file) => file.slice(0, -".md".length))
    .sort((a, b) => rank(a) - rank(b) || a.localeCompare(b))
    .map((name) => (folder === "" ? name : `${folder}/${name}`));
}

const GUIDES = [
  "spawner",
  "landscapes",
  "any-surface",
  "planting",
  "world-state",
  "open-world",
  "multiplayer",
  "dedicated-server",
  "rooms",
  "level-graphs",
  "side-view",
  "wander",
  "wander-2d",
  "creatures",
  "scripting",
  "types",
  "editor",
  "samples",
  "updating",
];
const REFERENCE = [
  "recipes",
  "components",
  "methods",
  "rules",
  "scripts",
  "unity",
  "editor",
  "sharing",
  "without-unity",
  "command",
  "formats",
  "schemas",
  "limits",
  "hosts",
  "benchmarks",
  "robustness",
  "troubleshooting",
];

export default {
  manual: [
    ...pagesIn("", ["index", "getting-started"]),
    {
      type: "category",
      label: "First steps",
      collapsed: false,
      items: pagesIn("first-steps", ["bake", "plant", "rooms", "wander", "wander-2d"]),
    },
    {
      type: "category",
      label: "Three games",
      collapsed: false,
      items: pagesIn("tutorials", ["farm", "roguelite", "valley"]),
    },
    { type: "category", label: "Guides", collapsed: false, items: pagesIn("guides", GUIDES) },
    { type: "category", label: "Reference", collapsed: false, items: pagesIn("reference", REFERENCE) },
  ],
} satisfies SidebarsConfig;
