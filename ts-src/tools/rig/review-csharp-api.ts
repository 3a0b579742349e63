// Brings api/csharp.txt up to date with a file of the present lines, which only the rig can list.
import { readFileSync, writeFileSync } from "node:fs";
import { inRepository } from "../output/paths.js";
import { linesOf, readDocumentation, reviewPromises } from "../promises.js";

const LIST = "api/csharp.txt";

const current = readFileSync(process.argv[2], "utf8").split(/\r?\n/).filter(Boolean);
const { text, faults } = reviewPromises(linesOf(LIST), current, readDocumentation());
writeFileSync(inRepository(LIST), text);
for (const fault of faults) console.log(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
