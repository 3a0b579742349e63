import { element, setText } from "./element.js";
import type { Panel } from "./panel.js";

export interface Takeaway {
  recipe(): object;
  /** The arguments of `wildseed` that run the recipe. */
  command(): string;
  /** The setting that is the demo's clock, if the command gives its time. */
  readonly clock?: string;
  /** The text of each file that can be downloaded, by its name. */
  readonly files?: Readonly<Record<string, () => string>>;
}

/** JSON with each list of numbers on one line. */
export function jsonText(value: object): string {
  const lists = /\[[-\d.e,\s]+\]/g;
  return `${JSON.stringify(value, undefined, 2).replace(lists, (list) => list.replace(/\s+/g, "").replaceAll(",", ", "))}\n`;
}

/** Adds the buttons that take a demo's recipe, link and files away. Returns a function that updates their text. */
export function offer(panel: Panel, takeaway: Takeaway): () => void {
  const [command, recipe] = [element("pre", { tabindex: 0 }), element("pre", { tabindex: 0 })];
  const summary = element("summary", {}, "Run it from the command line");
  const details = element(
    "details",
    {},
    summary,
    element(
      "p",
      {},
      "Save the files above in a clone of Wildseed's repository, and run this there. It installs what it needs.",
    ),
    command,
    recipe,
  );
  const commandText = (): string => `npm run -s wildseed -- ${takeaway.command()} --out out`;
  const recipeText = (): string => jsonText(takeaway.recipe());
  const receipt = element("span", { role: "status" });
  const buttons = element("div", { class: "demo__buttons" });
  const write = (): void => {
    setText(command, commandText());
    setText(recipe, recipeText());
  };
  const refresh = (): void => {
    if (details.open) write();
  };
  const addButton = (label: string, action: () => void): void => {
    const button = element("button", { type: "button" }, label);
    button.addEventListener("click", () => panel.attempt(action));
    buttons.append(button);
  };
  const copy = async (what: string, text: string): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setText(receipt, `${what} copied.`);
    } catch {
      prompt("The browser does not let this page copy. Copy it from here.", text);
    }
  };

  addButton("Copy recipe", () => void copy("Recipe", recipeText()));
  addButton("Copy link", () => void copy("Link", panel.settings.link()));
  addButton("Copy command", () => void copy("Command", commandText()));
  for (const [name, text] of Object.entries({ "recipe.json": recipeText, ...takeaway.files }))
    addButton(`↓ ${name}`, () => download(name, text()));
  buttons.append(receipt);
  // The toggle event comes a moment after the panel opens, and until then it would show the last command.
  summary.addEventListener("click", write);
  details.addEventListener("toggle", () => {
    panel.isHeld = details.open && takeaway.clock !== undefined;
    refresh();
  });
  panel.settings.onChange((key) => key !== takeaway.clock && setText(receipt, ""));
  panel.host.append(element("div", { class: "demo__share" }, buttons, details));
  return refresh;
}

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
