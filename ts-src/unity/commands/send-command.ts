// How a command crosses the bridge: its request as JSON, and its Unity objects on the tray.
import { jsonText, ownText } from "#host";
import { fieldNames } from "#platform";
import { InputError } from "../../core/input-error.js";
import { currentContext } from "./connection.js";

/** A Unity object, and what it is for. One that is undefined is left out. */
type Role = readonly [role: string, object: object | undefined];

export function listRoles(role: string, objects: readonly object[]): Role[] {
  return objects.map((object) => [role, object]);
}

export function namedRoles(role: string, objects: Readonly<Record<string, object>>): Role[] {
  return fieldNames(objects).map((name) => [`${role}.${name}`, objects[name]]);
}

/** Returns the answer's text. */
export function run(command: string, roles: readonly Role[], request: object): string {
  const { bridge, tray } = currentContext().link;
  const given = roles.filter((role) => role[1] !== undefined && role[1] !== null);
  const text = jsonText({ ...request, roles: given.map((role) => role[0]) });
  // The tray may still hold the objects of the last call.
  bridge.Command("", "");
  for (const [, object] of given) tray.Put(object as object);
  const answer = ownText(bridge.Command(command, text));
  if (answer.startsWith("!")) throw new InputError(command, answer.slice(1));
  return answer.slice(1);
}

export function runForObject<T extends object>(command: string, roles: readonly Role[], request: object): T {
  run(command, roles, request);
  return currentContext().link.tray.Take(0);
}

export function runForOptional<T extends object>(
  command: string,
  roles: readonly Role[],
  request: object,
): T | undefined {
  return run(command, roles, request) === "true" ? currentContext().link.tray.Take<T>(0) : undefined;
}
