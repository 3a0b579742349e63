import { existsSync } from "node:fs";
import { join } from "node:path";

/** A script host that the rig can run. */
export interface Host {
  readonly name: string;
  /** Why it cannot run here. */
  readonly missing?: string;
}

const PUERTS_BACKENDS = ["QuickJS", "V8"];

/** Every host. The PuerTS ones need a folder of ready-made binaries, and Jint stands in where there is none. */
export function findHosts(): Host[] {
  const folder = process.env.WILDSEED_PUERTS;
  const puerts = PUERTS_BACKENDS.map((backend): Host => {
    const name = `PuerTS 3 (${backend})`;
    if (folder === undefined) return { name, missing: "WILDSEED_PUERTS is not set" };
    const assembly = join(folder, `Puerts.${backend}.dll`);
    return existsSync(assembly) ? { name } : { name, missing: `${assembly} does not exist` };
  });
  const hasPuerts = puerts.some((host) => host.missing === undefined);
  return [...puerts, hasPuerts ? { name: "Jint", missing: "a real host is here" } : { name: "Jint" }];
}
