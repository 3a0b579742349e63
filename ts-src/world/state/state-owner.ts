import { InputError } from "../../core/input-error.js";
import { LIMITS } from "../../core/limits.js";
import { numberFrom } from "../../core/values.js";
import { Readiness } from "../chunks/readiness.js";
import { Observers } from "../life/observer.js";
import type { Blueprint } from "../sources/blueprint.js";
import { Announcer } from "./announcer.js";
import { dropExpired } from "./commit.js";
import { keepAnimals } from "./keep-animals.js";
import { replanFamily } from "./replan.js";
import { admit, seeBareGround } from "./seeing.js";
import type { StateContext, StateStart } from "./world-state.js";
import { WorldState } from "./world-state.js";

/** Holds a world's present state, lets one action at a time work on it, and replaces it when a save is loaded. */
export class StateOwner {
  state: WorldState;
  readonly observers = new Observers();
  readonly announcer = new Announcer();
  private readonly context: StateContext;

  constructor(blueprint: Blueprint) {
    const { observers } = this;
    observers.add(this.announcer);
    this.context = {
      blueprint,
      readiness: new Readiness(),
      observers,
      dropExpired,
      admit,
      seeBareGround,
      keepAnimals,
      replanFamily,
    };
    this.state = this.newState({ seed: blueprint.settings.common.seed, time: 0, plantCount: 0 });
    this.state.streamer.rescan(this.state.sources);
  }

  /** Whether it is a client's, and so takes its clock and its changes from the server alone. */
  isReplica(): boolean {
    return this.state.streamer.gate !== undefined;
  }

  /** Runs an action, and then calls the game's listeners. */
  act<T>(action: (this: void, state: WorldState) => T): T {
    return this.announcer.around(() => {
      const result = action(this.state);
      this.state.lifecycle.clearObstacles();
      return result;
    });
  }

  /** As `act`, for an action that a client may only ask its server for. */
  change<T>(action: (this: void, state: WorldState) => T): T {
    this.refuseIfReplica();
    return this.act(action);
  }

  refuseIfReplica(): void {
    if (!this.isReplica()) return;
    throw new InputError(
      "world",
      "This world follows a server, which alone may change it. Use the client's request.",
    );
  }

  /** Checks a time that the game moves the clock to. A client's clock stays where it is. */
  readTime(time: number): number {
    const now = this.state.clock.time;
    return this.isReplica() ? now : numberFrom(now, LIMITS.seconds)(time, "time");
  }

  /** An empty state, to fill and then give to `replaceState`. */
  newState(start: StateStart): WorldState {
    return new WorldState(this.context, start);
  }

  /** `handOver` passes on what the old state showed. */
  replaceState(state: WorldState, handOver: (this: void, old: WorldState) => void): void {
    this.act((old) => {
      this.state = state;
      this.observers.onRestored();
      handOver(old);
    });
  }
}
