// What a server checks of a request before it asks the game. Nothing out of a peer's view is looked at, or told of.
import { regionOf } from "../core/region.js";
import type { Bounds } from "../core/bounds.js";
import { extentOfBox, squareAround } from "../core/bounds.js";
import { readArea } from "../core/shapes.js";
import { describe, rounded } from "../core/text.js";
import type { Vector3 } from "../core/values.js";
import type { ChunkAddress, CoreWorld } from "../world/index.js";
import type { Answer } from "./answers.js";
import { refusedAs } from "./answers.js";
import type { BlockRequest, PlantRequest, WorldRequest } from "./request-types.generated.js";

/** How many times its layer's greatest scale a peer's plant may have. */
const MOST_OVERSIZE = 4;

/** What a peer hears of. */
export interface View {
  /** The longest side of an area that it may block. */
  readonly span: number;
  hasChunk(chunk: ChunkAddress): boolean;
  touches(box: Bounds): boolean;
}

/** Returns the refusal, or undefined for a request that the game may decide on. */
export function screen(
  world: CoreWorld,
  view: View,
  owner: string,
  request: WorldRequest,
): Answer | undefined {
  if (request.type === "plant") return screenPlanting(world, view, request);
  if (request.type === "block") return screenBlocking(world, view, owner, request);
  if (request.type === "unblock") {
    const blocker = world.feed.blocker(request.id);
    if (blocker === undefined || !view.touches(blocker.figure.bounds)) return refusedAs("gone");
    return unlessOwn(world, owner, request.id);
  }
  const { id } = request;
  const place = world.feed.locate(id);
  if (place === undefined) return refusedAs("gone");
  const { plant } = place;
  // The ids of players' plants are easy to guess, so a far one is answered as if it were not there.
  if (plant !== undefined && !view.touches(pointOf(world, plant.position))) return refusedAs("gone");
  if (plant === undefined && !view.hasChunk(place)) return refusedAs("outOfView");
  return isThere(world, request.type, id) ? undefined : refusedAs("gone");
}

function isThere(world: CoreWorld, type: WorldRequest["type"], id: string): boolean {
  if (type === "remove") return !["unknown", "waiting", "removed"].includes(world.inspect(id).state);
  const plant = world.get(id);
  return plant !== undefined && (plant.stage === undefined || (type !== "harvest" && type !== "damage"));
}

function pointOf({ feed }: CoreWorld, position: Vector3): Bounds {
  return squareAround(position[0], position[feed.frame().north], 0);
}

function screenPlanting(
  world: CoreWorld,
  view: View,
  { layer, position, scale = 1 }: PlantRequest,
): Answer | undefined {
  if (!view.touches(pointOf(world, position))) return refusedAs("outOfView");
  const most = MOST_OVERSIZE * Math.max(world.feed.greatestScaleOf(layer), 1);
  if (scale > most) return refusedAs("invalid", `scale is ${rounded(scale)}. Use at most ${rounded(most)}.`);
  const { isAllowed, message } = world.canPlant({ layer, position });
  return isAllowed ? undefined : refusedAs("invalid", message);
}

function screenBlocking(
  world: CoreWorld,
  view: View,
  owner: string,
  { id, area }: BlockRequest,
): Answer | undefined {
  const { bounds } = regionOf(readArea(area, "area"));
  const corners = [bounds.minX, bounds.maxX].flatMap((x) =>
    [bounds.minZ, bounds.maxZ].map((z) => squareAround(x, z, 0)),
  );
  if (extentOfBox(bounds) > view.span || !corners.every((corner) => view.touches(corner)))
    return refusedAs("outOfView");
  return unlessOwn(world, owner, id);
}

function unlessOwn({ feed }: CoreWorld, owner: string, id: string): Answer | undefined {
  const blocker = feed.blocker(id);
  if (blocker === undefined || blocker.owner === owner) return undefined;
  return refusedAs("denied", `The blocker ${describe(id)} is not this peer's.`);
}
