// A TypeDoc plugin: each method that a game calls links to the part of "Methods by example" that calls it.
import { readFileSync } from "node:fs";
import { CommentTag, Converter, ReflectionKind } from "typedoc";

/** A game implements these, or hands them on, and calls none of their methods. */
const PORTS =
  /^(Behaviour|InstanceSource|\w+Options|Ground|Bodies|Navigation|Obstacles|Crowd|Space|Movers|NumberBuffer|PhysX.*|Box2D.*|Detour.*)$/;

const sections = readFileSync(new URL("../../docs/reference/methods.md", import.meta.url), "utf8")
  .split(/^## /m)
  .slice(1)
  .map((text) => ({
    text,
    title: text.slice(0, text.indexOf("\n")),
    types: /methods of: (.*) -->/.exec(text)[1].split(" "),
  }));

/** @param {import("typedoc").Application} app */
export function load(app) {
  app.converter.on(Converter.EVENT_RESOLVE_END, ({ project }) => {
    for (const { name, parent, signatures = [] } of project.getReflectionsByKind(ReflectionKind.Method)) {
      const section = sections.find(
        ({ text, types }) => types.includes(parent.name) && new RegExp(`\\.${name}[(<]`).test(text),
      );
      if (section === undefined) {
        if (
          !PORTS.test(parent.name) &&
          parent.parent.name !== "wildseed/headless" &&
          !parent.kindOf(ReflectionKind.TypeLiteral)
        )
          app.logger.warn(`${parent.name}.${name} has no example. Call it in docs/reference/methods.md.`);
        continue;
      }
      const anchor = section.title.toLowerCase().replaceAll(",", "").replaceAll(" ", "-");
      const text = `[${section.title}](/docs/reference/methods#${anchor})`;
      for (const { comment } of signatures)
        comment?.blockTags.push(new CommentTag("@example", [{ kind: "text", text }]));
    }
  });
}
