// JSON, which the core needs for a game's data and which Lua lacks. `unity/host/lua-json.ts` is the twin.

export function jsonText(value: unknown, indent = 0): string {
  return JSON.stringify(value, null, indent);
}

/** Throws if the text is not JSON. */
export function parseJson(text: string): unknown {
  return JSON.parse(text);
}
