import type { Dungeon, HerdRecipe, Placement, Track } from "wildseed";
import { checkDungeon, checkTracks } from "wildseed";
import { describe, expect, test } from "vitest";
import { Demo } from "./support/demo.js";
import { useSite } from "./support/site.js";

interface Placements {
  readonly placements: Placement[];
}

const open = useSite();
const guide = async (name: string, query = ""): Promise<Demo> =>
  Demo.on(await open(`docs/guides/${name}/${query}`));
const placementsIn = async (demo: Demo): Promise<Placement[]> =>
  (JSON.parse(await demo.download("placements.json")) as Placements).placements;
const byId = (placements: Placement[]): Map<string, Placement> =>
  new Map(placements.map((each) => [each.id, each]));

describe("the spawner demo", () => {
  test("adds trees without moving any, and the command line places the same", async () => {
    const demo = await guide("spawner");
    const before = await placementsIn(demo);
    await demo.slide("Trees", 340);
    await expect.poll(demo.status).toContain("tree 340 of 340");
    const after = await placementsIn(demo);
    expect(after).toEqual(expect.arrayContaining(before.filter(({ layer }) => layer === "tree")));

    await demo.download("island.asc");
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
    expect(await demo.note()).toContain("At x 100.0");
  });
});

test("the planting demo harvests, regrows, loads a save, and agrees with the command line", async () => {
  const demo = await guide("planting");
  await demo.download("island.asc");
  const young = await demo.figure("trees");
  await demo.press("Skip 30 s");
  expect(await demo.figure("trees")).toBeGreaterThan(young);
  expect(byId((await demo.runCommand<Placements>("placements.json")).placements)).toEqual(
    byId(await placementsIn(demo)),
  );

  await demo.clickAt(0.5, 0.6);
  expect(await demo.figure("regrowing")).toBeGreaterThan(0);
  const harvested = await demo.status();
  await demo.download("save.json");
  expect(byId((await demo.runCommand<Placements>("placements.json")).placements)).toEqual(
    byId(await placementsIn(demo)),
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

test("the wander demo builds its NavMesh again when a wall is dragged into the way", async () => {
  const demo = await guide("wander", "?agents=40");
  const level = await demo.download("level.obj");
  await demo.drag([0.345, 0.5], [0.45, 0.5]);
  await expect.poll(() => demo.figure("ways? blocked")).toBeGreaterThan(0);
  expect(await demo.download("level.obj")).not.toBe(level);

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
  await demo.drag([0.5, 0.5], [0.6, 0.5]);
  await demo.canvas.press("ArrowDown");
  await demo.slide("Animals", 5);
  await expect.poll(() => demo.figure("agents")).toBe(5);
  const text = await demo.copy("recipe");
  const recipe = JSON.parse(text) as HerdRecipe;
  expect(recipe.obstacles?.[0]).toEqual({ x: 19.5, y: 9, radius: 2 });
  await demo.press("Skip 60 s");
  await expect.poll(() => demo.figure("targets reached")).toBeGreaterThan(30);
  expect(checkTracks(recipe, (await demo.runCommand<{ tracks: Track[] }>("tracks.json")).tracks)).toEqual([]);

  const shared = await Demo.on(await open(await demo.copy("link")));
  expect(await shared.copy("recipe")).toBe(text);
});

test("a bad link is explained as text, and the demo still runs", async () => {
  const demo = await guide("rooms", `?rooms=${encodeURIComponent("<b>many</b>")}&locks=6&separation=solver`);
  expect(await demo.alert()).toContain(`The link's rooms is "<b>many</b>". It must be a number from 2 to 80`);
  expect(await demo.alert()).toContain(`The link's locks is "6"`);
  expect(await demo.status()).toMatch(/^30 rooms.* 0 physics steps/);
});

test("the front page grows a world with no engine, and leads to a demo and back", async () => {
  const demo = await Demo.on(await open(""));
  const { page } = demo;
  const young = await demo.figure("trees");
  await demo.press("Play");
  await expect.poll(() => demo.figure("trees")).toBeGreaterThan(young);
  await demo.press("Pause");
  const fetched = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  expect(fetched.filter((name) => name.includes("wasm"))).toEqual([]);

  await page.getByRole("link", { name: /^2D wander/ }).click();
  await expect.poll(demo.status).toContain("16 agents");
  await page.goBack();
  await expect.poll(demo.status).toContain("sheep");
});

test("search finds the manual and the API", async () => {
  const page = await open("search/?q=harvest");
  await page.locator("article a[href*='docs/guides/planting']").first().waitFor();
  expect(await page.locator("article a[href*='/api/']").count()).toBeGreaterThan(0);
});

test("a phone in the dark shows a guide, with its snippet, and does not scroll sideways", async () => {
  const page = await open("docs/guides/rooms/", {
    viewport: { width: 360, height: 740 },
    colorScheme: "dark",
  });
  await Demo.on(page);
  expect(await page.getAttribute("html", "data-theme")).toBe("dark");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  expect(await page.textContent("pre.language-ts")).toContain("generateRooms({");
});
