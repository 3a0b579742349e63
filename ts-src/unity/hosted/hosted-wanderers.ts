import { describeFault, mapFault } from "#host";
import { allocate, NumberSet } from "#platform";
import type { Listener } from "../../core/emitter.js";
import { LIMITS } from "../../core/limits.js";
import type { ErrandEnd } from "../../wander/agents/states.js";
import { WANDER_CAUSES, WANDER_STATES } from "../../wander/agents/states.js";
import type { AgentSettings } from "../../wander/agents/settings.js";
import { WanderSystem } from "../../wander/wander-system.js";
import { bridgeWanderPorts, inAxes } from "../adapters/bridge-wander.js";
import type { Link } from "../bridge/link.js";
import { NEVER } from "../bridge/link.js";
import { registry } from "./registry.js";

/** `WanderSignal` in C# has the same order, and `WanderSystem` there the same limit. */
const SIGNALS = ["arrived", "blocked", "pathReady"] as const;
const MOST_SIGNALS = 64;
/** A sighting is an agent, its x, y and z, and 1 if it walks an upright graph. `Lookouts` in C# writes them. */
const SIGHTING_LENGTH = 5;

/** The one wander system of a connection. Its changes go to the C# wanderers. */
export class HostedWanderers {
  /** The last settings that were checked, and their text. A crowd made from one prefab shares them. */
  lastChecked?: { readonly text: string; readonly settings: AgentSettings };
  readonly system: WanderSystem;
  /** Set while an order of the script is on its way through C#. */
  private onErrandEnd?: Listener<ErrandEnd>;
  private readonly upright = new NumberSet();
  private readonly signals = allocate(MOST_SIGNALS * 2);

  constructor(private readonly link: Link) {
    this.system = new WanderSystem({ ...bridgeWanderPorts(link, this.upright), scores: registry.scores });
    this.system.on(({ agent, state, cause, error }) => {
      const fault = cause === "failed" ? mapFault(describeFault(error), link.bridge) : "";
      link.bridge.AgentChanged(agent, WANDER_STATES.indexOf(state), WANDER_CAUSES.indexOf(cause), fault);
    });
  }

  /** The system, after its clock has moved to `time` and it has made up to this many decisions. */
  at(time: number, decisions = 0): WanderSystem {
    this.system.tickTo(time, decisions);
    return this.system;
  }

  /** Sends an order through C#, and tells `onEnd` when its errand ends. */
  watchOrder(send: (this: void) => void, onEnd: Listener<ErrandEnd>): void {
    const outer = this.onErrandEnd;
    this.onErrandEnd = onEnd;
    try {
      send();
      // A disabled wanderer takes no order.
      if (this.onErrandEnd === onEnd) onEnd("interrupted");
    } finally {
      this.onErrandEnd = outer;
    }
  }

  /** Call it when an agent has been given an errand. Returns the time of the next work. */
  noteOrder(agent: number): number {
    const run = this.system.find(agent)?.run;
    if (run !== undefined) [run.onEnd, this.onErrandEnd] = [this.onErrandEnd, undefined];
    return this.nextDue();
  }

  /** Takes a block of signals, each an agent and what it reports. */
  receiveSignals(count: number, time: number): void {
    const { signals } = this;
    const system = this.at(time);
    this.link.channel.receive(signals, 0);
    for (let at = 0; at < count * 2; at += 2) system.signal(signals[at], SIGNALS[signals[at + 1]]);
  }

  /** Takes a block of sightings, and gives each agent's leeway. */
  receiveSightings(count: number, time: number): void {
    const { channel } = this.link;
    const system = this.at(time);
    if (count === 0) return;
    const rows = allocate(count * SIGHTING_LENGTH);
    const leeways = allocate(count);
    channel.receive(rows, 0);
    for (let index = 0; index < count; index++) {
      const at = index * SIGHTING_LENGTH;
      const agent = system.find(rows[at]);
      if (agent === undefined) continue;
      const isUpright = rows[at + 4] === 1;
      if (isUpright) this.upright.add(agent.number);
      const position = inAxes(isUpright, [rows[at + 1], rows[at + 2], rows[at + 3]]);
      // Anyone who comes or goes counts as having moved farther than this.
      leeways[index] = Math.min(system.lookout.look(agent, position), LIMITS.coordinate);
    }
    system.scheduler.events.deliver();
    channel.send(leeways, 0, count);
  }

  remove(agent: number, time: number): void {
    this.at(time).remove(agent);
    this.upright.delete(agent);
  }

  nextDue(): number {
    return Math.min(this.system.nextDue(), NEVER);
  }
}
