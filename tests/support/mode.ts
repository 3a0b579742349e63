/** True under `npm run test:full`. */
export const IS_FULL = import.meta.env.MODE === "full";

// Without this, a fault in the config would shorten the long sweeps, and they would still pass.
if (["test:full", "test:kills"].includes(process.env.npm_lifecycle_event) && !IS_FULL)
  throw new Error("The long sweeps were asked for, and the tests did not get the mode.");
