import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Locator, Page } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { run } from "../../../ts-src/cli/run.js";

/** Works a demo as a reader does. */
export class Demo {
  readonly canvas: Locator;
  private readonly folder = mkdtempSync(join(tmpdir(), "wildseed-demo-"));

  private constructor(readonly page: Page) {
    this.canvas = page.locator(".demo canvas");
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

  async copy(what: "recipe" | "link"): Promise<string> {
    await this.press(`Copy ${what}`);
    await this.page.getByText(`${what} copied`).waitFor();
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async download(name: string): Promise<string> {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press(`↓ ${name}`)]);
    await file.saveAs(join(this.folder, name));
    return readFileSync(join(this.folder, name), "utf8");
  }

  /** Runs the command that the demo shows, on its copied recipe and the downloaded files, and reads a result. */
  async runCommand<Result>(output: string): Promise<Result> {
    writeFileSync(join(this.folder, "recipe.json"), await this.copy("recipe"));
    const summary = this.page.getByText("Run it from the command line");
    await summary.click();
    const words = (await this.page.locator(".demo pre", { hasText: "npx wildseed" }).innerText())
      .split(" ")
      .slice(2);
    const args = words.map((word) => (word.includes(".") || word === "out" ? join(this.folder, word) : word));
    const complaints: string[] = [];
    const code = await run(args, { print: () => undefined, complain: (line) => complaints.push(line) });
    expect({ code, complaints }).toEqual({ code: 0, complaints: [] });
    await summary.click();
    return JSON.parse(readFileSync(join(this.folder, "out", output), "utf8")) as Result;
  }
}
