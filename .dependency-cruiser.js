// Holds ts-src/ to one order of folders. A file may import from its own folder, and from those listed before it.

/** Each folder's subfolders, the lowest first. "." stands for the files that lie in the folder itself. */
const ORDER = {
  "ts-src":
    "platform core wander scatter rooms planting world wildlife sharing . files headless unity cli tools bench",
  "ts-src/bench": "workloads .",
  "ts-src/headless": "terrain box2d physx recast maps store .",
  "ts-src/rooms": "recipe shapes dungeon separation graph gravity .",
  "ts-src/scatter": "placements slots weights rules sites places explain .",
  "ts-src/scatter/weights": "common sources .",
  "ts-src/tools": "output bridge settings pictures manual script-project tiles . rig",
  "ts-src/unity": "bridge host adapters settings hosted commands behaviours script-api operations ports .",
  "ts-src/wander": "agents media plane errands mind .",
  "ts-src/world": "changes packing land sources plans chunks life state actions ground saves replication .",
};

const patternOf = (parent, name) => (name === "." ? `^${parent}/[^/]+$` : `^${parent}/${name}/`);

const orderRules = Object.entries(ORDER).flatMap(([parent, order]) => {
  const names = order.split(" ");
  return names.map((name, index) => ({
    name: "folder-order",
    severity: "error",
    from: { path: patternOf(parent, name) },
    to: {
      path: `^${parent}/`,
      pathNot: names.slice(0, index + 1).map((lower) => patternOf(parent, lower)),
    },
  }));
});

const listedFolders = Object.entries(ORDER).flatMap(([parent, order]) =>
  order.split(" ").map((name) => (name === "." ? parent : `${parent}/${name}`)),
);

export default {
  forbidden: [
    ...orderRules,
    {
      name: "folder-not-in-the-order",
      severity: "error",
      from: { path: "^ts-src/", pathNot: listedFolders.map((folder) => patternOf(folder, ".")) },
      to: {},
    },
    {
      name: "world-only-through-its-index",
      severity: "error",
      from: { pathNot: "^ts-src/world/" },
      to: { path: "^ts-src/world/", pathNot: "^ts-src/world/index\\.ts$" },
    },
    {
      name: "wildlife-alone-joins-world-and-wander",
      severity: "error",
      from: { path: "^ts-src/(scatter|rooms|world)/" },
      to: { path: "^ts-src/wander/" },
    },
    { name: "import-cycle", severity: "error", from: {}, to: { circular: true } },
  ],
  options: {
    includeOnly: "^ts-src/",
    // An import of types alone counts too.
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
  },
};
