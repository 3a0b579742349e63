import { describe, expect, test } from "vitest";
import { GIT_URL } from "../plugins/addresses.js";
import { SCREENS, useSite } from "./support/site.js";

const open = useSite();

test.each([
  ["pause a wanderer", /WandererHandle\/#pause/],
  ["pause a wanderer", /WanderSystem\/#pause/],
  ["world.save()", /World\/#save$/],
  ["Wildseed: obstacleMask is empty, so this wanderer walks through everything.", /troubleshooting\/#row-/],
])("search finds %s", async (query, address) => {
  const page = await open("docs/");
  await page.getByRole("searchbox").fill(query);
  await page.keyboard.press("Enter");
  await page.locator(".search article").first().waitFor();
  const found = await page
    .locator(".search article a")
    .evaluateAll((links: HTMLAnchorElement[]) => links.map(({ href }) => href));
  expect(found.slice(0, 8)).toContainEqual(expect.stringMatching(address));
});

test("a search hit leads to its row, and a failed index says so", async () => {
  const page = await open("search/?q=steps+per+second", { failing: /search\.json/ });
  await page.getByText("The search index could not be fetched").waitFor();
  await page.reload();
  await page.getByRole("link", { name: "Steps Per Second", exact: true }).click();
  const row = page.locator("tr", { hasText: "Steps Per Second" });
  await expect.poll(async () => (await row.boundingBox())?.y).toSatisfy((y: number) => y > 50 && y < 300);
});

describe.each(SCREENS)("on $device", (screen) => {
  test.each([
    ["harvesting", /planting\/#harvest/],
    ["pausing", /wander\/#pause/],
    ["saving", /#save/],
    ["add ore", /spawner/],
  ])("a search for %s leads with the guides, and keeps the focus", async (query, address) => {
    const page = await open("docs/", screen);
    await page.getByRole("searchbox").fill(query);
    await page.keyboard.press("Enter");
    await page.locator(".search article").first().waitFor();
    const links = await page.locator(".search article a").all();
    const first = await Promise.all(links.slice(0, 3).map((link) => link.getAttribute("href")));
    expect(first[0]).toMatch(/docs\/(guides|first-steps|tutorials|getting-started)\//);
    expect(first).toContainEqual(expect.stringMatching(address));
    expect(await page.evaluate(() => document.activeElement?.ariaLabel)).toBe("Words to find");
  });

  test.each(["lies behind its own lock", "has doors for them all", "the way to the exit has room for"])(
    "a search for the message '%s' leads to its row, outlined",
    async (message) => {
      const page = await open(`search/?q=${message}`, screen);
      await page.locator(".search article a[href*=troubleshooting]").first().click();
      const row = page.locator("tr", { hasText: message.replace("lies ", "") });
      await expect.poll(() => row.evaluate((found) => getComputedStyle(found).outlineStyle)).toBe("solid");
    },
  );

  test.each(["farm", "roguelite", "valley"])("the tutorial %s opens with its picture", async (name) => {
    const picture = (await open(`docs/tutorials/${name}/`, screen)).locator("article img").first();
    await picture.evaluate((image: HTMLImageElement) => image.decode());
    const { y, width } = (await picture.boundingBox())!;
    expect([y < 300, width > 300 && width < screen.viewport.width]).toEqual([true, true]);
  });

  test.each(["bake", "plant", "rooms", "wander", "wander-2d"])(
    "the first step %s fits a screen",
    async (name) => {
      const page = await open(`docs/first-steps/${name}/`, screen);
      // A phone has room for the steps, and the script comes after them.
      const { y, height } = (await page
        .locator(screen.hasTouch ? ".markdown ol" : ".markdown")
        .boundingBox())!;
      expect(y + height).toBeLessThan(screen.viewport.height);
    },
  );

  test("paired blocks name their languages, and a file outside the manual is a link", async () => {
    const page = await open("docs/guides/landscapes/", screen);
    expect((await page.locator("[class*=codeBlockTitle]").allTextContents()).slice(0, 2)).toEqual([
      "TypeScript",
      "C#",
    ]);
    const link = await page.getByRole("link", { name: "one recipe" }).getAttribute("href");
    if (GIT_URL !== undefined) expect(link).toContain("blob/HEAD/samples/valley/recipe.json");
    else
      expect(await page.evaluate(async (file) => (await fetch(file)).text(), link!)).toContain('"oakwood"');
  });

  test.skipIf(GIT_URL === undefined).each(["", "docs/getting-started/"])(
    "'/%s' prints the repository's address, which needs WILDSEED_REPOSITORY_URL",
    async (path) => {
      const text = await (await open(path, screen)).innerText("main");
      expect([text.includes(`${GIT_URL}?path=/unity-package`), text.includes("REPOSITORY")]).toEqual([
        true,
        false,
      ]);
    },
  );
});

test.each(["components", "recipes"])("no table of %s overflows a phone", async (name) => {
  const page = await open(`docs/reference/${name}/`, { viewport: { width: 360, height: 740 } });
  const excess = await page
    .locator("table")
    .evaluateAll((tables) => tables.map((table) => table.scrollWidth - table.clientWidth));
  expect([excess.length > 20, Math.max(...excess)]).toEqual([true, 0]);
});

test.each(["light", "dark"] as const)("code is legible in the %s theme", async (colorScheme) => {
  const page = await open("docs/tutorials/valley/", { colorScheme });
  await page.locator("html[data-has-hydrated=true]").waitFor();
  const inks = await page
    .locator("pre .token")
    .evaluateAll((tokens) =>
      tokens.map((token) => [
        getComputedStyle(token).color,
        getComputedStyle(token.closest("pre")!).backgroundColor,
      ]),
    );
  const brightness = (ink: string): number =>
    [0.2126, 0.7152, 0.0722].reduce(
      (sum, weight, channel) =>
        sum + weight * ((Number(ink.match(/\d+/g)![channel]) / 255 + 0.055) / 1.055) ** 2.4,
      0.05,
    );
  const contrasts = inks.map((pair) =>
    Math.exp(Math.abs(Math.log(brightness(pair[0]) / brightness(pair[1])))),
  );
  expect([inks.length > 100, Math.min(...contrasts) >= 4.5]).toEqual([true, true]);
});

test("the API shows causes by name, no `this`, and an example for a method", async () => {
  expect(await (await open("api/wildseed/type-aliases/Cause/")).textContent("pre")).toContain('"harvested"');
  const page = await open("api/wildseed/unity/interfaces/Wildseed/");
  expect(await page.textContent("article")).not.toMatch(/\(\s*this\b/);
  await page.getByRole("link", { name: "Make things in Unity" }).first().click();
  await page.getByRole("heading", { name: "Methods by example" }).waitFor();
});
