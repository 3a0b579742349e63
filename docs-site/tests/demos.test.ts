import type { Dungeon, HerdRecipe, Placement, Track, UpdatePreview } from "wildseed";
import { checkDungeon, checkTracks } from "wildseed";
import { describe, expect, test } from "vitest";
import { Demo } from "./support/demo.js";
import { useSite } from "./support/site.js";

interface Placements {
  readonly placements: Placement[];
}

const LEVEL = [40, 24, 0.8] as const;

const open = useSite();
const guide = async (name: string, query = ""): Promise<Demo> =>
  Demo.on(await open(`docs/guides/${name}/${query}`));
const byId = (placements: Placement[]): Map<string, Placement> =>
  new Map(placements.map((each) => [each.id, each]));

describe("the spawner demo", () => {
  test("adds trees without moving any, and the command line places the same", async () => {
    const demo = await guide("spawner");
    const before = await demo.placements();
    await demo.slide("Trees", 340);
    await expect.poll(demo.status).toContain("tree 340 of 340");
    const after = await demo.placements();
    expect(after).toEqual(expect.arrayContaining(before.filter(({ layer }) => layer === "tree")));

    await demo.download("demo-island.asc");
    expect((await demo.runCommand<Placements>("placements.json")).placements).toEqual(after);

    await demo.slide("Tree spacing", 8);
    await expect.poll(demo.note).toContain("the valid slots ran out");
  });

  test("explains a spot that is clicked, or picked by keyboard", async () => {
    const demo = await guide("spawner");
    await demo.clickAt(0.5, 0.6);
    expect(await demo.note()).toMatch(/At x 96\.0.*\nore: Here, the height is [\d.]+ m, below minHeight 12/);
    await demo.canvas.press("ArrowRight");
    await demo.canvas.press("Enter");
    expect(await demo.note()).toContain("At x 99.3");
  });
});

test("the planting demo harvests, regrows, loads a save, and agrees with the command line", async () => {
  const demo = await guide("planting");
  await demo.download("demo-island.asc");
  const young = await demo.figure("trees");
  await demo.press("Skip 30 s");
  expect(await demo.figure("trees")).toBeGreaterThan(young);
  expect(byId((await demo.runCommand<Placements>("placements.json")).placements)).toEqual(
    byId(await demo.placements()),
  );

  await demo.clickAt(0.5, 0.6);
  expect(await demo.figure("regrowing")).toBeGreaterThan(0);
  const harvested = await demo.status();
  await demo.download("save.json");
  expect(byId((await demo.runCommand<Placements>("placements.json")).placements)).toEqual(
    byId(await demo.placements()),
  );

  await demo.press("Save");
  await demo.press("Skip 30 s");
  await demo.press("Skip 30 s");
  expect(await demo.figure("regrowing")).toBe(0);
  await demo.press("Load");
  expect(await demo.status()).toBe(harvested);
});

test("the rooms demo pushes rooms apart, and ends with the command line's dungeon", async () => {
  const demo = await Demo.on(await open("docs/guides/rooms/", { reducedMotion: "no-preference" }));
  await demo.slide("Rooms", 20);
  await expect.poll(demo.status).toContain("Pushing rooms apart");
  await expect.poll(demo.status).toContain("20 rooms");
  const dungeon = JSON.parse(await demo.download("dungeon.json")) as Dungeon;
  expect(dungeon.report.separatedBy).toBe("physics");
  expect(checkDungeon(dungeon)).toEqual([]);
  expect(await demo.runCommand("dungeon.json")).toEqual(dungeon);
});

