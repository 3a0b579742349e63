import { test } from "vitest";
import { Demo } from "./support/demo.js";
import { useSite } from "./support/site.js";
const open = useSite();
test("shot", async () => {
  const page = await open("docs/guides/any-surface/", { viewport: { width: 1300, height: 1250 } });
  await Demo.on(page);
  await page.waitForTimeout(6000);
  await page.screenshot({ path: "/tmp/demo.png" });
});
