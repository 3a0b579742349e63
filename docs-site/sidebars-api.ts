import { join } from "node:path";
import { createRequire } from "node:module";
import type { SidebarsConfig } from "@docusaurus/plugin-content-docs";

// TypeDoc writes this file beside its pages.
const modules = createRequire(__filename)(join(__dirname, "api/typedoc-sidebar.cjs")) as [];

export default {
  api: [{ type: "doc", id: "index", label: "Overview" }, ...modules],
} satisfies SidebarsConfig;
