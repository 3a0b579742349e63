// What every demo gets from the shell: its address, its errors, its answers and the keyboard.
import { startRooms } from "wildseed";
import { describe, expect, test } from "vitest";
import { finishInSlices } from "../demos/shell/slices.js";
import { Demo } from "./support/demo.js";
import { SCREENS, useSite } from "./support/site.js";

const open = useSite();

test("a long build that has gone stale is cancelled", async () => {
  const job = startRooms({ seed: 1, count: 5000, separation: "solver" });
  expect([await finishInSlices(job, 1, () => true), job.state()]).toEqual([false, "cancelled"]);
});

test("a finger paints up the picture, and does not scroll the page", async () => {
  const demo = await Demo.on(await open("docs/guides/landscapes/", SCREENS[1]));
  const [x, y] = await demo.pixelInPlan([160, 90, 0], [80, 10]);
  const touch = await demo.page.context().newCDPSession(demo.page);
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
  for (let up = 20; up <= 140; up += 20)
    await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x, y: y - up }] });
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect.poll(() => demo.inksIn([160, 90, 0], [78, 70, 4, 4])).toContain("#eef3c8");
});

describe.each(SCREENS)("on $device", (screen) => {
  const guide = async (name: string, query = ""): Promise<Demo> =>
    Demo.on(await open(`docs/guides/${name}/${query}`, screen));

  test("the demo follows the address, through the page's own link, a heading and Back", async () => {
    const demo = await guide("wander-2d", "?utm_source=news&agents=3");
    const { page } = demo;
    expect([await demo.alert(), await demo.figure("agents")]).toEqual(["", 3]);
    await demo.slide("Animals", 5);
    await expect.poll(() => page.url()).toMatch(/\?agents=5$/);

    await page.locator(".hash-link").first().dispatchEvent("click");
    await expect.poll(() => page.url()).toMatch(/\?agents=5#keep/);
    expect(await demo.figure("agents")).toBe(5);

    if (screen.hasTouch) await page.getByRole("button", { name: "Toggle navigation bar" }).click();
    await page.getByRole("link", { name: "2D wander", exact: true }).click();
    await expect.poll(() => demo.figure("agents")).toBe(16);
    await page.goBack();
    await expect.poll(() => demo.figure("agents")).toBe(5);
    expect(await page.getByRole("slider", { name: "Animals" }).inputValue()).toBe("5");
  });

  test("a link to a graph of 110 rooms opens", async () => {
    const demo = await guide("level-graphs");
    const rooms = Array.from({ length: 110 }, (_, at) => ({ name: `room ${at}` }));
    const links = rooms.slice(1).map(({ name }, at) => ({ from: rooms[at].name, to: name }));
    await demo.page.getByRole("textbox").fill(JSON.stringify({ rooms, links }, undefined, 2));
    const link = await demo.copy("link");
    expect(link.split("#")[0].length).toBeLessThan(200);
    const shared = await Demo.on(await open(link, screen));
    await shared.page.locator(".hash-link").first().dispatchEvent("click");
    await expect.poll(() => shared.page.url()).toBe(link);
    expect(await shared.status()).toContain("110 rooms");
  });

  test("an error goes with the next thing that works", async () => {
    const planting = await guide("planting");
    await planting.press("Load");
    expect(await planting.alert()).toContain("There is no save yet");
    await planting.press("Save");
    expect(await planting.alert()).toBe("");

    const landscape = await guide("landscapes", "?mask=2");
    expect(await landscape.alert()).toContain("The link's mask");
    await landscape.clickInPlan([160, 90, 0], [30, 70]);
    expect(await landscape.alert()).toBe("");
  });

  test("a demo that cannot be built has no figures, command or download until it is mended", async () => {
    const demo = await guide("level-graphs");
    const { page } = demo;
    const downloads: string[] = [];
    page.on("download", (file) => downloads.push(file.suggestedFilename()));
    await page.getByText("Run it from the command line").click();
    await page.getByRole("textbox").fill('{ rooms: [{ name: "a" }, { name: "b" }] }');
    await expect.poll(demo.status).toBe("Stopped");
    await demo.press("↓ dungeon.json");
    expect(await demo.alert()).toContain("not connected");
    expect(await page.locator(".demo pre").allTextContents()).toEqual(["", ""]);

    // The picture is now out of view, and so is not drawn.
    await page
      .getByRole("textbox")
      .fill('{ rooms: [{ name: "a" }, { name: "b" }], links: [{ from: "a", to: "b" }] }');
    await page.locator("footer.footer").scrollIntoViewIfNeeded();
    await expect.poll(demo.status).toContain("2 rooms");
    expect(JSON.parse(await demo.download("dungeon.json"))).toHaveProperty("rooms.length", 2);
    expect([await demo.alert(), downloads]).toEqual(["", ["dungeon.json"]]);
  });

  test("taking a command that gives the time pauses the clock, and says so", async () => {
    const demo = await guide("planting");
    await demo.press("Play");
    await expect.poll(() => demo.figure("s")).toBeGreaterThan(30);
    const command = await demo.copy("command");
    await demo.page.waitForTimeout(700);
    expect(command).toContain(`--seconds ${await demo.figure("s")} `);
    expect(await demo.note()).toContain("paused");

    await demo.page.getByText("Run it from the command line").click();
    await demo.press("Play");
    await demo.pixelAt(0.5, 0.5);
    await expect.poll(() => demo.page.textContent(".demo pre")).not.toBe(command);
    expect(await demo.note()).toBe("");
  });

  test("the answer to a click is on the screen", async () => {
    const demo = await guide("spawner");
    await demo.clickAt(0.5, 0.6);
    const { y, height } = (await demo.page.locator(".demo__note").boundingBox())!;
    expect([await demo.note(), y > 0 && y + height <= screen.viewport.height]).toEqual([
      expect.stringContaining("At x"),
      true,
    ]);
  });

  test("the keyboard paints, and chooses a tree", async () => {
    const landscape = await guide("landscapes");
    const oaks = await landscape.figure("oaks");
    const left = Array<string>(6).fill("ArrowLeft");
    for (const key of ["ArrowUp", "ArrowUp", "Enter", ...left, "Enter"]) await landscape.canvas.press(key);
    const painted = await landscape.figure("oaks");
    for (const key of left) await landscape.canvas.press(key);
    expect([painted < oaks - 5, await landscape.figure("oaks")]).toEqual([true, painted]);
    expect(await landscape.page.locator(".demo__ring").isVisible()).toBe(true);

    const wood = await guide("multiplayer");
    for (const key of [...left, "Enter"]) await wood.canvas.press(key);
    expect(await wood.status()).toContain("Left: 40 trees, 1 waiting");
  });
});
