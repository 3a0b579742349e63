// The engines behind the rig's stand-in for Unity. Each line of input is a call, and each line of output its answer.
import { createInterface } from "node:readline";
import { box2DCalls } from "./box2d-calls.js";
import { physXCalls } from "./physx-calls.js";
import { recastCalls } from "./recast-calls.js";

type Calls = Readonly<Record<string, ((...parts: never[]) => unknown) | undefined>>;

const calls: Calls = { ...physXCalls, ...box2DCalls, ...recastCalls };

for await (const line of createInterface({ input: process.stdin })) {
  const [name, ...parts] = JSON.parse(line) as [string, ...never[]];
  try {
    const call = calls[name];
    if (call === undefined) throw new Error(`There is no call "${name}".`);
    console.log(JSON.stringify({ result: (await call(...parts)) ?? null }));
  } catch (error) {
    console.log(JSON.stringify({ error: error instanceof Error ? error.stack : String(error) }));
  }
}
