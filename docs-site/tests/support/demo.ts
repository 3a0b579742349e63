import { exec } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import type { Locator, Page } from "playwright-core";
import { onTestFinished } from "vitest";
import { inRepository } from "../../../ts-src/tools/output/paths.js";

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
    await this.canvas.scrollIntoViewIfNeeded();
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

  /** Drags between two points of a plan that shows a field of this size, with this margin. */
  async dragInPlan(
    [width, height, margin]: readonly number[],
    from: number[],
    to: number[],
    { drops = true } = {},
  ): Promise<void> {
    const [centreX, centreY] = await this.pixelAt(0.5, 0.5);
    const box = (await this.canvas.boundingBox())!;
    const zoom = Math.min(box.width / (width + 2 * margin), box.height / (height + 2 * margin));
    const pixelOf = ([x, y]: number[]): [number, number] => [
      centreX + zoom * (x - width / 2),
      centreY - zoom * (y - height / 2),
    ];
    const { mouse } = this.page;
    await mouse.move(...pixelOf(from));
    await mouse.down();
    await mouse.move(...pixelOf(to), { steps: 5 });
    if (drops) await mouse.up();
  }

  async copy(what: "recipe" | "link"): Promise<string> {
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