test("the wander demo builds its NavMesh again while a wall is dragged into the way", async () => {
  const demo = await guide("wander", "?agents=40");
  const level = await demo.download("level.obj");
  await demo.dragInPlan(LEVEL, [13.5, 12], [18, 12], { drops: false });
  await expect.poll(() => demo.figure("ways? blocked")).toBeGreaterThan(0);
  await demo.page.mouse.up();
  expect(await demo.download("level.obj")).not.toBe(level);
  await demo.dragInPlan(LEVEL, [20, 12], [32, 8]);
  expect((JSON.parse(await demo.copy("recipe")) as HerdRecipe).home).toEqual([32, 0, 8]);

  const reached = await demo.figure("targets reached");
  await demo.press("Skip 60 s");
  await expect.poll(() => demo.figure("targets reached")).toBeGreaterThan(reached + 100);
  await demo.slide("Agents", 3);
  await expect.poll(() => demo.figure("agents")).toBe(3);
  const { tracks } = await demo.runCommand<{ tracks: Track[] }>("tracks.json");
  expect(tracks).toHaveLength(3);
  expect(checkTracks(JSON.parse(await demo.copy("recipe")) as HerdRecipe, tracks)).toEqual([]);
});

test("the 2D demo moves obstacles by pointer and keyboard, and a link carries them", async () => {
  const demo = await guide("wander-2d");
  for (const key of ["Enter", "ArrowDown", "Enter", "ArrowDown"]) await demo.canvas.press(key);
  await demo.dragInPlan([32, 20, 1], [16, 9], [19.5, 9]);
  await demo.slide("Animals", 5);
  await expect.poll(() => demo.figure("agents")).toBe(5);
  const text = await demo.copy("recipe");
  const recipe = JSON.parse(text) as HerdRecipe;
  expect(recipe.obstacles?.[0]).toEqual({ x: 19.5, y: 9.5, radius: 2 });
  await demo.press("Skip 60 s");
  await expect.poll(() => demo.figure("targets reached")).toBeGreaterThan(30);
  expect(checkTracks(recipe, (await demo.runCommand<{ tracks: Track[] }>("tracks.json")).tracks)).toEqual([]);

  const shared = await Demo.on(await open(await demo.copy("link")));
  expect(await shared.copy("recipe")).toBe(text);
});

test("the planting demo keeps its clock and harvests in its address, and across sliders", async () => {
  const demo = await guide("planting");
  const { page } = demo;
  await demo.press("Skip 30 s");
  await page.mouse.click(...(await demo.pixelAt(0.5, 0.6)), { button: "right" });
  await demo.drag([0.5, 0.5], [0.5, 0.6]);
  expect(await demo.figure("regrowing")).toBe(0);

  await demo.clickAt(0.5, 0.6);
  const [status, felled] = [await demo.status(), await demo.figure("regrowing")];
  await demo.slide("Respawn", 60);
  const link = await demo.copy("link");
  await expect.poll(() => page.url()).toBe(link);
  expect([felled > 0, await demo.status()]).toEqual([true, status]);
  await page.reload();
  expect(await (await Demo.on(page)).status()).toBe(status);

  expect(JSON.parse(await demo.download("save.json"))).toMatchObject({ time: 60 });
  await demo.slide("Cap a chunk", 5);
  await expect.poll(demo.note).toContain("The trees that were seen stay");
  await demo.copy("recipe");
  await demo.slide("Seed", 9);
  await expect.poll(demo.note).toContain("A new seed");
  expect(await page.getByText("Recipe copied").count()).toBe(0);
});

test("the landscape demo follows the brush and the road, and the command line places the same", async () => {
  const demo = await guide("landscapes");
  const [oaks, lamps] = [await demo.figure("oaks"), await demo.figure("lamps")];
  await demo.dragInPlan([160, 90, 0], [30, 65], [60, 65]);
  await expect.poll(() => demo.figure("oaks")).toBeLessThan(oaks - 10);
  await demo.dragInPlan([160, 90, 0], [55, 38], [40, 85]);
  await expect.poll(() => demo.figure("lamps")).toBeGreaterThan(lamps);
  expect((await demo.runCommand<Placements>("placements.json")).placements).toEqual(await demo.placements());
});

test("the surfaces demo keeps bats in the air and fish in the lake, and the command line places the same", async () => {
  const demo = await guide("any-surface");
  const first = await demo.picture();
  await demo.press("Scare");
  await demo.press("Play");
  await expect.poll(async () => first.equals(await demo.picture())).toBe(false);
  await demo.press("Pause");
  await demo.slide("Stalactites", 25);
  await expect.poll(demo.status).toMatch(/25 stalactites.*10 bats in the air.*8 fish in the lake/);
  await demo.download("cave.obj");
  expect((await demo.runCommand<Placements>("placements.json")).placements).toEqual(await demo.placements());
});

