// A server's memory of its last answers to each client, so that a request which comes again is not done again.
import { freshSeed } from "#platform";
import { combine, hashDigits } from "../core/hash.js";
import { LIMITS } from "../core/limits.js";
import type { CoreWorld } from "../world/index.js";
import type { Answer } from "./answers.js";
import { Quota } from "./quota.js";

const MOST_ACCOUNTS = 2 * LIMITS.peers;
/** So that one peer which joins again and again pushes out only its own. */
const MOST_TO_AN_OWNER = 4;

export interface Receipt {
  readonly number: number;
  answer: Answer;
  /** True until the disk has it. It is not sent before then. */
  isPending?: boolean;
}

/** An account as it is stored. In a journal's entry it has only the receipts that are new. */
export interface SavedAccount {
  /** The secret by which a client claims it, since a peer's name may change from one connection to the next. */
  readonly ticket: string;
  /** The name of the peer that it was opened for. Its blockers are that name's. */
  readonly owner: string;
  /** In order. A client never waits for more answers than are kept here. */
  readonly receipts: Receipt[];
}

export interface Account extends SavedAccount {
  /** Accounts with one owner share it. */
  readonly quota: Quota;
  /** How many connections use it now. */
  users: number;
}

export function addReceipt({ receipts }: Account, receipt: Receipt): void {
  receipts.push(receipt);
  if (receipts.length > LIMITS.requests) receipts.shift();
}

export function savedAccountOf({ ticket, owner }: Account, receipts: readonly Receipt[]): SavedAccount {
  return { ticket, owner, receipts: receipts.map(({ number, answer }) => ({ number, answer })) };
}

export class Ledger {
  /** The one that was last claimed comes last. */
  private readonly accounts = new Map<string, Account>();
  private drawn = 0;

  /** The ticket's account, or else a new one. */
  claim(ticket: string, owner: string): Account {
    const known = this.accounts.get(ticket);
    if (known !== undefined) return this.open(ticket, known.owner);
    this.drawn++;
    // Hashing two draws together keeps a peer from working out the next ticket from its own.
    const secret = [0, 1]
      .map(() => hashDigits(combine(combine(freshSeed(), freshSeed()), this.drawn)))
      .join("");
    return this.accounts.has(secret) ? this.claim(ticket, owner) : this.open(secret, owner);
  }

  save(): SavedAccount[] {
    return [...this.accounts.values()].map((account) => savedAccountOf(account, account.receipts));
  }

  /** Adds to what it has. */
  load(saved: readonly SavedAccount[]): void {
    for (const { ticket, owner, receipts } of saved) {
      const account = this.open(ticket, owner);
      for (const receipt of receipts) addReceipt(account, receipt);
    }
  }

  clear(): void {
    this.accounts.clear();
  }

  private open(ticket: string, owner: string): Account {
    const { accounts } = this;
    const account = accounts.get(ticket) ?? {
      ticket,
      owner,
      receipts: [],
      quota: this.makeRoom(owner),
      users: 0,
    };
    accounts.delete(ticket);
    accounts.set(ticket, account);
    return account;
  }

  /** Returns the owner's quota. */
  private makeRoom(owner: string): Quota {
    const all = [...this.accounts.values()];
    const own = all.filter((account) => account.owner === owner);
    const crowded = own.length >= MOST_TO_AN_OWNER ? own : all.length >= MOST_ACCOUNTS ? all : [];
    const oldest = crowded.find(({ users }) => users === 0);
    if (oldest !== undefined) this.accounts.delete(oldest.ticket);
    return own.length > 0 ? own[0].quota : new Quota();
  }
}

const ledgers = new WeakMap<CoreWorld, Ledger>();

/** It belongs to the world, and so outlasts a server that is closed and shared again. */
export function ledgerOf(world: CoreWorld): Ledger {
  const ledger = ledgers.get(world) ?? new Ledger();
  ledgers.set(world, ledger);
  return ledger;
}
