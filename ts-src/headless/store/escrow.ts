// The decisions that a server has made and not yet stored. Their answers wait here.
import { refusedAs } from "../../sharing/answers.js";
import type { Decision } from "../../sharing/desk.js";
import type { Account, Receipt, SavedAccount } from "../../sharing/ledger.js";
import { savedAccountOf } from "../../sharing/ledger.js";
import type { WorldChange } from "../../world/index.js";

export class Escrow {
  /** The new receipts of each account, since the last `take`. */
  private readonly news = new Map<Account, Receipt[]>();
  /** In order. The first `takenCount` are in an entry. */
  private readonly decisions: Decision[] = [];
  private takenCount = 0;

  hasNews(): boolean {
    return this.news.size > 0;
  }

  add(account: Account, decision?: Decision): void {
    const receipts = this.news.get(account) ?? [];
    this.news.set(account, receipts);
    if (decision === undefined) return;
    decision.receipt.isPending = true;
    receipts.push(decision.receipt);
    this.decisions.push(decision);
  }

  /** For the next entry. */
  take(): SavedAccount[] {
    const accounts = [...this.news].map(([account, receipts]) => savedAccountOf(account, receipts));
    this.news.clear();
    this.takenCount = this.decisions.length;
    return accounts;
  }

  /** All that was taken is on the disk. */
  confirm(): void {
    for (const { receipt } of this.decisions.splice(0, this.takenCount)) receipt.isPending = false;
    this.takenCount = 0;
  }

  /** A save has replaced the state that they changed. */
  forgetChanges(): void {
    for (const decision of this.decisions) decision.undoing = [];
  }

  /** Refuses all of them, since each may rest on one before it. Returns the changes that take them back. */
  refuse(cause: string): WorldChange[] {
    const refused = this.decisions.splice(0);
    this.news.clear();
    this.takenCount = 0;
    for (const { receipt } of refused) {
      receipt.answer = refusedAs("diskFailed", cause);
      receipt.isPending = false;
    }
    return refused.reverse().flatMap(({ undoing }) => undoing);
  }
}
