import type { Action, Takeaway } from "./demo.js";
import { element, setText } from "./element.js";
import type { Panel } from "./panel.js";

const HOW =
  "Save the files above in a clone of Wildseed's repository, and run this there. It installs what it needs.";
const PAUSED = "The demo is paused, so that its command and files describe the same moment.";

/** JSON with each list of numbers on one line. */
export function jsonText(value: object): string {
  const lists = /\[[-\d.e,\s]+\]/g;
  return `${JSON.stringify(value, undefined, 2).replace(lists, (list) => list.replace(/\s+/g, "").replaceAll(",", ", "))}\n`;
}

/** The buttons that take a demo's recipe, link, command and files away. */
export class Share {
  readonly box = element("div", { class: "demo__share" });
  private readonly command = element("pre", { tabindex: 0 });
  private readonly recipe = element("pre", { tabindex: 0 });
  private readonly details = element("details");

  constructor(
    private readonly panel: Panel,
    private readonly takeaway: Takeaway,
  ) {
    const files = Object.entries({ "recipe.json": () => this.recipeText(), ...takeaway.files });
    const buttons = [
      this.button("Copy recipe", () => copy("Recipe", this.recipeText())),
      this.button("Copy link", () => copy("Link", panel.address.link())),
      this.button("Copy command", () => copy("Command", this.commandText())),
      ...files.map(([name, text]) => this.button(`↓ ${name}`, () => download(name, text()))),
    ];
    const summary = element("summary", {}, "Run it from the command line");
    this.details.append(summary, element("p", {}, HOW), this.command, this.recipe);
    this.details.addEventListener("toggle", () => this.details.open && this.take(() => undefined));
    this.box.append(element("div", { class: "demo__buttons" }, ...buttons), this.details);
  }

  refresh(isRunning: boolean): void {
    const isShown = isRunning && this.details.open;
    setText(this.command, isShown ? this.commandText() : "");
    setText(this.recipe, isShown ? this.recipeText() : "");
  }

  private commandText(): string {
    return `npm run -s wildseed -- ${this.takeaway.command()} --out out`;
  }

  private recipeText(): string {
    return jsonText(this.takeaway.recipe());
  }

  private button(label: string, action: Action): HTMLElement {
    const button = element("button", { type: "button" }, label);
    button.addEventListener("click", () => this.take(action));
    return button;
  }

  /** `action` may return a receipt for the reader. */
  private take(action: Action): void {
    const { panel, takeaway } = this;
    panel.act(async () => {
      if (takeaway.followsClock) panel.pause();
      const news = [await action(), takeaway.followsClock && PAUSED];
      panel.say(news.filter((line) => typeof line === "string").join(" "));
    });
  }
}

async function copy(what: string, text: string): Promise<string | undefined> {
  try {
    await navigator.clipboard.writeText(text);
    return `${what} copied.`;
  } catch {
    return void prompt("The browser does not let this page copy. Copy it from here.", text);
  }
}

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
