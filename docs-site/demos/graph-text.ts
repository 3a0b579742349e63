import JSON5 from "json5";
import type { LevelGraph } from "wildseed";

/** A graph as the guide writes one, with a room or a link to a line. */
export function graphText(graph: LevelGraph | undefined): string {
  const line = (item: unknown): string =>
    JSON5.stringify(item, { quote: '"', space: 1 })
      .replace(/,?\s+(?=\])|(?<=\[)\s+|,(?=\s+\})/g, "")
      .replace(/\s+/g, " ");
  const fields = Object.entries(graph ?? {}).map(([name, value]) =>
    Array.isArray(value) && typeof value[0] === "object"
      ? `  ${name}: [\n${value.map((item) => `    ${line(item)},\n`).join("")}  ],\n`
      : `  ${name}: ${line(value)},\n`,
  );
  return `{\n${fields.join("")}}`;
}

/** Reads JSON, an object as TypeScript writes it, or a whole example that declares one. It runs none of the text. */
export function readGraph(text: string): LevelGraph {
  const literal = text.replace(/\bconst \w+(: \w+)? =/, "").replace(/^\};[^]*/m, "}");
  let graph: unknown;
  try {
    graph = JSON5.parse(literal);
  } catch (error) {
    const { lineNumber } = error as { lineNumber: number };
    const line = text.split("\n")[lineNumber - 1].trim().slice(0, 80);
    const fix = "Look there and just before it for a missing comma, colon, quote or bracket.";
    throw new Error(`Line ${lineNumber} cannot be read: ${line}\n${fix}`, { cause: error });
  }
  if (graph === null) throw new Error("The graph is null. Give an object with rooms and links.");
  return graph as LevelGraph;
}
