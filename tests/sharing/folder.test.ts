// What a served world's folder holds at each moment. A copy of a running server's folder is what a kill would leave.
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { open } from "node:fs/promises";
import { setImmediate, setTimeout } from "node:timers/promises";
import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createWorld } from "../../ts-src/index.js";
import { Folder } from "../../ts-src/headless/store/folder.js";
import { lineOf, JOURNAL_HEAD, readJournal } from "../../ts-src/headless/store/journal-text.js";
import { scratch } from "../support/files.js";
import { square } from "../support/grounds.js";
import { callsOf, history, Land, MAP, STAGES } from "../support/histories.js";
import { freeSpots } from "../support/network.js";
import { PATIENCE, serve, SocketPlayer } from "../support/sockets.js";
import { expectSame, sorted } from "../support/worlds.js";

const TREE = { name: "tree", chunks: { size: 32 }, perChunk: 5, capPerChunk: 5, spacing: 3, health: 5 };
const forest = (tree = {}) => createWorld({ flat: "xz", viewDistance: 30, layers: [{ ...TREE, ...tree }] });
const journalIn = (path) => `${path}/${readdirSync(path).find((name) => name.startsWith("journal"))}`;
const HUT = { type: "block", id: "hut", area: square(1, 20, 20) };

async function game(options = {}) {
  const all = scratch();
  const folder = all.path("world");
  const served = await serve(forest(), { folder, ...options });
  const ada = new SocketPlayer(forest());
  await ada.connect(served.url);
  await expect.poll(() => ada.world.progress(), PATIENCE).toBe(1);
  let copies = 0;
  const copy = () => {
    const path = all.path(`copy ${copies++}`);
    cpSync(folder, path, { recursive: true });
    return path;
  };
  return { served, world: served.world, ada, folder, copy, ids: ada.world.plants().map(({ id }) => id) };
}

const opened = async (folder, world = forest()) => (await serve(world, { folder })).world;

/** Replaces one of the folder's methods for this test. It is given the real one first. */
function intercept(method, replacement) {
  const real = Folder.prototype[method];
  Folder.prototype[method] = function (...args) {
    return replacement(() => real.apply(this, args), ...args);
  };
  const stop = () => void (Folder.prototype[method] = real);
  onTestFinished(stop);
  return stop;
}
const fullDisk = () => Object.assign(new Error("full"), { code: "ENOSPC", syscall: "write" });

test("a save and its journal give what the world had, in any history and under another recipe", () => {
  const layersOf = (rules) => [
    {
      name: "tree",
      chunks: { size: 20, area: MAP },
      capPerChunk: 6,
      interval: 4,
      spacing: 3,
      maxSlope: 22,
      minHeight: -1,
      respawn: [5, 30],
      respawnIn: "chunk",
      stages: STAGES,
      health: 2,
      ...rules,
    },
    {
      name: "camp",
      chunks: { size: 40, area: MAP },
      capPerChunk: 2,
      spacing: 10,
      children: [{ name: "tent", count: 2, distance: [2, 3], spacing: 1 }],
    },
  ];
  const updates = fc.constantFrom(
    {},
    {},
    { spacing: 5 },
    { chunks: { size: 27, area: MAP } },
    { respawn: 500 },
  );
  fc.assert(
    fc.property(history, fc.nat(8), updates, updates, (steps, savedAt, earlier, later) => {
      const land = new Land();
      const make = (rules) =>
        createWorld({ viewDistance: 15, layers: layersOf(rules) }, { ground: land.whole });
      const [first, world] = [make(earlier), make({})];
      first.setViewers([[-20, 0, -20]]);
      first.tick(20);
      world.restore(first.snapshot());
      world.setViewers([[0, 0, 0]]);
      const recorder = world.host.startRecording();
      let [save, text] = [world.savePacked(), JOURNAL_HEAD];
      steps.forEach((each, index) => {
        const ids = sorted(world.plants()).map(({ id }) => id);
        for (const [method, ...args] of callsOf(each, ids, ["tree", "camp"], land)) world[method](...args);
        if (each.dig) land.digs.push(each);
        if (each.dig) world.groundChanged(each.dig);
        if (each.touch) world.regenerate(each.touch);
        if (each.viewers) world.setViewers(each.viewers);
        world.tick(each.tick ?? 0);
        if (index % 3 !== 1 || index === savedAt || index === steps.length - 1)
          text += lineOf({ world: recorder.take(), accounts: [] });
        if (index === savedAt) [save, text] = [world.savePacked(), JOURNAL_HEAD];
      });
      const [recovered, restored] = [make(later), make(later)];
      recovered.recover(
        save,
        readJournal(text).map((entry) => entry.world),
      );
      restored.restore(world.savePacked());
      for (const seconds of [0, 17]) {
        for (const each of [recovered, restored]) each.tick(seconds);
        expectSame(sorted(recovered.plants()), sorted(restored.plants()));
      }
      const rest = (each) => [each.time(), each.snapshot().plantCount, sorted(each.snapshot().blockers)];
      expect(rest(recovered)).toEqual(rest(restored));
    }),
  );
});

