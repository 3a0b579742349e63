// A demo shows only what happened, and can do what a reader first tries.
import { readFileSync } from "node:fs";
import { decode } from "fast-png";
import type { HerdRecipe, Placement, Track } from "wildseed";
import { describe, expect, test } from "vitest";
import { ownCode } from "../../ts-src/tools/manual/quoted-code.js";
import { inRepository } from "../../ts-src/tools/output/paths.js";
import { Demo } from "./support/demo.js";
import { SCREENS, useSite } from "./support/site.js";

const LEVEL = [40, 24, 0.8] as const;
const FIELD = [36, 20, 1] as const;
const LAND = [160, 90, 0] as const;
const WOODS = [84, 44, 2] as const;

const open = useSite();

/** Wool is the only grey that is this light. Returns where it is. */
function woolIn(picture: Buffer): number[] {
  const { data, channels } = decode(picture);
  return Array.from({ length: data.length / channels }, (_, at) => at).filter((at) => {
    const [red, green, blue] = data.subarray(at * channels, at * channels + 3);
    return Math.min(red, green, blue) > 190 && Math.abs(red - blue) < 14 && Math.abs(green - blue) < 14;
  });
}

describe.each(SCREENS)("on $device", (screen) => {
  const guide = async (name: string, query = ""): Promise<Demo> =>
    Demo.on(await open(`docs/guides/${name}/${query}`, screen));

  test("the front page's sheep are in the live picture", async () => {
    const demo = await Demo.on(await open("", screen));
    const { x, y, width, height } = (await demo.canvas.boundingBox())!;
    const middle = { x: x + width / 4, y: y + height / 4, width: width / 2, height: 0.6 * height };
    expect(middle.y + middle.height).toBeLessThan(screen.viewport.height);
    expect(woolIn(await demo.page.screenshot({ clip: middle })).length).toBeGreaterThan(14 * 3);
  });

  test.each([
    ["before any script has run", { javaScriptEnabled: false }],
    ["with no WebGL", { before: () => void (HTMLCanvasElement.prototype.getContext = () => null) }],
  ])("the front page's sheep move %s", async (_, options) => {
    const page = await open("", { ...screen, reducedMotion: "no-preference", ...options });
    if ("before" in options) await page.locator(".demo [data-state=stopped]").waitFor({ state: "attached" });
    const { x, y, width, height } = (await page.locator(".demo img").boundingBox())!;
    const clip = { x: x + width / 4, y: y + height / 4, width: width / 2, height: height / 2 };
    const first = woolIn(await page.screenshot({ clip }));
    expect(first.length).toBeGreaterThan(14 * 3);
    await expect.poll(async () => woolIn(await page.screenshot({ clip }))).not.toEqual(first);
  });

  test("agents on their way to a new home go round a wall that is held across it", async () => {
    const demo = await guide("wander", "?leash=4&x2=36&y2=0&x4=30&y4=22");
    await demo.dragInPlan(LEVEL, [20, 12], [38, 12]);
    await demo.press("Play");
    await demo.pixelAt(0.5, 0.5);
    await demo.page.waitForTimeout(500);
    await demo.press("Pause");
    await demo.dragInPlan(LEVEL, [13.5, 12], [32.5, 12], { steps: 1 });
    const inksInWall = async (): Promise<Set<string>> =>
      new Set(await demo.inksIn(LEVEL, [32.35, 7.5, 0.3, 9]));
    await demo.press("Play");
    await expect.poll(() => demo.figure("ways? blocked")).toBeGreaterThan(0);
    for (const end = Date.now() + 3000; Date.now() < end;)
      expect(await inksInWall()).toEqual(new Set(["#55626e"]));
  });

  test("agents do not start on top of walls that cover their home", async () => {
    const demo = await guide(
      "wander",
      "?x0=19&x2=20&y2=7.5&x1=15&y1=10&x3=16.5&y3=11&x4=16.5&y4=12&x5=16.5&y5=13",
    );
    await demo.download("level.obj");
    const { tracks } = await demo.runCommand<{ tracks: Track[] }>("tracks.json");
    expect(Math.max(...tracks.flat().map(([, , height]) => height))).toBeLessThan(0.5);
    expect(await demo.figure("targets reached")).toBeGreaterThan(10);
  });

  test("each tree has one winner, and a player who drops is answered after rejoining", async () => {
    const demo = await guide("multiplayer");
    const wait = async (): Promise<void> => {
      for (let second = 0; second < 3; second++) await demo.press("Skip 1 s");
    };
    await demo.clickInPlan(WOODS, [10, 10]);
    await demo.clickInPlan(WOODS, [74, 30]);
    expect(await demo.inksIn(WOODS, [0, 0, 20, 20])).toContain("#e8590c");
    await demo.press("Skip 1 s");
    expect(await demo.note()).toBe("Right got the tree.");

    await demo.press("Drop Right");
    await demo.clickInPlan(WOODS, [54, 30]);
    await demo.clickInPlan(WOODS, [30, 10]);
    await wait();
    expect(await demo.status()).toMatch(/Left: 37 trees, 0 waiting.*Right: 38 trees, 1 waiting/);
    await demo.press("Rejoin Right");
    await wait();
    expect(await demo.status()).toMatch(/Left: 36 trees, 0 waiting.*Right: 36 trees, 0 waiting/);
  });

  test("a player who drops while the answer is on its way still gets the tree, and a regrown tree has a new winner", async () => {
    const demo = await guide("multiplayer", "?lag=1500");
    const wait = async (seconds: number): Promise<void> => {
      for (let second = 0; second < seconds; second++) await demo.press("Skip 1 s");
    };
    const nextAnswer = async (): Promise<string> => {
      await expect.poll(() => wait(1).then(demo.note)).not.toBe("");
      return demo.note();
    };
    await demo.clickInPlan(WOODS, [54, 10]);
    await wait(2);
    await demo.press("Drop Right");
    await wait(3);
    expect(await demo.status()).toMatch(/Left: 39 trees.*Right: 40 trees, 1 waiting/);
    await demo.press("Rejoin Right");
    expect(await nextAnswer()).toBe("Right got the tree.");
    await wait(18);
    await demo.clickInPlan(WOODS, [10, 10]);
    expect(await nextAnswer()).toBe("Left got the tree.");
  });

  test("a load brings back the saved world, whatever the sliders did since", async () => {
    const demo = await guide("planting");
    await demo.press("Save");
    const saved = await demo.placements();
    await demo.slide("Cap a chunk", 5);
    await demo.slide("Seed", 9);
    await demo.press("Skip 30 s");
    await demo.press("Load");
    expect(await demo.page.getByRole("slider", { name: "Seed" }).inputValue()).toBe("7");
    expect(await demo.placements()).toEqual(saved);
  });

  test("the graph's editor takes the guide's code, names the line of a fault, and counts locks apart from keys", async () => {
    const demo = await guide("level-graphs");
    const editor = demo.page.getByRole("textbox");
    const [example] = ownCode(readFileSync(inRepository("docs/guides/level-graphs.md"), "utf8"), "ts");
    await editor.fill(example);
    await expect.poll(demo.status).toMatch(/^[56] rooms.*1 key · 1 locked door$/);
    const vault = '{ from: "start", to: "vault", lock: "gold" },';
    await editor.fill(
      example.replace("rooms: [", '$&{ name: "vault" }, ').replace("links: [", `start: "start", $&${vault}`),
    );
    await expect.poll(demo.status).toContain("1 key · 2 locked doors");
    await editor.fill(example.replace('to: "den" }', 'to "den" }'));
    await expect.poll(demo.alert).toMatch(/^Line 5 cannot .*to "den"/);
    await editor.fill("null");
    await expect.poll(demo.alert).toContain("The graph is null");
    expect((await demo.page.locator(".demo__key").allTextContents()).join()).toMatch(
      /key.*locked door.*secret/,
    );
  });

  test("a scare strikes the herd where it is, and no click leads it out of the field", async () => {
    const demo = await guide("creatures");
    const isClear = async (box: number[], ink: string): Promise<boolean> =>
      !(await demo.inksIn(FIELD, box)).includes(ink);
    await demo.clickInPlan(FIELD, [30, 20.8]);
    await expect
      .poll(() => demo.press("Skip 5 s").then(() => demo.figure("past the gate")))
      .toBeGreaterThan(9);
    for (const ink of ["#d9480f", "#1971c2", "#9c36b5"])
      expect(await isClear([0, 20.1, 36, 0.8], ink)).toBe(true);
    await demo.press("Scare");
    expect([await isClear([0, 0, 16, 20], "#e03131"), await isClear([16, 0, 20, 20], "#e03131")]).toEqual([
      true,
      false,
    ]);
    expect((JSON.parse(await demo.copy("recipe")) as HerdRecipe).obstacles).toHaveLength(7);
  });

  test("a fast stroke leaves no gaps and can be undone, and a finger can take a road's point", async () => {
    const demo = await guide("landscapes");
    const oaksInStroke = (all: Placement[]): number =>
      all.filter(
        ({ layer, position: [x, , z] }) => layer === "oak" && x > 20 && x < 95 && Math.abs(z - 70) < 2.5,
      ).length;
    const before = await demo.placements();
    await demo.dragInPlan(LAND, [20, 70], [95, 70], { steps: 1 });
    expect([oaksInStroke(before) > 5, oaksInStroke(await demo.placements())]).toEqual([true, 0]);
    await demo.page.getByRole("combobox").selectOption("restores trees");
    await demo.press("Undo");
    expect(await demo.placements()).toEqual(before);

    const [x, y] = await demo.pixelInPlan(LAND, [100, 30]);
    await demo.page.mouse.move(x + 20, y);
    await demo.page.mouse.down();
    await demo.page.mouse.move(x + 20, y - 30);
    await demo.page.mouse.up();
    expect(await demo.copy("link")).toMatch(/\?y2=[\d.]+&brush=restores\+trees$/);
  });
});
