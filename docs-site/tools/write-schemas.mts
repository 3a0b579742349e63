import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SCHEMAS } from "../schemas/index.js";

const folder = join(import.meta.dirname, "../generated/schemas");
mkdirSync(folder, { recursive: true });
for (const [name, schema] of Object.entries(SCHEMAS)) {
  const header = { $schema: "http://json-schema.org/draft-07/schema#", title: `Wildseed ${name} recipe` };
  writeFileSync(join(folder, `${name}.json`), `${JSON.stringify({ ...header, ...schema }, undefined, 2)}\n`);
}
