import type { Component, GameObject, UnityObject } from "../settings/unity-types.js";

/** The fields of an interface that hold one kind of value. With no interface, any name holds one. */
type FieldsOf<Fields, Kind, Otherwise = Kind> = unknown extends Fields
  ? Readonly<Record<string, Otherwise>>
  : {
      readonly [Name in keyof Fields as NonNullable<Fields[Name]> extends Kind ? Name : never]: Fields[Name];
    };

/**
 * A behaviour's Script Entry, with what its Inspector listed at the start.
 * @typeParam Fields - Your own interface, with a field for each object, number and text. Default: any names.
 */
export interface Entry<Fields = unknown> {
  /** The Script Entry component. */
  readonly source: Component;
  /** Its GameObject. */
  readonly gameObject: GameObject;
  /** Its **Objects**, by name. */
  readonly objects: FieldsOf<Fields, object, UnityObject>;
  /** Its **Numbers**, by name. */
  readonly numbers: FieldsOf<Fields, number>;
  /** Its **Texts**, by name. */
  readonly texts: FieldsOf<Fields, string>;
  /**
   * Returns the entry's one object that outlasts a reload: the next start finds it as this one left it. It gains the
   * `defaults` that it lacks, and must hold plain data, as for JSON.
   */
  keep<State extends object>(defaults: State): State;
}

/** Your own script on a Script Entry. Each method is optional, and may be `async`. */
export interface Behaviour {
  /** Called once, after the constructor. */
  start?(entry: never): unknown;
  /** Called each frame, with its seconds of game time. Without it, a frame makes no call. */
  update?(seconds: number): unknown;
  /** Called for each `Send` of the Script Entry. */
  message?(text: string): unknown;
  /** Called when the Script Entry is disabled or destroyed, and before a reload. */
  stop?(): unknown;
}

/** A class that `registerBehaviour` takes. Its constructor and its `start` both get the {@link Entry}. */
export type BehaviourClass = new (entry: never) => Behaviour & object;
