// Each operation on an agent runs at a time on the C# clock, and returns the time of the system's next work.
import { parseEditedJson, parseUnityJson } from "#host";
import type { AgentOptions } from "../../wander/agents/recipe.js";
import type { Int } from "../bridge/bridge.js";
import { receivePoints } from "../bridge/link.js";
import { markOf } from "../adapters/bridge-wander.js";
import type { Context } from "../hosted/context.js";
import type * as cs from "../settings/csharp-types.js";
import { readScriptRecipe } from "../hosted/script-recipe.js";
import { positionOf } from "../settings/unity-values.js";
import { importHerdRecipe, readAgentRequest } from "../settings/wander-settings.js";

const DECISIONS_TO_A_STEP = 6;

const unlessZero = (value: number): number | undefined => (value === 0 ? undefined : value);

/** Adds an agent. `request` is the JSON of an `AgentRequest`, and a script's recipe replaces the fields that it has. */
export function add(
  { wanderers }: Context,
  agent: Int,
  time: number,
  request: string,
  scriptRecipe: string,
  sleepDistance: number,
): number {
  // A crowd's settings are compared as a text, and read only once.
  const text = `${request}${scriptRecipe}${sleepDistance}`;
  if (wanderers.lastChecked?.text !== text) {
    const given = readScriptRecipe<AgentOptions>(scriptRecipe);
    const own = readAgentRequest(parseUnityJson(request) as cs.AgentRequest, given?.recipe);
    const settings = { ...own, sleepDistance: unlessZero(sleepDistance) };
    wanderers.lastChecked = { text, settings };
  }
  wanderers.at(time).addChecked(agent, wanderers.lastChecked.settings);
  return wanderers.nextDue();
}

export function remove({ wanderers }: Context, agent: Int, time: number): number {
  wanderers.remove(agent, time);
  return wanderers.nextDue();
}

export function pause({ wanderers }: Context, agent: Int, time: number): number {
  wanderers.at(time).pause(agent);
  return wanderers.nextDue();
}

export function resume({ wanderers }: Context, agent: Int, time: number): number {
  wanderers.at(time).resume(agent);
  return wanderers.nextDue();
}

/** Returns -1 if there is no way to the point. */
export function redirect({ wanderers }: Context, agent: Int, time: number, point: cs.Vector3): number {
  return wanderers.at(time).redirect(agent, positionOf(point)) ? wanderers.nextDue() : -1;
}

/** An errand's point or transform stays in C#. In each of these, 0 stands for the default. */
export function goTo({ wanderers, link }: Context, agent: Int, time: number, speed: number): number {
  wanderers.at(time).goTo(agent, markOf(link, agent), { speed: unlessZero(speed) });
  return wanderers.noteOrder(agent);
}

export function flee(
  { wanderers, link }: Context,
  agent: Int,
  time: number,
  distance: number,
  speed: number,
): number {
  wanderers
    .at(time)
    .flee(agent, markOf(link, agent), { distance: unlessZero(distance), speed: unlessZero(speed) });
  return wanderers.noteOrder(agent);
}

export function follow(
  { wanderers, link }: Context,
  agent: Int,
  time: number,
  distance: number,
  speed: number,
  seconds: number,
): number {
  wanderers.at(time).follow(agent, markOf(link, agent), {
    distance: unlessZero(distance),
    speed: unlessZero(speed),
    seconds: unlessZero(seconds),
  });
  return wanderers.noteOrder(agent);
}

export function callOff({ wanderers }: Context, agent: Int, time: number): number {
  wanderers.at(time).callOff(agent);
  return wanderers.nextDue();
}

/** Takes a block of signals, and makes a few decisions. */
export function step({ wanderers }: Context, signals: Int, time: number): number {
  if (signals > 0) wanderers.receiveSignals(signals, time);
  wanderers.at(time, DECISIONS_TO_A_STEP);
  return wanderers.nextDue();
}

/** Takes a block of the positions of those whom agents flee from. */
export function setPlayers({ wanderers, link }: Context, count: Int): void {
  wanderers.system.lookout.players = receivePoints(link, count);
}

/** Takes a block of the positions of those near whom agents stay awake. */
export function setViewers({ wanderers, link }: Context, count: Int): void {
  wanderers.system.lookout.viewers = receivePoints(link, count);
}

/** Takes a block of sightings, decides who flees and who sleeps, and gives each agent's leeway. */
export function look({ wanderers }: Context, sightings: Int, time: number): number {
  wanderers.receiveSightings(sightings, time);
  return wanderers.nextDue();
}

/** Reads the text of a herd's recipe file. */
export function importRecipe(isPlanar: boolean, file: string): cs.AgentRequest {
  return importHerdRecipe(parseEditedJson(file, "The recipe"), isPlanar);
}
