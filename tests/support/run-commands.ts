// Runs each command line of a JSON list, so that one capped process serves many, and prints how each ended.
import { run } from "../../ts-src/cli/run.js";

const endings = [];
for (const args of JSON.parse(process.argv[2])) {
  const lines = [];
  const say = (line) => lines.push(line);
  endings.push({ code: await run(args, { print: say, complain: say }), text: lines.slice(-20).join("\n") });
}
console.log(JSON.stringify(endings));
