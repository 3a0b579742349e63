// Usage: PAGE STEP FOLDER. Pastes a tutorial up to a step into a new script project in FOLDER, and builds it as its reader does.
import { execFileSync } from "node:child_process";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { writeAt, writeScriptProject } from "../../support/script-project.js";
import { scriptAfter } from "../../support/tutorials.js";

const [page, step, game] = process.argv.slice(2);
const folder = writeScriptProject(game);
writeAt(join(folder, "src/game.ts"), scriptAfter(page, Number(step)));
appendFileSync(join(folder, "src/main.ts"), 'import "./game.js";\n');
execFileSync(process.execPath, ["build.mjs"], { cwd: folder, stdio: "pipe" });
