import type { Bounds } from "../../core/shapes.js";
import { widen } from "../../core/shapes.js";
import type { PlacementTable } from "../../scatter/placements/placement-table.js";
import { ROW, ROW_LENGTH } from "../../scatter/placements/placement-table.js";
import { distanceBetween, familyOf } from "../../scatter/rules/rules.js";
import type { Surroundings } from "../../scatter/sites/surroundings.js";
import { LayerPoints } from "../../scatter/sites/surroundings.js";
import type { Plan } from "./plan.js";
import type { Layer, Neighbour, PlacementSource } from "../sources/source.js";

/** In units of one slot looked at. */
const COST_OF_A_POINT = 0.5;

/** Gives the plan of another chunk. If that is not finished, it does a piece of it and gives the cost. */
export type PlanOf = (this: void, source: PlacementSource, chunk: number) => Plan | number;

/** One chunk of a neighbour, whose points within `reach` count. */
interface PendingChunk {
  /** The neighbour's index in the list of neighbours. */
  readonly number: number;
  readonly chunk: number;
  readonly reach: Bounds;
}

/** The other layers' points that the slots in some boxes keep clear of or are drawn to. It gathers them a chunk at a time. */
export class Neighbourhood {
  /** For the layer, and then for the rest of its family. */
  readonly surroundings: readonly Surroundings[];
  readonly pending: PendingChunk[] = [];
  private readonly points: LayerPoints;

  constructor(
    { rules }: Layer,
    private readonly neighbours: readonly Neighbour[],
    boxes: readonly Bounds[],
  ) {
    const points = new LayerPoints(neighbours.map(({ source }) => source.layer.rules));
    this.points = points;
    this.surroundings = familyOf(rules).map((member) =>
      points.surroundingsOf(
        member,
        neighbours.map(({ source, distance, hasPriority }) =>
          hasPriority ? distanceBetween(source.layer.rules, member) : distance,
        ),
      ),
    );
    neighbours.forEach(({ source, distance }, number) => {
      for (const box of boxes) {
        const reach = widen(box, distance);
        for (const chunk of source.layout.keysTouching(reach)) this.pending.push({ number, chunk, reach });
      }
    });
  }

  /** Gathers one chunk, or works on its plan, and returns the cost. It is done once `pending` is empty. */
  gather(planOf: PlanOf): number {
    const { pending, points } = this;
    const { number, chunk, reach } = pending[pending.length - 1];
    const { source, hasPriority } = this.neighbours[number];
    const { minX, minZ, maxX, maxZ } = reach;
    const { northOffset } = source;
    const add = ({ rows }: PlacementTable, from: number, to: number): void => {
      for (let at = from * ROW_LENGTH; at < to * ROW_LENGTH; at += ROW_LENGTH) {
        const x = rows[at + ROW.position];
        if (x < minX || x > maxX) continue;
        const z = rows[at + northOffset];
        if (z >= minZ && z <= maxZ) points.add(number, x, z);
      }
    };
    const fixedRows = source.fixedRowsIn(chunk);
    let count = fixedRows.length;
    if (hasPriority && source.slotsWantedIn(chunk) > 0) {
      const plan = planOf(source, chunk);
      if (typeof plan === "number") return plan;
      add(plan.table, 0, plan.table.count);
      count += plan.table.count;
    }
    for (const row of fixedRows) add(source.fixed, row, row + 1);
    pending.pop();
    return 1 + count * COST_OF_A_POINT;
  }
}
