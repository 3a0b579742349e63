import { formatted } from "./output/formatted.js";
import type { Emit } from "./output/paths.js";
import { CONVERTERS_PATH, convertersFile } from "./settings/converters.js";
import { cSharpFiles } from "./settings/csharp.js";
import { Declarations } from "./settings/declarations.js";
import { inspectorClasses } from "./settings/inspector.js";
import { readerFiles } from "./settings/readers.js";
import { referencePage } from "./settings/reference.js";

/** Writes all that comes from the settings' declarations: readers, C# classes, converters and the reference page. */
export async function emitSettings(emit: Emit): Promise<void> {
  const roots = new Declarations().roots();
  // A scene has its own agents, so a herd is imported as the settings of one.
  const classes = inspectorClasses(roots.filter(({ name }) => name !== "HerdRecipe"));
  const unformatted = readerFiles(roots)
    .set(CONVERTERS_PATH, convertersFile(classes))
    .set("docs/reference/recipes.md", referencePage(roots));
  for (const [path, text] of unformatted) emit(path, await formatted(path, text));
  for (const [path, text] of cSharpFiles(classes)) emit(path, text);
}
