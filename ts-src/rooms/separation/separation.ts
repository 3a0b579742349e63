import { allocate } from "#platform";
import type { RoomsSettings } from "../dungeon/settings.js";
import type { Bodies } from "./bodies.js";
import { BOX_STRIDE } from "./bodies.js";
import type { DrawnRoom } from "./draw-rooms.js";
import { drawRooms } from "./draw-rooms.js";
import { Solver } from "./solver.js";

const STEP_SECONDS = 0.02;
const DAMPING = 6;
const ROOMS_TO_A_PIECE = 8;

/** Moves rooms apart. Physics goes first if it is asked for, and the solver has the last word on every room. */
export class Separation {
  readonly rooms: DrawnRoom[];
  readonly warnings: string[] = [];
  steps = 0;
  /** How many rooms the solver had to find a new place for. */
  packed = 0;
  private phase: "opening" | "pushing" | "solving" = "opening";
  private readonly solver: Solver;
  /** Rooms that have a place of their own, from the recipe or from physics, and then those that have none. */
  private queue: DrawnRoom[] = [];
  private withPlace = 0;
  private next = 0;

  constructor(
    private readonly settings: RoomsSettings,
    private readonly bodies: Bodies | undefined,
  ) {
    this.rooms = drawRooms(settings);
    this.solver = new Solver(this.rooms, settings);
  }

  isPushing(): boolean {
    return this.phase === "pushing";
  }

  progress(): number {
    if (this.phase === "solving") return this.steps > 0 ? 1 : this.next / this.queue.length;
    // Sleep cannot be foreseen, but it takes about four steps for each room.
    return this.steps / (this.steps + 25 + this.rooms.length);
  }

  /** Does one physics step or places a few rooms, and returns whether all are placed. */
  advance(): boolean {
    if (this.phase === "opening") this.open();
    else if (this.phase === "pushing") this.push();
    else {
      for (let done = 0; done < ROOMS_TO_A_PIECE && this.next < this.queue.length; done++) this.placeNext();
      return this.next === this.queue.length;
    }
    return false;
  }

  /** Brings each room's `x` and `y` up to date with its body. */
  readBodies(): void {
    if (this.phase !== "pushing") return;
    const centres = allocate(this.rooms.length * 2);
    this.bodies?.readCentres(centres);
    this.rooms.forEach((room, index) => {
      const x = centres[index * 2] - room.width / 2;
      const y = centres[index * 2 + 1] - room.height / 2;
      // An engine that has blown up must not put a room at NaN or far away.
      if (room.pinned || !(Math.abs(x) + Math.abs(y) < 1e5)) return;
      room.x = x;
      room.y = y;
    });
  }

  close(): void {
    if (this.phase !== "pushing") return;
    this.phase = "solving";
    this.bodies?.close();
  }

  private open(): void {
    const { rooms, settings } = this;
    if (settings.separation === "physics") {
      const boxes = allocate(rooms.length * BOX_STRIDE);
      rooms.forEach(({ x, y, width, height, pinned }, index) => {
        const parts = [
          x + width / 2,
          y + height / 2,
          width + settings.padding,
          height + settings.padding,
          pinned ? 1 : 0,
        ];
        parts.forEach((part, offset) => (boxes[index * BOX_STRIDE + offset] = part));
      });
      if (this.bodies?.open(boxes, rooms.length, DAMPING) === true) {
        this.phase = "pushing";
        return;
      }
      this.warnings.push("There is no private 2D physics world here, so the solver separated the rooms.");
    }
    this.startSolving(settings.rooms.length);
  }

  private push(): void {
    const { stepLimit } = this.settings;
    if (this.steps < stepLimit) {
      this.steps++;
      if (this.bodies?.step(STEP_SECONDS) !== true) return;
    } else {
      this.warnings.push(
        `The bodies were still moving at the stepLimit of ${stepLimit}, so the solver finished the job.`,
      );
    }
    this.readBodies();
    this.close();
    this.startSolving(this.rooms.length);
  }

  private startSolving(withPlace: number): void {
    this.phase = "solving";
    this.withPlace = withPlace;
    this.queue = this.rooms.filter(({ pinned }) => pinned).concat(this.rooms.filter(({ pinned }) => !pinned));
  }

  private placeNext(): void {
    const room = this.queue[this.next];
    if (this.next >= this.withPlace) {
      this.solver.pack(room);
      this.packed++;
    } else if (!this.solver.keep(room)) this.queue.push(room);
    this.next++;
  }
}