test("a change is not answered before it is on the disk, and what is asked meanwhile goes in one write", async () => {
  const { world, ada, ids } = await game();
  const [writes, answers, gate] = [[], [], { open: undefined }];
  const isOpen = new Promise((resolve) => (gate.open = resolve));
  intercept("append", async (real, line) => {
    if (line.includes("harvested")) writes.push(await isOpen);
    return real();
  });
  const asked = [];
  for (const id of ids.slice(0, 9)) {
    asked.push(ada.ask({ type: "harvest", id }).then(({ isDone }) => answers.push(isDone)));
    await expect.poll(() => ada.world.get(id), PATIENCE).toBeUndefined();
  }
  expect([answers, world.snapshot().changes.length]).toEqual([[], 9]);
  gate.open();
  await Promise.all(asked);
  expect([answers, writes.length]).toEqual([Array(9).fill(true), 2]);
});

test("the land that was sent, the game's own changes and a loaded save are all kept", async () => {
  const { world, ada, copy, ids } = await game();
  await ada.ask(HUT);
  const updated = await opened(copy(), forest({ spacing: 7 }));
  expect(ids.filter((id) => updated.get(id) === undefined)).toEqual([]);

  const save = world.savePacked();
  await ada.ask({ type: "harvest", id: ids[0] });
  world.restore(save);
  world.harvest(ids[1]);
  await ada.ask({ type: "harvest", id: ids[2] });
  expect(sorted((await opened(copy())).snapshot().changes).map(({ id }) => id)).toEqual(
    [ids[1], ids[2]].sort(),
  );
});

test("a client gets its missed answer from the restarted server, and no newcomer inherits its blockers", async () => {
  const { served, world, ada, copy, ids } = await game();
  await ada.ask(HUT);
  ada.socket.removeAllListeners("message");
  const answer = ada.ask({ type: "damage", id: ids[0], amount: 1 });
  await expect.poll(() => world.get(ids[0]).health, PATIENCE).toBe(4);
  await served.close();
  const again = await serve(forest(), { folder: copy() });
  const bo = new SocketPlayer(forest());
  await bo.connect(again.url);
  await ada.connect(again.url);
  expect([(await answer).health, again.world.get(ids[0]).health]).toEqual([4, 4]);
  expect([(await bo.ask(HUT)).refusal, (await ada.ask(HUT)).isDone]).toEqual(["denied", true]);
});

test("a journal is folded once it is long, and changes during a fold are kept", async () => {
  const { served, world, ada, folder, copy, ids } = await game();
  intercept("replace", async (real) => {
    world.harvest(ids[1]);
    return real();
  });
  for (let edit = 0; edit < 1100; edit++) {
    world.setData(ids[0], `${edit}`.padEnd(4000, "x"));
    if (edit % 100 === 0) await setImmediate();
  }
  await expect.poll(() => served.events.at(-1).type, PATIENCE).toBe("saved");
  await ada.ask(HUT);
  expect(statSync(journalIn(folder)).size).toBeLessThan(1_000_000);
  expect(sorted((await opened(copy())).snapshot().changes)).toEqual(sorted(world.snapshot().changes));
});

test("a change that is confirmed while a save is being packed is in the journal that follows it", async () => {
  const { served, world, ada, copy, ids } = await game({ saveEvery: 0.1 });
  const startSave = world.startSave.bind(world);
  let [answer, stored] = [];
  world.startSave = () => {
    const job = startSave();
    const step = job.step.bind(job);
    job.step = (budget) => answer !== undefined && step(budget);
    void ada.ask({ type: "harvest", id: ids[0] }).then((given) => (answer ??= given));
    world.startSave = startSave;
    served.on(() => (stored ??= copy()));
    return job;
  };
  await expect.poll(() => stored, PATIENCE).toBeDefined();
  expect([answer.isDone, (await opened(stored)).get(ids[0])]).toEqual([true, undefined]);
});

