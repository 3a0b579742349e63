import { badValue } from "../core/input-error.js";
import type { Bounds } from "../core/bounds.js";
import type { Area } from "../core/shapes.js";
import type { Point, Vector3 } from "../core/values.js";
import { readId } from "../scatter/placements/edits.js";
import type { TableHeader } from "../scatter/placements/placement-table.js";
import type { Rules } from "../scatter/rules/rules.js";
import { setData } from "./actions/actions.js";
import { inverseOf } from "./actions/inverse.js";
import type { WorldChange } from "./changes/record.js";
import { checkState } from "./check-world.js";
import type { ThingView } from "./chunks/thing.js";
import { GROWN } from "./chunks/thing.js";
import type { WorldObserver } from "./life/observer.js";
import type { FindOptions, NearestOptions, ThingTest } from "./queries.js";
import * as queries from "./queries.js";
import type { Blueprint } from "./sources/blueprint.js";
import type { AnimalBody } from "./sources/source.js";
import { commit } from "./state/commit.js";
import { findVisible } from "./state/lookup.js";
import { Recorder } from "./saves/journal.js";
import { RestoreJob } from "./saves/restore-job.js";
import type { Snapshot } from "./saves/snapshot.js";
import { StateOwner } from "./state/state-owner.js";
import { UpdateJob } from "./update-job.js";

/** One of a world's layers. */
export interface LayerView {
  readonly rules: Rules;
  readonly variants: readonly string[];
  /** What names its new things. */
  readonly naming: TableHeader;
}

/** A chunk that is in view. */
export interface ChunkView {
  readonly bounds: Bounds;
  /** How many slots it uses. Undefined until it has been planned. */
  readonly slots?: number;
}

/** What the programs that run a world need beyond its public methods: Unity, the command, multiplayer and wildlife. */
export class WorldHost {
  constructor(
    private readonly owner: StateOwner,
    readonly blueprint: Blueprint,
  ) {}

  /** Returns a function that stops the observing. */
  observe(observer: WorldObserver): () => void {
    return this.owner.observers.add(observer);
  }

  /** The first half of a tick: it moves the clock and works, and returns whether all that is due is done. */
  workTo(time: number, budget: number): boolean {
    const later = this.owner.readTime(time);
    if (!(budget >= 1)) throw badValue("budget", budget, "Pass 1 or more.");
    return this.owner.act((state) => {
      state.clock.advanceTo(later);
      return state.work(budget);
    });
  }

  /** The second half of a tick, in which a server or a client sends its messages. */
  endTick(isSettled: boolean, budget: number, seconds: number): void {
    this.owner.observers.afterTick(isSettled, budget, seconds);
  }

  /** Starts collecting all that changes what the world saves. */
  startRecording(): Recorder {
    return new Recorder(this.owner);
  }

  /** Runs a peer's action, so that a blocker which it sets is the peer's. */
  actFor<T>(peer: string, action: (this: void) => T): T {
    const { state } = this.owner;
    state.actingPeer = peer;
    try {
      return action();
    } finally {
      state.actingPeer = undefined;
    }
  }

  /** Runs an action, and returns the changes that would undo it. */
  undoably(action: (this: void) => void): WorldChange[] {
    const { state, observers } = this.owner;
    const undoing: WorldChange[] = [];
    const stop = observers.add({ onChange: (change) => undoing.unshift(inverseOf(state, change)) });
    try {
      action();
    } finally {
      stop();
    }
    return undoing;
  }

  /** Commits what `undoably` returned. */
  undo(changes: readonly WorldChange[]): void {
    this.owner.change((state) => {
      for (const change of changes) commit(state, { ...change, time: state.clock.time });
    });
  }

  /** Moves the clock and does no work, so that no port or filter can stand in the way of a save. */
  skipTo(time: number): void {
    this.owner.state.clock.advanceTo(this.owner.readTime(time));
  }

  /** The game's listeners hear of these actions only after the last, so that a listener that throws stops none. */
  batch(actions: (this: void) => void): void {
    this.owner.announcer.holding(actions);
  }

  /** As `World.setData`, with JSON text that has been checked. */
  setDataText(id: string, text: string | undefined): boolean {
    return this.owner.change((state) => setData(state, readId(id, "id"), text));
  }

  get(id: string): ThingView | undefined {
    return this.owner.act((state) => findVisible(state, readId(id, "id")));
  }

  find(area: Area, options: FindOptions, test?: ThingTest): ThingView[] {
    return queries.find(this.owner.state, area, options, test);
  }

  nearest(point: Point, options: NearestOptions, test?: ThingTest): ThingView | undefined {
    return queries.nearest(this.owner.state, point, options, test);
  }

  /** Gives an animal a body, which the world goes by until the animal stops showing. Undefined if it does not show. */
  embody(id: string): AnimalBody | undefined {
    const { owner } = this;
    const { source, chunk = 0, key = 0 } = owner.state.locate(id) ?? {};
    const home = source === undefined ? undefined : owner.state.chunks.of(source).get(chunk);
    const things = home?.allThings();
    const thing = things?.find((each) => each.key === key);
    if (thing?.shown !== GROWN) return undefined;
    const { layer, frame, bodies, isInSpace } = thing.source;
    const body: AnimalBody = {
      id,
      position: thing.shownPlant().position,
      isBlockedAt: (point) =>
        owner.state.blockers.over(
          point[0],
          point[frame.north],
          layer.rules,
          isInSpace ? point[1] : undefined,
        ) !== undefined,
    };
    bodies.set(key, { chunk, key, body });
    return body;
  }

  seed(): number {
    return this.owner.state.seed;
  }

  /** What `setPlayers` was last given. */
  players(): readonly Vector3[] {
    return this.owner.state.lifecycle.players;
  }

  layers(): LayerView[] {
    const { layers, sources } = this.owner.state;
    return layers.map(({ index, rules, variants }) => ({ rules, variants, naming: sources[index].fixed }));
  }

  chunksInView(layer: string): ChunkView[] {
    const { state } = this.owner;
    return [...state.chunks.of(state.sources[state.readLayer(layer, "layer").index]).values()]
      .filter((chunk) => state.streamer.isWanted(chunk))
      .map(({ bounds, plan }) => ({ bounds, slots: plan?.table.count }));
  }

  /** Starts comparing a save with this world's recipe. The world itself is left alone. */
  startPreview(save: Snapshot | string): UpdateJob {
    const owner = new StateOwner(this.blueprint);
    const job = new RestoreJob(
      save,
      (start) => owner.newState(start),
      (state) => (owner.state = state),
    );
    job.finish();
    return new UpdateJob(owner.state);
  }

  check(): string[] {
    return checkState(this.owner.state);
  }
}
