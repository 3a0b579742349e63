import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { inRepository } from "../../ts-src/tools/output/paths.js";
import { convertersFile } from "../../ts-src/tools/settings/converters.js";
import { cSharpFiles } from "../../ts-src/tools/settings/csharp.js";
import { Declarations, RECIPES } from "../../ts-src/tools/settings/declarations.js";
import { inspectorClasses } from "../../ts-src/tools/settings/inspector.js";
import { schemaOf } from "../../ts-src/tools/settings/json-schema.js";
import { allSettings, filledIn, groupsWithin } from "../../ts-src/tools/settings/model.js";
import { readerFiles } from "../../ts-src/tools/settings/readers.js";
import { referencePage } from "../../ts-src/tools/settings/reference.js";

/** A scene has these of its own, and the Inspector holds every mask as bytes. */
const NOT_IN_THE_INSPECTOR = [
  "HerdRecipe.agents",
  "HerdRecipe.obstacles",
  "ImageMask.channel",
  "ImageMask.file",
  "ImageMask.values",
  "WanderOptions.home",
];

function* settingsGiven(form, value) {
  if (form.is === "list") for (const item of [value].flat()) yield* settingsGiven(form.item, item);
  if (form.is === "either") for (const each of form.forms) yield* settingsGiven(each, value);
  if (form.is !== "group" || typeof value !== "object") return;
  const group = form.group.union?.members.get(value[form.group.union.field]) ?? form.group;
  for (const setting of allSettings(group).filter(({ name }) => name in value)) {
    const filled = setting.usual === undefined ? value : filledIn(setting.form, value[setting.name]);
    if (JSON.stringify(filled) !== JSON.stringify(setting.usual)) yield setting;
    yield* settingsGiven(setting.form, value[setting.name]);
  }
}

test("the recipes that the rig takes through the Inspector give every setting, and not at its default", () => {
  const declarations = new Declarations();
  const folder = inRepository("tests/support/every-field");
  const given = readdirSync(folder).flatMap((file) => {
    const group = declarations.group(RECIPES[file.split(/[-.]/)[0]]);
    return [...settingsGiven({ is: "group", group }, JSON.parse(readFileSync(`${folder}/${file}`, "utf8")))];
  });
  const groups = groupsWithin(Object.values(RECIPES).map((name) => declarations.group(name)));
  // The Inspector holds a square chunk as a rectangle, and a shape in the plane as any other.
  const held = groups.filter(({ name, union }) => union === undefined && !["", "SquareChunk"].includes(name));
  const missing = held.flatMap(({ name, settings }) =>
    settings.filter((setting) => !given.includes(setting)).map((setting) => `${name}.${setting.name}`),
  );
  expect(missing.sort()).toEqual(NOT_IN_THE_INSPECTOR);
});

const declared = (comment, type = "number") =>
  new Declarations(
    new Map([
      ["ts-src/pond.ts", `/** A pond. */ interface Pond { \n/** ${comment} */\n readonly depth?: ${type}; }`],
    ]),
  ).group("Pond");

test("one declaration gives the reader, the C# field, both converters, the schema and the reference row", () => {
  const pond = declared("How deep. @unit metres @range 0.5 to 2,000 @default 1.5 @tick");
  const classes = inspectorClasses([pond]);
  expect(readerFiles([pond]).get("ts-src/pond.generated.ts")).toContain(
    'depth: fields.optional("depth", read.numberFrom(0.5, 2_000)) ?? 1.5',
  );
  expect([...cSharpFiles(classes).values()][0].replace(/\s+/g, " ")).toContain(
    '[Tooltip("How deep. In metres. Unticked: 1.5.")] public Optional<float> depth = new Optional<float>(1.5f, false);',
  );
  expect(convertersFile(classes)).toContain(
    "depth: value.depth.enabled ? typedDecimal(value.depth.value) : undefined",
  );
  expect(convertersFile(classes)).toContain(
    "depth: { enabled: checked.depth !== 1.5, value: checked.depth }",
  );
  expect(schemaOf(pond).properties.depth).toMatchObject({ type: "number", minimum: 0.5, maximum: 2000 });
  expect(referencePage([pond])).toContain("| `depth` | 0.5 to 2,000 metres | 1.5 | How deep. |");
});

test.each([
  ["How deep. @range 0 to 1", "Give it a @default."],
  ["How deep. @default 1", 'Give it a tag such as "@range 0 to 10".'],
  ["@default 1 @range 0 to 1", "Say what it means"],
  ["How deep. @default 1 @rnage 0 to 1", "@rnage 0 to 1 is no tag"],
  ["How deep. @default 1 @range 0 to LIMITS.depth", '"LIMITS.depth" is neither'],
  ["How deep. @default 1 @format fathoms", "@format fathoms is unknown"],
])("the declaration %j is refused by name", (comment, fix) => {
  expect(() => declared(comment)).toThrow(`Pond.depth: ${fix}`);
});
