// The built site, served as `npm run docs` serves it, and a real Chromium to read it.
import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, vi } from "vitest";
import { SITE } from "../../plugins/addresses.js";

const folder = join(import.meta.dirname, "../..");
const QUIET = [
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

interface PageOptions extends BrowserContextOptions {
  /** The first request for such an address fails. */
  readonly failing?: RegExp;
  /** Runs before the page's own scripts. */
  readonly before?: () => void;
}

export const SCREENS = [
  { device: "a laptop", viewport: { width: 1280, height: 720 } },
  { device: "a phone", viewport: { width: 360, height: 740 }, hasTouch: true },
];

function findChromium(): string {
  const found = ["chromium", "chromium-browser", "google-chrome"]
    .flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((place) => join(place, name)))
    .find(existsSync);
  const path = process.env.CHROMIUM ?? found;
  if (path === undefined)
    throw new Error("No Chromium is on the PATH. Install it, or set CHROMIUM to its path.");
  return path;
}

function freePort(): Promise<number> {
  return new Promise((resolve) => {
    const server = createServer().listen(0, "127.0.0.1", () => {
      const { port } = server.address() as AddressInfo;
      server.close(() => resolve(port));
    });
  });
}

/** Returns a function that opens a page. A test fails if its page logs an error or asks another host for anything. */
export function useSite(): (path: string, options?: PageOptions) => Promise<Page> {
  let browser: Browser | undefined;
  let address = "";
  const stopping = new AbortController();

  beforeAll(async () => {
    if (!existsSync(join(folder, "build/index.html")))
      throw new Error("The site is not built. Run npm run docs:build.");
    const port = await freePort();
    const serve = [
      "node_modules/@docusaurus/core/bin/docusaurus.mjs",
      "serve",
      "--no-open",
      "--host",
      "127.0.0.1",
      "--port",
      String(port),
    ];
    const server = spawn(process.execPath, serve, {
      cwd: folder,
      stdio: "ignore",
      env: { ...process.env, NO_UPDATE_NOTIFIER: "1" },
    });
    stopping.signal.addEventListener("abort", () => server.kill());
    address = `http://127.0.0.1:${port}${SITE.pathname}`;
    browser = await chromium.launch({
      executablePath: findChromium(),
      args: [...QUIET, "--enable-unsafe-swiftshader"],
    });
    await vi.waitFor(() => fetch(address), { timeout: 60_000, interval: 200 });
  });
  afterAll(async () => {
    stopping.abort();
    await browser?.close();
  });

  return async (path, options) => {
    if (browser === undefined) throw new Error("Open a page from within a test.");
    // With reduced motion a demo starts paused, so that only the test moves its clock.
    const permissions = ["clipboard-read", "clipboard-write"];
    const page = await browser.newPage({
      viewport: { width: 1280, height: 1000 },
      reducedMotion: "reduce",
      permissions,
      ...options,
    });
    if (options?.before !== undefined) await page.addInitScript(options.before);
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => {
      if (message.type() === "error" && !options?.failing?.test(message.location().url))
        faults.push(message.text());
    });
    if (options?.failing !== undefined)
      await page.route(options.failing, (route) => route.abort(), { times: 1 });
    await page.route(
      (url) => !url.href.startsWith(address),
      (route) => {
        faults.push(`Asked for ${route.request().url()}`);
        return route.abort();
      },
    );
    onTestFinished(async () => {
      await page.close();
      expect(faults).toEqual([]);
    });
    await page.goto(new URL(path, address).href);
    return page;
  };
}
