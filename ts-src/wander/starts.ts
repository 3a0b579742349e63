// Where a herd's agents first stand.
import { combine, HASH_RANGE, hashText } from "../core/hash.js";
import { badValue } from "../core/input-error.js";
import { cosDegrees, sinDegrees } from "../core/math.js";
import { squareAround } from "../core/bounds.js";
import { describe, rounded } from "../core/text.js";
import type { Vector3 } from "../core/values.js";
import { distanceInSpace } from "../core/vectors.js";
import type { Medium } from "./agents/agent.js";
import { LONGEST_DROP } from "./media/ledge.js";
import type { Claims } from "./plane/claims.js";
import { Claim } from "./plane/claims.js";
import type { Navigation, Obstacles } from "./agents/ports.js";
import { SKIN } from "./agents/ports.js";
import { REACH } from "./agents/routes.js";
import type { AgentSettings } from "./agents/settings.js";

const START_TRIES = 500;
const CROWDED_TRIES = 100;
/** A home within this many metres of the ground means that very spot. */
const ON_GROUND = 1.5;
const GROUND_SAMPLES = 48;

/** Where the obstacles leave room and the other bodies leave none, it starts among those, and walks out. */
export function startInPlane(
  settings: AgentSettings,
  agent: number,
  count: number,
  obstacles: Obstacles | undefined,
  claims: Claims,
): Vector3 {
  const own = new Claim(settings.radius);
  let crowded: Vector3 | undefined;
  const { fence, leash, radius } = settings;
  const home = settings.home ?? (fence === undefined ? ([0, 0, 0] as const) : undefined);
  const circle = squareAround(home?.[0] ?? 0, home?.[1] ?? 0, home === undefined ? Infinity : leash);
  const box = fence?.bounds ?? circle;
  const west = Math.max(box.minX, circle.minX);
  const south = Math.max(box.minZ, circle.minZ);
  const seed = combine(hashText(settings.seed, "start"), agent);
  for (let tries = 0; tries < START_TRIES; tries++) {
    const x = west + ((Math.min(box.maxX, circle.maxX) - west) * combine(seed, 2 * tries)) / HASH_RANGE;
    const y = south + ((Math.min(box.maxZ, circle.maxZ) - south) * combine(seed, 2 * tries + 1)) / HASH_RANGE;
    const isOnLeash = home === undefined || distanceInSpace([x, y, home[2]], home) <= leash;
    if (
      !isOnLeash ||
      fence?.holds(x, y) === false ||
      obstacles?.isClear(agent, x, y, radius + SKIN) === false
    )
      continue;
    if (claims.isFree(own, x, y, 0, 0)) return [x, y, home?.[2] ?? 0];
    if (crowded !== undefined && tries > CROWDED_TRIES) break;
    crowded ??= [x, y, home?.[2] ?? 0];
  }
  if (crowded !== undefined) return crowded;
  throw badValue(
    "agents",
    count,
    `There is room for only ${agent} of radius ${rounded(radius)}. Use fewer or smaller ones, or more ground.`,
  );
}

/** A spot that it could reach from its home in one hop. With no home, one anywhere in its area. */
export function startInMedium(
  settings: AgentSettings,
  agent: number,
  medium: Medium,
  claims: Claims,
): Vector3 {
  const { fence, leash, range, radius, home, frame } = settings;
  const seed = combine(hashText(settings.seed, "start"), agent);
  let draws = 0;
  const draw = (): number => combine(seed, draws++) / HASH_RANGE;
  const own = new Claim(radius);
  let crowded: Vector3 | undefined;
  for (let tries = 0; tries < (crowded === undefined ? START_TRIES : CROWDED_TRIES); tries++) {
    const { minX, minZ, maxX, maxZ } = fence?.bounds ?? squareAround(0, 0, 0);
    const base = medium.nearest(
      agent,
      home ?? frame.mapped([minX + (maxX - minX) * draw(), 0, minZ + (maxZ - minZ) * draw()]),
      Math.min(leash, LONGEST_DROP),
    );
    if (base === undefined && home !== undefined) break;
    if (base === undefined) continue;
    const reach = Math.min(leash, range) / 2;
    const east = reach * (2 * draw() - 1);
    const north = reach * (2 * draw() - 1);
    const way = medium.approach(base, medium.spotBeside(base, east, north), draw()) ?? [base];
    const spot = way[way.length - 1];
    if (distanceInSpace(spot, home ?? spot) > leash || fence?.holds(spot[0], spot[frame.north]) === false)
      continue;
    const height = frame.isSideView ? 0 : spot[1];
    if (way.length > 1 && claims.isFree(own, spot[0], spot[frame.north], 0, 0, height)) return spot;
    crowded ??= spot;
  }
  if (crowded !== undefined) return crowded;
  const place =
    settings.ground === "ledge" ? "a floor under it" : settings.depth === undefined ? "open air" : "water";
  throw badValue(
    "home",
    home,
    `A creature of radius ${rounded(radius)} finds no room there. It needs ${place}.`,
  );
}

/** The ground nearest to a rough home may be a ledge, or the inside of a rock. This is the nearest that leads somewhere. */
function widestGround(navigation: Navigation, home: Vector3, leash: number, nearest: Vector3): Vector3 {
  const spots = [nearest];
  for (let spot = 1; spot <= GROUND_SAMPLES; spot++) {
    // A sunflower's spiral covers a disc evenly.
    const reach = leash * Math.sqrt(spot / (GROUND_SAMPLES + 1));
    const found = navigation.nearest(
      0,
      [home[0] + reach * cosDegrees(spot * 137.5), nearest[1], home[2] + reach * sinDegrees(spot * 137.5)],
      REACH,
    );
    if (found !== undefined && distanceInSpace(found, home) < leash) spots.push(found);
  }
  const islands: Vector3[][] = [];
  for (const spot of spots) {
    const island = islands.find((others) => navigation.path(0, others[0], spot) !== undefined);
    if (island === undefined) islands.push([spot]);
    else island.push(spot);
  }
  const widest = Math.max(...islands.map((island) => island.length));
  return islands.find((island) => island.length * 4 >= widest)?.[0] ?? nearest;
}

export function startOnLevel(
  { home = [0, 0, 0], leash }: AgentSettings,
  navigation: Navigation | undefined,
): Vector3 {
  const start = navigation?.nearest(0, home, leash);
  if (navigation !== undefined && start !== undefined && distanceInSpace(start, home) < leash) {
    return distanceInSpace(start, home) <= ON_GROUND ? start : widestGround(navigation, home, leash, start);
  }
  const found = navigation?.nearest(0, home, 1e6);
  const nearest = found?.map((part) => Number(rounded(part)));
  const fix =
    nearest === undefined ? "The level has none at all." : `The nearest is at ${describe(nearest)}.`;
  throw badValue("home", home, `No walkable ground lies within the leash of ${rounded(leash)} m. ${fix}`);
}