test("after a save is loaded in the middle of a fold, nothing is confirmed until that save is stored", async () => {
  const { world, ada, copy, ids } = await game();
  const other = forest();
  other.harvest(ids[1]);
  let [replaced, answer] = [0];
  intercept("replace", async (real) => {
    if (replaced++ === 0) {
      world.restore(other.snapshot());
      answer = ada.ask({ type: "harvest", id: ids[0] }).then(() => copy());
      await expect.poll(() => world.get(ids[0]), PATIENCE).toBeUndefined();
    }
    // An answer that had gone early would arrive in this time.
    await setTimeout(50);
    return real();
  });
  world.restore(world.snapshot());
  await expect.poll(() => answer !== undefined, PATIENCE).toBe(true);
  expect((await opened(await answer)).snapshot().changes.length).toBe(2);
});

test("a client's first request, lost on its way to a server that then died, is done by the next", async () => {
  const { ada, copy, ids } = await game();
  const other = new SocketPlayer(forest(), []);
  await other.connect(ada.socket.url);
  await expect.poll(() => other.client.status(), PATIENCE).toBe("joined");
  await ada.ask(HUT);
  other.socket.terminate();
  other.world.setViewers([[0, 0, 0]]);
  const answer = other.ask({ type: "harvest", id: ids[0] });
  await other.connect((await serve(forest(), { folder: copy() })).url);
  expect(await answer).toEqual({ isDone: true });
});

describe("while the disk fails", () => {
  test("an entry that was written and could not be flushed is refused, and is not there after a kill", async () => {
    const { ada, folder, copy, ids } = await game();
    await ada.ask(HUT);
    const file = await open(`${folder}/save.txt`);
    await file.close();
    const flush = vi.spyOn(Object.getPrototypeOf(file), "datasync").mockRejectedValueOnce(fullDisk());
    onTestFinished(() => flush.mockRestore());
    const mend = intercept("replace", () => Promise.reject(fullDisk()));
    expect((await ada.ask({ type: "harvest", id: ids[0] })).refusal).toBe("diskFailed");
    const killed = copy();
    mend();
    expect((await opened(killed)).get(ids[0])).toBeDefined();
  });

  test("requests are taken back and refused with the cause, and it recovers by itself", async () => {
    const { served, world, ada, copy, ids } = await game();
    const [position, other] = freeSpots(world, 2);
    const { id: planted } = await ada.ask({ type: "plant", layer: "tree", position });
    await ada.ask(HUT);
    const stateOf = (each) => [sorted(each.snapshot().changes), each.snapshot().blockers];
    const before = stateOf(world);
    const requests = [
      { type: "damage", id: ids[0], amount: 1 },
      { type: "harvest", id: ids[0] },
      { type: "harvest", id: ids[0] },
      { type: "remove", id: planted },
      { type: "plant", layer: "tree", position: other },
      { type: "unblock", id: "hut" },
      { ...HUT, id: "barn" },
    ];
    const mends = ["append", "replace"].map((method) =>
      intercept(method, async () => {
        await expect
          .poll(() => world.feed.blocker("barn") !== undefined || method === "replace", PATIENCE)
          .toBe(true);
        throw fullDisk();
      }),
    );
    const refusal = {
      isDone: false,
      refusal: "diskFailed",
      message: "The server cannot write to its disk: ENOSPC.",
    };
    expect(await Promise.all(requests.map((request) => ada.ask(request)))).toEqual(
      requests.map(() => refusal),
    );
    expect([stateOf(world), ada.world.get(ids[0]).health]).toEqual([before, 5]);
    const changes = [];
    world.onChange((change) => changes.push(change));
    expect([await ada.ask(requests[0]), changes]).toEqual([refusal, []]);

    world.harvest(ids[1]);
    for (const mend of mends) mend();
    await expect
      .poll(() => served.events.slice(1).map(({ type }) => type), PATIENCE)
      .toEqual(["failed", "recovered", "saved"]);
    expect([served.events[1].message, (await ada.ask(requests[0])).health]).toEqual([
      expect.stringContaining("the disk is full"),
      4,
    ]);
    expect(stateOf(await opened(copy()))).toEqual(stateOf(world));
  });

  test("a request from before a loaded save is not taken back in that save", async () => {
    const { world, ada, ids } = await game();
    const other = forest();
    other.harvest(ids[0]);
    intercept("append", async (real, line) => {
      if (!line.includes("harvested")) return real();
      world.restore(other.snapshot());
      throw fullDisk();
    });
    await ada.ask({ type: "harvest", id: ids[0] });
    expect(world.get(ids[0])).toBeUndefined();
  });

  test("a folder that was deleted is made and locked again", async () => {
    const { served, ada, folder, ids } = await game();
    await ada.ask({ type: "harvest", id: ids[0] });
    rmSync(folder, { recursive: true });
    expect((await ada.ask(HUT)).refusal).toBe("diskFailed");
    await expect.poll(() => served.events.at(-1).type, PATIENCE).toBe("saved");
    await expect(opened(folder)).rejects.toThrow("Another server is using");
    await served.close();
    expect((await opened(folder)).get(ids[0])).toBeUndefined();
  });

  test("closing says that the save failed, and the journal still has all that was confirmed", async () => {
    const { served, ada, folder, ids } = await game();
    await ada.ask({ type: "harvest", id: ids[0] });
    const save = readFileSync(`${folder}/save.txt`);
    rmSync(`${folder}/save.txt`);
    mkdirSync(`${folder}/save.txt`);
    await expect(served.close()).rejects.toThrow("Cannot write");
    rmSync(`${folder}/save.txt`, { recursive: true });
    writeFileSync(`${folder}/save.txt`, save);
    expect(readdirSync(folder).filter((name) => name.startsWith("journal")).length).toBe(2);
    expect((await opened(folder)).get(ids[0])).toBeUndefined();
  });
});

