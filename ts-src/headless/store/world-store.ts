// Keeps a served world on disk. One loop does all the writing: what gathers during one write goes into the next.
import { setImmediate } from "node:timers/promises";
import type { Listener } from "../../core/emitter.js";
import { Emitter } from "../../core/emitter.js";
import { fileError } from "../../files/read-file.js";
import type { Decision, Keeper } from "../../sharing/desk.js";
import { faultOf } from "../../sharing/faults.js";
import type { Account } from "../../sharing/ledger.js";
import { ledgerOf } from "../../sharing/ledger.js";
import type { WorldServer } from "../../sharing/server.js";
import type { Recorder, SaveJob, CoreWorld } from "../../world/index.js";
import { Escrow } from "./escrow.js";
import type { Folder } from "./folder.js";
import { lineOf } from "./journal-text.js";

interface StoreEvent {
  readonly type: "saved" | "failed" | "recovered";
  readonly message: string;
}

const RETRY_MILLISECONDS = 500;
/** About a millisecond of packing a save, between two writes. */
const SLICE = 10_000;
/** A journal is folded early once it is longer than this many bytes, and longer than its save. */
const LONG_JOURNAL = 4 * 2 ** 20;

/** A save that is being packed, and the journal that will follow it. */
interface Fold {
  readonly job: SaveJob;
  readonly time: number;
  readonly lines: string[];
}

/** Loads what a folder holds into a world. */
export function recover(world: CoreWorld, folder: Folder): void {
  folder.read((save, journal) => {
    world.recover(
      save,
      journal.map((entry) => entry.world),
    );
    ledgerOf(world).clear();
    for (const { accounts } of journal) ledgerOf(world).load(accounts);
  });
}

export class WorldStore implements Keeper {
  failure?: string;
  private readonly events = new Emitter<StoreEvent>();
  private readonly escrow = new Escrow();
  private readonly recorder: Recorder;
  private readonly stopObserving: () => void;
  /** False while the journal on disk cannot be added to: before the first fold, and after a failure or a restore. */
  private isJournalOpen = false;
  private isFoldDue = false;
  private fold?: Fold;
  private saveLength = 0;
  private restores = 0;
  private timer?: NodeJS.Timeout;
  private running?: Promise<void>;
  /** True before it has started and once it is closing. */
  private isStopped = true;
  private error: unknown;

  constructor(
    private readonly world: CoreWorld,
    private readonly server: WorldServer,
    private readonly folder: Folder,
    private readonly saveEvery: number,
    listener: Listener<StoreEvent>,
  ) {
    this.events.listen(listener);
    this.recorder = world.host.startRecording();
    this.stopObserving = world.host.observe({
      onChange: () => this.wake(),
      onRestored: () => this.startAgain(),
      afterTick: () => (this.hasNews() ? this.wake() : undefined),
    });
    server.keepWith(this);
  }

  /** @throws InputError if the folder cannot be written. */
  async start(): Promise<void> {
    await this.saveAtOnce();
    this.isStopped = false;
    this.wake();
  }

  keep(account: Account, decision?: Decision): void {
    this.escrow.add(account, decision);
    this.wake();
  }

  /** @throws InputError if the last save cannot be written. All that was confirmed is in the journal even then. */
  async finish(): Promise<void> {
    this.isStopped = true;
    await this.running;
    await this.saveAtOnce();
  }

  dispose(): void {
    this.isStopped = true;
    clearTimeout(this.timer);
    this.stopObserving();
    this.recorder.stop();
  }

  private async saveAtOnce(): Promise<void> {
    this.fold = undefined;
    this.isFoldDue = true;
    await this.step(Infinity);
    if (this.failure !== undefined) throw this.error;
  }

  private startAgain(): void {
    this.restores++;
    this.escrow.forgetChanges();
    this.isJournalOpen = false;
    this.fold = undefined;
    this.isFoldDue = true;
    this.wake();
  }

  private hasNews(): boolean {
    return this.escrow.hasNews() || !this.recorder.isEmpty();
  }

  private wake(): void {
    if (!this.isStopped) this.running ??= this.run();
  }

  private async run(): Promise<void> {
    try {
      // Waiting lets the action that woke it end, and lets the requests that have arrived join the group.
      await setImmediate();
      while (!this.isStopped && (this.hasNews() || this.isFoldDue || this.fold !== undefined)) {
        await this.step(SLICE);
        await setImmediate();
      }
    } finally {
      this.running = undefined;
    }
  }

  private async step(budget: number): Promise<void> {
    const { folder, world, escrow } = this;
    try {
      const job = this.isFoldDue && this.fold === undefined ? world.startSave() : undefined;
      const line = this.hasNews()
        ? lineOf({ world: this.recorder.take(), accounts: escrow.take() })
        : undefined;
      if (job !== undefined) this.beginFold(job);
      else if (line !== undefined) this.fold?.lines.push(line);
      if (line !== undefined && this.isJournalOpen) {
        await folder.append(line);
        escrow.confirm();
        this.server.sendAnswers();
        this.isFoldDue ||=
          this.fold === undefined && folder.journalLength > Math.max(LONG_JOURNAL, this.saveLength);
      }
      const { fold } = this;
      if (fold?.job.step(budget) === true) await this.endFold(fold);
    } catch (error) {
      this.fail(error);
    }
    this.server.sendAnswers();
    this.events.deliver();
  }

  private beginFold(job: SaveJob): void {
    const time = this.world.time();
    const first = lineOf({ world: { time, changes: [], land: [] }, accounts: ledgerOf(this.world).save() });
    this.fold = { job, time, lines: [first] };
    this.isFoldDue = false;
    clearTimeout(this.timer);
  }

  private async endFold({ job, time, lines }: Fold): Promise<void> {
    const { restores } = this;
    const save = job.result();
    this.fold = undefined;
    await this.folder.replace(save, lines);
    this.saveLength = save.length;
    this.isJournalOpen = restores === this.restores;
    this.escrow.confirm();
    if (this.failure !== undefined)
      this.events.raise({ type: "recovered", message: "The disk works again." });
    this.failure = undefined;
    this.events.raise({ type: "saved", message: `Saved at ${time.toFixed(1)} s.` });
    this.foldAfter(1000 * this.saveEvery);
  }

  /** After a failed write nothing is known of the journal's end, so only a fresh save and journal will do. */
  private fail(error: unknown): void {
    const { code = "see its log" } = error as NodeJS.ErrnoException;
    this.error = fileError(error, "write", this.folder.path);
    if (this.failure === undefined)
      this.events.raise({
        type: "failed",
        message: `${faultOf(this.error)} Requests are refused until it can be written.`,
      });
    // Peers hear the cause, and not the server's paths.
    this.failure = `The server cannot write to its disk: ${code}.`;
    this.isJournalOpen = false;
    this.isFoldDue = false;
    this.fold = undefined;
    this.foldAfter(RETRY_MILLISECONDS);
    this.world.host.undo(this.escrow.refuse(this.failure));
  }

  private foldAfter(milliseconds: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.isFoldDue = true;
      this.wake();
    }, milliseconds);
  }
}
