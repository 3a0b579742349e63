/** True under `npm run test:full`. */
export const IS_FULL = import.meta.env.MODE === "full";
