import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** A script host that the rig can run. */
export interface Host {
  readonly name: string;
  /** The folder of its ready-made binaries. Empty for an engine from NuGet. */
  readonly folder: string;
  /** Why it cannot run here. */
  readonly missing?: string;
}

/** Each real host, with the files of which any one shows that a folder holds it. */
const SIGNS: readonly (readonly [name: string, ...files: string[]])[] = [
  ["PuerTS 3 (QuickJS)", "Puerts.QuickJS.dll"],
  ["PuerTS 3 (V8)", "Puerts.V8.dll"],
  ["PuerTS 3 (Lua)", "Puerts.Lua.dll"],
  ["PuerTS 2", "libpuerts.so", "libpuerts.dylib", "puerts.dll"],
  ["OneJS 3", "OneJS.Runtime.dll"],
];

/** Every host. The real ones are in the folders that WILDSEED_PUERTS lists, and an engine from NuGet stands in where there is none. */
export function findHosts(): Host[] {
  const folders = (process.env.WILDSEED_PUERTS ?? "").split(delimiter).filter((folder) => folder !== "");
  const real = SIGNS.map(([name, ...files]): Host => {
    const folder = folders.find((each) => files.some((file) => existsSync(join(each, file))));
    if (folder !== undefined) return { name, folder };
    return {
      name,
      folder: "",
      missing:
        folders.length === 0 ? "WILDSEED_PUERTS is not set" : `no folder of WILDSEED_PUERTS has ${files[0]}`,
    };
  });
  const hasReal = real.some((host) => host.missing === undefined);
  const hasV8 = process.platform === "linux" && process.arch === "x64";
  const standIn = (name: string, missing?: string): Host => ({
    name,
    folder: "",
    missing: hasReal ? "a real host is here" : missing,
  });
  return [
    ...real,
    standIn("ClearScript V8", hasV8 ? undefined : "the rig has it only for Linux on x64"),
    standIn("Jint", hasV8 ? "V8 is here" : undefined),
  ];
}