describe("a journal", () => {
  async function killed() {
    const { ada, copy, ids, served, folder } = await game();
    for (const id of ids.slice(0, 3)) await ada.ask({ type: "harvest", id });
    const edited = (edit) => {
      const path = copy();
      writeFileSync(journalIn(path), edit(readFileSync(journalIn(path), "utf8")));
      return path;
    };
    return { copy, edited, served, folder };
  }
  const countIn = async (folder) => (await opened(folder)).snapshot().changes.length;

  test("loses only a last entry that is torn, and is read with a BOM and CRLF", async () => {
    const { edited } = await killed();
    const edits = [
      (text) => text.slice(0, -9),
      (text) => `${text.slice(0, -60)}${"\0".repeat(59)}\n`,
      (text) => text.slice(0, -1),
      (text) => `${text}3fa`,
      (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}\r\n`,
    ];
    const counts = [];
    for (const edit of edits) counts.push(await countIn(edited(edit)));
    expect(counts).toEqual([2, 2, 3, 3, 3]);
  });

  test.each([
    [
      (text) => text.replace("harvested", "harvestad"),
      /journal-\w+.txt: The journal is damaged or was edited at line \d/,
    ],
    [(text) => text.replace("journal-1", "journal-2"), /version is 2/],
    [() => "notes", /it is no journal/],
  ])(
    "that is damaged elsewhere or is from a later release is refused, and left as it is: %#",
    async (edit, message) => {
      const path = (await killed()).edited(edit);
      const before = readFileSync(journalIn(path), "utf8");
      await expect(opened(path)).rejects.toThrow(message);
      expect(readFileSync(journalIn(path), "utf8")).toBe(before);
    },
  );

  test("is never applied to another save, which can be put in once the server has stopped", async () => {
    const { copy, served, folder } = await killed();
    const other = JSON.stringify(forest().snapshot());
    const crashed = copy();
    await served.close();
    for (const path of [crashed, folder]) writeFileSync(`${path}/save.txt`, other);
    await expect(opened(crashed)).rejects.toThrow("holds changes to another save");
    for (const draft of [".123.4", ".save.txt.99.tmp", "notes.txt"]) writeFileSync(`${folder}/${draft}`, "");
    expect(await countIn(folder)).toBe(0);
    expect(readdirSync(folder).sort().slice(1)).toEqual(["lock", "notes.txt", "save.txt"]);
  });
});