test("the multiplayer demo gives a tree to one of two players, after the lag, for a few bytes", async () => {
  const demo = await guide("multiplayer");
  const bytes = await demo.figure("bytes");
  await demo.slide("Lag", 1500);
  await demo.press("Both take one tree");
  for (let second = 0; second < 2; second++) await demo.press("Skip 1 s");
  expect(await demo.status()).toMatch(/Left: 40 trees.*Right: 40 trees/);
  for (let second = 0; second < 2; second++) await demo.press("Skip 1 s");
  await expect.poll(demo.status).toMatch(/Left: 39 trees.*Right: 39 trees/);
  expect(await demo.note()).toBe("Left got the tree. Right was too late.");
  expect((await demo.figure("bytes")) - bytes).toSatisfy((more: number) => more > 20 && more < 400);
});

test("the updates demo keeps seen land while unseen land changes, and the command counts the same", async () => {
  const demo = await guide("updating");
  const inksOf = async (x: number): Promise<Set<string>> =>
    new Set(await demo.inksIn([160, 96, 1], [x, 34, 28, 28]));
  const [OAK, BIRCH] = ["#2f6b3a", "#8fae1b"];
  const atFirst = await demo.figure("things in seen");
  await demo.press("Walk east");
  const seen = await demo.figure("things in seen");
  expect(seen).toBeGreaterThan(atFirst);

  await demo.page.getByRole("combobox", { name: "Trees are" }).selectOption("birch");
  await expect.poll(demo.note).toBe(`In seen land, ${seen} stayed as they were, 0 went and 0 came.`);
  expect([...(await inksOf(18))].filter((ink) => ink === OAK || ink === BIRCH)).toEqual([OAK]);
  expect([...(await inksOf(130))].filter((ink) => ink === OAK || ink === BIRCH)).toEqual([BIRCH]);

  await demo.download("save.txt");
  await demo.slide("Copper a chunk", 2);
  const came = (await demo.figure("things in seen")) - seen;
  const { layers } = await demo.runCommand<UpdatePreview>("update.json");
  expect([came > 0, layers]).toMatchObject([true, [{ stays: seen, goes: 0, comes: 0 }, { comes: came }]]);
  await demo.press("Regenerate");
  expect([...(await inksOf(18))].filter((ink) => ink === OAK || ink === BIRCH)).toEqual([BIRCH]);
});

test("the graph demo lays out what is typed, names a fault, and agrees with the command line", async () => {
  const demo = await guide("level-graphs");
  const editor = demo.page.getByRole("textbox", { name: "The graph" });
  const rooms = [{ name: "gate" }, { name: "hall" }, { name: "crypt" }];
  const links = [{ from: "gate", to: "hall" }];
  await editor.fill(JSON.stringify({ rooms, links }));
  await expect.poll(demo.alert).toMatch(/not connected.*crypt/);
  await editor.fill(JSON.stringify({ rooms, links: [...links, { from: "hall", to: "crypt", between: 2 }] }));
  await expect.poll(demo.status).toContain("5 rooms · 4 corridors");
  expect(await demo.runCommand("dungeon.json")).toEqual(JSON.parse(await demo.download("dungeon.json")));
});

test("the graph demo has a side view, where a higher jump needs fewer platforms, as on the command line", async () => {
  const demo = await guide("level-graphs");
  await demo.page.getByRole("combobox", { name: "Seen from" }).selectOption("the side");
  await expect.poll(demo.status).toContain("platforms");
  expect(await demo.page.getByRole("textbox").count()).toBe(1);
  const usual = await demo.figure("platforms");
  await demo.page.getByRole("slider", { name: "Jump" }).fill("8");
  await expect.poll(() => demo.figure("platforms")).toBeLessThan(usual);
  expect(await demo.runCommand("dungeon.json")).toEqual(JSON.parse(await demo.download("dungeon.json")));
});

