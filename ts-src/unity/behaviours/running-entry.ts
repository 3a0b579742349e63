import { instantiate, isClass, jsonText, parseWrittenJson } from "#host";
import { fieldNames } from "#platform";
import { badValue } from "../../core/input-error.js";
import { readName } from "../../core/values.js";
import { commands } from "../commands/commands.generated.js";
import type { Handler } from "../hosted/events.js";
import { register, registry } from "../hosted/registry.js";
import type { Component } from "../settings/unity-types.js";
import type { Behaviour, BehaviourClass, Entry } from "./behaviour.js";
import { Owner } from "./owner.js";
import { dropWaits } from "./waits.js";

type State = Record<string, unknown>;

/** The registered behaviours. They share their names with the handlers. */
export const behaviours = new Map<string, BehaviourClass>();
const running = new Set<RunningEntry>();

/** One start of a Script Entry, which lasts until it stops or starts again. */
export class RunningEntry extends Owner {
  /** Undefined if the entry names a handler. */
  readonly type: BehaviourClass | undefined;
  /** Undefined too if its constructor has thrown. */
  behaviour: Behaviour | undefined;
  private readonly listeners = new Set<() => void>();
  private readonly kept: State;

  /** `kept` is the `keptState` of the last start. */
  constructor(
    readonly name: string,
    private readonly fields: Omit<Entry, "keep">,
    kept: string,
  ) {
    super(fields.source);
    this.type = behaviours.get(name);
    this.kept = kept === "" ? {} : (parseWrittenJson(kept, "The kept state") as State);
    running.add(this);
  }

  override entry(): Component | undefined {
    return this.isStopped ? undefined : this.source;
  }

  /** A handler's listeners outlast its Script Entry. */
  override adopt(stopListening: () => void): () => void {
    if (this.type === undefined) return stopListening;
    const stop = (): void => {
      this.listeners.delete(stop);
      stopListening();
    };
    if (this.isStopped) stop();
    else this.listeners.add(stop);
    return stop;
  }

  start(): void {
    const { type, fields } = this;
    const entry: Entry = { ...fields, keep: (defaults) => this.keep(defaults) };
    this.call(() => {
      if (type === undefined)
        return handlerNamed(this.name)({
          type: "start",
          source: fields.source,
          objects: fields.objects,
          message: "",
        });
      const behaviour = instantiate(type, entry);
      this.behaviour = behaviour;
      return this.isStopped ? undefined : behaviour.start?.(entry as never);
    });
  }

  update(seconds: number): void {
    this.guard(() => this.behaviour?.update?.(seconds));
  }

  message(text: string): void {
    this.call(() => this.behaviour?.message?.(text));
  }

  stop(): void {
    this.isStopped = true;
    running.delete(this);
    dropWaits(this);
    for (const stopListening of [...this.listeners]) stopListening();
    this.call(() => this.behaviour?.stop?.());
  }

  /** What the next start takes, as JSON. */
  keptState(): string {
    return jsonText(this.kept);
  }

  private keep<Given extends object>(defaults: Given): Given {
    const [kept, given] = [this.kept, defaults as State];
    for (const name of fieldNames(given)) if (kept[name] === undefined) kept[name] = given[name];
    return kept as Given;
  }
}

export function handlerNamed(name: string): Handler {
  const handler = registry.handlers[name];
  if (handler !== undefined) return handler;
  const fix = behaviours.has(name)
    ? "That is a behaviour. Put it on a Script Entry."
    : "Register one by that name, or leave it empty.";
  throw badValue("handler", name, fix);
}

function restartEntries(name: string): void {
  for (const { name: own, source } of running) if (own === name) commands.restart(source as Component);
}

export function registerBehaviour(name: string, type: BehaviourClass): void {
  readName(name, "The behaviour's name");
  if (!isClass(type)) throw badValue(`The behaviour "${name}"`, type, "Pass a class.");
  behaviours.set(name, type);
  delete registry.handlers[name];
  restartEntries(name);
}

export function registerHandler(name: string, handler: Handler): void {
  register(registry.handlers, "handler", name, handler);
  if (behaviours.delete(name)) restartEntries(name);
}
