import fc from "fast-check";
import { IS_FULL } from "./mode.js";

// Seeded, so that a failure repeats.
fc.configureGlobal({ seed: 20261225, numRuns: IS_FULL ? 1500 : 60 });