test("the herd demo sends its animals through the gate, scares them, and they come home", async () => {
  const demo = await guide("creatures");
  const skipUntil = (words: string, isSo: (count: number) => boolean): Promise<void> =>
    expect.poll(() => demo.press("Skip 5 s").then(() => demo.figure(words))).toSatisfy(isSo);
  await demo.press("Send to the trough");
  await skipUntil("past the gate", (count) => count >= 8);
  await skipUntil("at home", (count) => count === 12);
  await demo.page.getByRole("combobox", { name: "A click" }).selectOption("scares");
  await demo.clickInPlan([36, 20, 1], [9, 10]);
  await demo.press("Play");
  await expect.poll(() => demo.figure("at home")).toBeLessThan(8);
  expect((await demo.runCommand<{ tracks: Track[] }>("tracks.json")).tracks).toHaveLength(12);
});

test("a number that is nearly on a step is reported", async () => {
  const demo = await guide("rooms", "?seed=7.0000001&separation=solver");
  expect(await demo.alert()).toMatch(/seed is "7.0000001"/);
  await expect.poll(demo.status).toContain("30 rooms");
});

test("an engine that fails to download is named, and the next demo tries again", async () => {
  const page = await open("docs/guides/rooms/", { failing: /Box2D.*\.wasm/ });
  await page.getByText("Box2D, which this demo runs on, could not be fetched").waitFor();
  await page.getByRole("link", { name: "2D wander", exact: true }).click();
  expect(await (await Demo.on(page)).figure("agents")).toBe(16);
});

test("the spawner demo has its controls above the fold, and draws again when its context comes back", async () => {
  const demo = await Demo.on(await open("docs/guides/spawner/", { viewport: { width: 1280, height: 800 } }));
  const controls = (await demo.page.locator(".demo__controls").boundingBox())!;
  expect(controls.y + controls.height).toBeLessThan(800);
  const before = (await demo.picture()).length;
  await demo.canvas.evaluate(async (canvas: HTMLCanvasElement) => {
    const loser = canvas.getContext("webgl2")!.getExtension("WEBGL_lose_context")!;
    const after = (event: string, action: () => void): Promise<unknown> =>
      new Promise((resolve) => {
        canvas.addEventListener(event, () => setTimeout(resolve));
        action();
      });
    await after("webglcontextlost", () => loser.loseContext());
    await after("webglcontextrestored", () => loser.restoreContext());
  });
  await expect.poll(async () => (await demo.picture()).length).toBeGreaterThan(0.8 * before);
});

test("a bad link is explained as text, and the demo still runs", async () => {
  const demo = await guide("rooms", `?rooms=${encodeURIComponent("<b>many</b>")}&locks=6&separation=solver`);
  expect(await demo.alert()).toContain(`The link's rooms is "<b>many</b>". It must be a number from 2 to 80`);
  expect(await demo.alert()).toContain(`The link's locks is "6"`);
  expect(await demo.status()).toMatch(/^30 rooms.* 0 physics steps/);
});

test("the front page shows the valley with no engine, and leads to a demo and back", async () => {
  const demo = await Demo.on(await open(""));
  const { page } = demo;
  expect(await demo.figure("things")).toBeGreaterThan(3000);
  const still = await demo.picture();
  await demo.press("Play");
  await expect.poll(async () => still.equals(await demo.picture())).toBe(false);
  await demo.press("Pause");
  const fetched = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  expect(fetched.filter((name) => name.includes("wasm"))).toEqual([]);

  await page.getByRole("link", { name: /^2D wander/ }).click();
  await expect.poll(demo.status).toContain("16 agents");
  await page.goBack();
  await expect.poll(demo.status).toContain("sheep");
});

test("a phone in the dark shows a guide, with its snippet, and does not scroll sideways", async () => {
  const page = await open("docs/guides/rooms/", {
    viewport: { width: 360, height: 740 },
    colorScheme: "dark",
  });
  await Demo.on(page);
  expect(await page.getAttribute("html", "data-theme")).toBe("dark");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  expect((await page.locator("pre.language-ts").allTextContents()).join("")).toContain("wildseed.dungeon({");
});
