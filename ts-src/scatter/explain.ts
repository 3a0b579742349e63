import { acosDegrees } from "../core/math.js";
import { squareAround } from "../core/shapes.js";
import { alternatives, rounded } from "../core/text.js";
import type { Edit } from "./edits.js";
import type { LayerFill } from "./layer-fill.js";
import { ROW, ROW_LENGTH } from "./placement-table.js";
import type { Rejection } from "./sites/rejection.js";
import type { SiteJudge } from "./sites/site-judge.js";
import { slotId } from "./slot-id.js";
import type { Lattice, Slot } from "./slots/lattice.js";

/** Why one layer has nothing at a spot, or what it has there. */
export interface Explanation {
  /** The layer's name. */
  readonly layer: string;
  /**
   * A rule's name, or: `"occupied"` within a spacing of a placement; `"edited"` if a hand edit took the
   * nearest point away; `"notReached"` if the count or density was met first; `"betweenSlots"` otherwise.
   */
  readonly reason: Rejection | "outsideArea" | "occupied" | "edited" | "notReached" | "betweenSlots";
  /** The reason as a sentence, with the values that were measured. */
  readonly message: string;
  /** The placement or slot that the message is about. */
  readonly id?: string;
}

export function explainLayer(fill: LayerFill, edits: readonly Edit[], x: number, z: number): Explanation {
  const { settings, lattice, table } = fill;
  const layer = settings.name;
  const nearest = nearestPlacement(fill, x, z);
  const occupied = (): Explanation => {
    const id = table.idAt(nearest.index);
    return { layer, reason: "occupied", id, message: `${id} stands ${rounded(nearest.distance)} m away.` };
  };
  if (nearest.distance <= Math.max(settings.radius, 0.001)) return occupied();
  if (!fill.area.contains(x, z)) return { layer, reason: "outsideArea", message: "It is outside the area." };

  const slot = nearestSlot(lattice, x, z);
  const judge = fill.newJudge(2);
  judge.batch.add({ ...slot, x, z });
  judge.batch.add(slot);
  judge.judge(fill.isCrowded);
  const here = judge.confirm(0);
  if (here !== "valid")
    return { layer, reason: here, message: `Here, ${whyRejected(here, fill, judge, 0)}.` };

  const id = slotId(layer, lattice.generation, slot.tile.column, slot.tile.row, slot.rank);
  const subject = `The nearest slot, ${rounded(Math.sqrt(squaredGap(slot.x - x, slot.z - z)))} m away,`;
  const there = judge.confirm(1);
  const isReached = lattice.placeOf(slot.tile, slot.rank) <= fill.reached;
  const isInArea = fill.area.contains(slot.x, slot.z);
  const edit = edits.find(
    (other) => other.id === id && (other.kind === "delete" || other.position !== undefined),
  );
  if (edit !== undefined && there === "valid" && isReached && isInArea) {
    const action = edit.kind === "delete" ? "deleted" : "moved";
    return { layer, reason: "edited", id, message: `${subject} had a point that was ${action} by hand.` };
  }
  if (nearest.distance < settings.spacing) return occupied();
  if (!isInArea) return { layer, reason: "outsideArea", id, message: `${subject} is outside the area.` };
  if (there !== "valid") {
    return {
      layer,
      reason: there,
      id,
      message: `${subject} is rejected: ${whyRejected(there, fill, judge, 1)}.`,
    };
  }
  if (isReached) return { layer, reason: "betweenSlots", id, message: `${subject} is filled.` };
  const amount = settings.count === undefined ? "density" : "count";
  return {
    layer,
    reason: "notReached",
    id,
    message: `${subject} is valid, but the ${amount} was met before it.`,
  };
}

function whyRejected(rejection: Rejection, fill: LayerFill, judge: SiteJudge, index: number): string {
  const rules = fill.settings;
  switch (rejection) {
    case "excluded":
      return "an exclusion covers the ground";
    case "clumps":
      return "the ground is outside the clumps";
    case "otherLayer": {
      const other = fill.neighbourAt(judge.batch.xs[index], judge.batch.zs[index]);
      return `a point of "${other?.layer ?? ""}" is within ${rounded(other?.distance ?? 0)} m`;
    }
    case "noGround": {
      const { rayHeight, rayDepth } = rules.common;
      return `nothing in the layer mask lies between heights ${rounded(rayHeight - rayDepth)} and ${rounded(rayHeight)}`;
    }
    case "height": {
      const height = judge.siteAt(index).position[1];
      const isLow = height < (rules.minHeight ?? -Infinity);
      const limit = isLow
        ? `below minHeight ${rounded(rules.minHeight ?? 0)}`
        : `above maxHeight ${rounded(rules.maxHeight ?? 0)}`;
      return `the height is ${rounded(height)} m, ${limit}`;
    }
    case "slope": {
      const slope = rounded(acosDegrees(judge.siteAt(index).normal[1]));
      return `the slope is ${slope} degrees, outside ${rounded(rules.minSlope)} to ${rounded(rules.maxSlope)}`;
    }
    case "tag":
      return `the ground's tag is "${judge.siteAt(index).tag}", not ${alternatives(rules.tags)}`;
    case "blocked":
      return "a blocking surface, such as water, lies over the ground";
    case "terrainLayer":
      return `the terrain is not painted enough with ${alternatives(rules.terrainLayers)}`;
    case "uneven":
      return `the ground under the footprint is uneven by more than ${rounded(rules.maxUnevenness ?? 0)} m`;
    case "filter":
      return "the layer's own filter says no";
  }
}

function squaredGap(dx: number, dz: number): number {
  return dx * dx + dz * dz;
}

function nearestPlacement(fill: LayerFill, x: number, z: number): { index: number; distance: number } {
  const { rows, count } = fill.table;
  const secondAxis = fill.settings.common.flat === "xy" ? 1 : 2;
  let nearest = 0;
  let least = Infinity;
  for (let index = 0; index < count; index++) {
    const at = index * ROW_LENGTH + ROW.position;
    const gap = squaredGap(rows[at] - x, rows[at + secondAxis] - z);
    if (gap < least) [nearest, least] = [index, gap];
  }
  return { index: nearest, distance: Math.sqrt(least) };
}

function nearestSlot(lattice: Lattice, x: number, z: number): Slot {
  const box = lattice.toTiles(squareAround(x, z, 2 * lattice.pitch));
  let nearest = lattice.slotAt(lattice.tileAt(Math.floor(box.minX), Math.floor(box.minZ)), 0);
  for (let row = Math.floor(box.minZ); row <= box.maxZ; row++) {
    for (let column = Math.floor(box.minX); column <= box.maxX; column++) {
      const tile = lattice.tileAt(column, row);
      for (let rank = 0; rank < lattice.slotsPerTile; rank++) {
        const slot = lattice.slotAt(tile, rank);
        if (squaredGap(slot.x - x, slot.z - z) < squaredGap(nearest.x - x, nearest.z - z)) nearest = slot;
      }
    }
  }
  return nearest;
}
