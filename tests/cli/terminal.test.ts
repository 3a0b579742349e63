import { expect, onTestFinished, test, vi } from "vitest";
import { run } from "../../ts-src/cli/run.js";
import { openTerminal } from "../../ts-src/cli/terminal.js";
import { scratch } from "../support/files.js";
import { square } from "../support/grounds.js";

test.each([
  ["log", 3],
  ["error", -3],
])("escape codes in a layer's name reach console.%s as text", async (stream, count) => {
  const files = scratch();
  const printed = vi.spyOn(console, stream).mockImplementation(() => {});
  onTestFinished(() => printed.mockRestore());
  const name = "\u001b[2J\u009b31m\u0007ore";
  const layers = [
    { name, count: 3 },
    { name: count > 0 ? "rock" : name, count: 3 },
  ];
  await run(
    ["scatter", files.write("r.json", { flat: "xz", area: square(40), layers }), "--out", files.path()],
    openTerminal(),
  );
  const text = printed.mock.calls.join(" ");
  expect([text.includes("\\u001b[2J\\u009b31m"), /(?!\n)\p{Cc}/u.test(text)]).toEqual([true, false]);
});
