import { attach } from "wildseed/unity";

const PATH_HALF_WIDTH = 4;

// Keeps trees off a path that winds from south to north.
attach().registerFilter(
  "offThePath",
  ({ position: [x, , z] }) => Math.abs(x - 50 - 12 * Math.sin(z / 14)) > PATH_HALF_WIDTH,
);
