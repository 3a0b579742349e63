import { attach } from "wildseed/unity";

const TROUGH = { x: 8, y: 0 };
const CONTENT_WITHIN = 10;

// Targets near enough to the trough all score alike, so the animals gather without crowding it.
attach().registerScore(
  "nearTheTrough",
  ({ target: [x, y] }) => -Math.max(Math.hypot(x - TROUGH.x, y - TROUGH.y), CONTENT_WITHIN),
);
