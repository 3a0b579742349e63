import { exec } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import type { Locator, Page } from "playwright-core";
import { onTestFinished } from "vitest";
import type { Placement } from "wildseed";
import { inRepository } from "../../../ts-src/tools/output/paths.js";

/** The field that a demo shows from above, and the margin around it. */
export type Plan = readonly [width: number, height: number, margin: number];

/** Works a demo as a reader does. */
export class Demo {
  readonly canvas: Locator;
  private readonly folder = mkdtempSync(join(tmpdir(), "wildseed-demo-"));

  private constructor(readonly page: Page) {
    this.canvas = page.locator(".demo canvas");
    // The folder stands for the reader's clone.
    for (const file of ["package.json", "tsconfig.json"])
      copyFileSync(inRepository(file), join(this.folder, file));
    for (const folder of ["ts-src", "node_modules"])
      symlinkSync(inRepository(folder), join(this.folder, folder), "junction");
    onTestFinished(() => rmSync(this.folder, { recursive: true }));
  }

  static async on(page: Page): Promise<Demo> {
    await page.locator(".demo [data-ready]").waitFor({ timeout: 90_000 });
    await page.locator(".demo__status:not(:empty)").waitFor();
    return new Demo(page);
  }

  readonly status = async (): Promise<string> => (await this.page.textContent(".demo__status")) ?? "";
  readonly note = async (): Promise<string> => (await this.page.textContent(".demo__note")) ?? "";
  readonly state = (): Promise<string | null> => this.page.getAttribute(".demo [data-ready]", "data-state");
  readonly alert = async (): Promise<string> => (await this.page.textContent(".demo [role=alert]")) ?? "";

  /** The number that stands before these words in the status line. */
  async figure(words: string): Promise<number> {
    return Number(new RegExp(`(\\d+) ${words}`).exec(await this.status())?.[1]);
  }

  press(name: string): Promise<void> {
    return this.page.locator(".demo").getByRole("button", { name, exact: true }).click();
  }

  slide(name: string, value: number): Promise<void> {
    return this.page.getByRole("slider", { name, exact: true }).fill(String(value));
  }

  /** The pixel at a share of the canvas's width and height. */
  async pixelAt(across: number, down: number): Promise<[x: number, y: number]> {
    await this.canvas.evaluate((canvas) => canvas.scrollIntoView({ block: "nearest" }));
    const box = (await this.canvas.boundingBox())!;
    return [box.x + across * box.width, box.y + down * box.height];
  }

  async clickAt(across: number, down: number): Promise<void> {
    await this.page.mouse.click(...(await this.pixelAt(across, down)));
  }

  async drag(from: [number, number], to: [number, number]): Promise<void> {
    const { mouse } = this.page;
    await mouse.move(...(await this.pixelAt(...from)));
    await mouse.down();
    await mouse.move(...(await this.pixelAt(...to)), { steps: 3 });
    await mouse.up();
  }

  /** The pixel at a point of a plan. */
  async pixelInPlan(
    [width, height, margin]: Plan,
    [x, y]: readonly number[],
  ): Promise<[x: number, y: number]> {
    const [centreX, centreY] = await this.pixelAt(0.5, 0.5);
    const box = (await this.canvas.boundingBox())!;
    const zoom = Math.min(box.width / (width + 2 * margin), box.height / (height + 2 * margin));
    return [centreX + zoom * (x - width / 2), centreY - zoom * (y - height / 2)];
  }

  async clickInPlan(plan: Plan, point: number[]): Promise<void> {
    await this.page.mouse.click(...(await this.pixelInPlan(plan, point)));
  }

  async dragInPlan(
    plan: Plan,
    from: number[],
    to: number[],
    { drops = true, steps = 5 } = {},
  ): Promise<void> {
    const { mouse } = this.page;
    await mouse.move(...(await this.pixelInPlan(plan, from)));
    await mouse.down();
    await mouse.move(...(await this.pixelInPlan(plan, to)), { steps });
    if (drops) await mouse.up();
  }

  /** The colours that the next frame has in a rectangle of a plan, as `#rrggbb`, once for each pixel. */
  async inksIn(plan: Plan, [x, y, width, height]: readonly number[]): Promise<string[]> {
    const corners = [
      await this.pixelInPlan(plan, [x, y + height]),
      await this.pixelInPlan(plan, [x + width, y]),
    ];
    return this.canvas.evaluate(async (canvas: HTMLCanvasElement, [[left, top], [right, bottom]]) => {
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      const box = canvas.getBoundingClientRect();
      const { data } = canvas
        .getContext("2d")!
        .getImageData(left - box.x, top - box.y, right - left, bottom - top);
      return Array.from({ length: data.length / 4 }, (_, at) =>
        [...data.subarray(4 * at, 4 * at + 3)].reduce(
          (ink, part) => ink + part.toString(16).padStart(2, "0"),
          "#",
        ),
      );
    }, corners);
  }

  async copy(what: "recipe" | "link" | "command"): Promise<string> {
    await this.press(`Copy ${what}`);
    await this.page.getByText(`${what} copied`).waitFor();
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** The pixels of the stage, as a file's bytes. */
  picture(): Promise<Buffer> {
    return this.canvas.screenshot();
  }

  async download(name: string): Promise<string> {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press(`↓ ${name}`)]);
    await file.saveAs(join(this.folder, name));
    return readFileSync(join(this.folder, name), "utf8");
  }

  async placements(): Promise<Placement[]> {
    return (JSON.parse(await this.download("placements.json")) as { placements: Placement[] }).placements;
  }

  /** Runs the command that the demo shows, as it is printed, on its recipe and the downloaded files. Reads a result. */
  async runCommand<Result>(output: string): Promise<Result> {
    await this.download("recipe.json");
    const summary = this.page.getByText("Run it from the command line");
    await summary.click();
    const command = await this.page.locator(".demo pre", { hasText: "wildseed --" }).innerText();
    await promisify(exec)(command, { cwd: this.folder });
    await summary.click();
    return JSON.parse(readFileSync(join(this.folder, "out", output), "utf8")) as Result;
  }
}
