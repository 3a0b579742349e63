import { NumberMap } from "#platform";
import type { Queued } from "../../core/heap.js";
import { Heap, NOT_QUEUED } from "../../core/heap.js";
import { InputError } from "../../core/input-error.js";
import { describe } from "../../core/text.js";
import type { Corridor } from "./dungeon.js";
import { gapBetween } from "../recipe/tile-rects.js";
import type { DoorSite, PlacedRoom } from "./door-sites.js";
import { doorSitesOf } from "./door-sites.js";
import type { TileGrid } from "./tile-grid.js";
import { TILE } from "./tile-grid.js";

// Running beside a corridor would make a hall of the two, so that costs more than joining it or keeping away.
const COST = { step: 10, alongside: 25, turn: 25, offCentre: 3, sharedDoor: 30 } as const;

/** A square of corridor, by its least corner, and how the search reached it. */
interface Step extends Queued {
  readonly x: number;
  readonly y: number;
  readonly isAlongX: boolean;
  cost: number;
  previous?: Step;
  /** The doorway at which its route began. */
  entrance: DoorSite;
}

/** Digs corridors between doorways, around the rooms, by A*. */
export class Digger {
  /** Each room's doorways. */
  readonly doorways: DoorSite[][];

  constructor(
    private readonly grid: TileGrid,
    private readonly rooms: readonly PlacedRoom[],
    private readonly width: number,
  ) {
    this.doorways = rooms.map(() => []);
  }

  dig({ from, to }: Corridor): void {
    const { grid, width } = this;
    const goal = this.rooms[to];
    const open = new Heap<Step>();
    const steps = new NumberMap<Step>();
    const reach = (
      x: number,
      y: number,
      isAlongX: boolean,
      cost: number,
      entrance: DoorSite,
      previous?: Step,
    ): void => {
      const key = (y * grid.width + x) * 2 + (isAlongX ? 1 : 0);
      const step = steps.get(key) ?? {
        x,
        y,
        isAlongX,
        cost: Infinity,
        entrance,
        previous,
        priority: 0,
        heapIndex: NOT_QUEUED,
      };
      if (cost >= step.cost) return;
      steps.set(key, step);
      step.cost = cost;
      step.entrance = entrance;
      step.previous = previous;
      const across = Math.max(goal.x - 1 - width - x, x - goal.x - goal.width - 1, 0);
      open.set(
        step,
        cost + COST.step * (across + Math.max(goal.y - 1 - width - y, y - goal.y - goal.height - 1, 0)),
      );
    };

    for (const site of this.usableSites(from)) reach(site.x, site.y, site.isAlongX, this.costOf(site), site);
    const exits = new NumberMap<DoorSite[]>();
    for (const site of this.usableSites(to)) {
      exits.set(site.y * grid.width + site.x, [...(exits.get(site.y * grid.width + site.x) ?? []), site]);
    }
    let best: { last: Step; exit: DoorSite; cost: number } | undefined;
    for (
      let step = open.first();
      step !== undefined && step.priority < (best?.cost ?? Infinity);
      step = open.first()
    ) {
      open.remove(step);
      for (const exit of exits.get(step.y * grid.width + step.x) ?? []) {
        const cost = step.cost + this.costOf(exit) + (exit.isAlongX === step.isAlongX ? 0 : COST.turn);
        if (cost < (best?.cost ?? Infinity)) best = { last: step, exit, cost };
      }
      for (let way = 0; way < 4; way++) {
        const isAlongX = way < 2;
        const sign = (way & 1) === 0 ? 1 : -1;
        const x = isAlongX ? step.x + sign : step.x;
        const y = isAlongX ? step.y : step.y + sign;
        const cost = this.costOfStep(x, y, isAlongX, sign) + (isAlongX === step.isAlongX ? 0 : COST.turn);
        if (cost < Infinity) reach(x, y, isAlongX, step.cost + cost, step.entrance, step);
      }
    }
    // The padding leaves a way round every room, but none into a courtyard.
    if (best === undefined) {
      const names = [from, to].map((room) => describe(this.rooms[room].template?.name ?? `room ${room}`));
      throw new InputError(
        "templates",
        `No corridor reaches a door of both ${names.join(" and ")}. Give each of the templates a door in an outer wall.`,
      );
    }
    this.carve(best.last, best.exit);
  }

  private carve(last: Step, exit: DoorSite): void {
    const { grid, width } = this;
    for (let step: Step | undefined = last; step !== undefined; step = step.previous)
      grid.digOut({ x: step.x, y: step.y, width, height: width });
    for (const site of [last.entrance, exit]) {
      if (this.isOpen(site)) continue;
      grid.open(site.opening);
      this.doorways[site.room].push(site);
    }
  }

  /** Looks only at the square's leading edge, since the rest was clear one step earlier. */
  private costOfStep(x: number, y: number, isAlongX: boolean, sign: number): number {
    const { grid, width } = this;
    const { tiles } = grid;
    if (x < 1 || y < 1 || x + width >= grid.width || y + width >= grid.height) return Infinity;
    const sideways = isAlongX ? grid.width : 1;
    const edge = y * grid.width + x + (sign > 0 ? (width - 1) * (isAlongX ? 1 : grid.width) : 0);
    let dug = 0;
    for (let tile = 0; tile < width; tile++) {
      if (tiles[edge + tile * sideways] === TILE.corridor) dug++;
      else if (tiles[edge + tile * sideways] !== TILE.nothing) return Infinity;
    }
    const isAlongside =
      dug < width &&
      (tiles[edge - sideways] === TILE.corridor || tiles[edge + width * sideways] === TILE.corridor);
    return isAlongside ? COST.alongside : COST.step;
  }

  private isOpen({ room, opening }: DoorSite): boolean {
    return this.doorways[room].some(
      (other) => other.opening.x === opening.x && other.opening.y === opening.y,
    );
  }

  private costOf(site: DoorSite): number {
    return site.offCentre * COST.offCentre + (this.isOpen(site) ? COST.sharedDoor : 0);
  }

  /** A new doorway keeps a tile of wall between itself and the others. */
  private usableSites(room: number): DoorSite[] {
    const others = this.doorways[room];
    return doorSitesOf(this.rooms[room], room).filter(
      (site) =>
        this.isOpen(site) ||
        others.every(
          (other) => other.isAlongX !== site.isAlongX || gapBetween(other.opening, site.opening) > 0,
        ),
    );
  }
}
