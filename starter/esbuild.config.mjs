// How src/main.ts is bundled, by build.mjs and by the watcher that Unity runs. This folder lies beside Assets.
export default {
  entryPoints: ["src/main.ts"],
  // Wildseed runs each text asset in a Resources/WildseedScripts folder.
  outfile: "../Assets/Resources/WildseedScripts/main.js.txt",
  bundle: true,
  format: "iife",
  target: "es2020",
  // With it, errors and the debugger show your TypeScript.
  sourcemap: "inline",
  // These three make every await use Wildseed's promises, which report a rejection that nothing catches.
  supported: { "async-await": false },
  banner: { js: "((Promise) => {" },
  footer: { js: "})(globalThis.Wildseed?.WatchedPromise ?? Promise);" },
};
