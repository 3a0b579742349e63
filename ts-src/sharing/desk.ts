// Where a server decides on each request, once.
import { InputError } from "../core/input-error.js";
import type { CoreWorld, WorldChange } from "../world/index.js";
import type { Answer } from "./answers.js";
import { refusedAs } from "./answers.js";
import type { Around } from "./around.js";
import type { Account, Receipt } from "./ledger.js";
import { addReceipt } from "./ledger.js";
import type { WorldRequest } from "./request-types.generated.js";
import { carryOut } from "./requests.generated.js";
import type { View } from "./screening.js";
import { screen } from "./screening.js";

/** A request that has been decided. */
export interface Decision {
  readonly receipt: Receipt;
  /** The changes that would take it back. */
  undoing: readonly WorldChange[];
}

/** Stores what a server does, before its peers are answered. */
export interface Keeper {
  /** Why nothing can be stored now. Undefined while all is well. */
  readonly failure?: string;
  /** Stores an account and, if there is one, a decision of its. It ends the receipt's `isPending`. */
  keep(account: Account, decision?: Decision): void;
}

/** The peer that asks. */
export interface Asker {
  readonly account: Account;
  readonly view: View;
  isAllowed(request: WorldRequest): boolean;
  /** The game's own code has thrown. */
  onError(error: unknown): void;
}

export class Desk {
  keeper?: Keeper;
  /** Counts the world's ticks. */
  tick = 0;

  constructor(
    private readonly world: CoreWorld,
    private readonly around: Around,
  ) {}

  /** A request that was decided before gets the same receipt. */
  receiptFor(asker: Asker, number: number, request: WorldRequest): Receipt {
    const { account } = asker;
    const { receipts } = account;
    if (receipts.length > 0 && number <= receipts[receipts.length - 1].number)
      return receipts.find((old) => old.number === number) ?? { number, answer: refusedAs("disconnected") };
    const { keeper } = this;
    const decision: Decision = { receipt: { number, answer: refusedAs("denied") }, undoing: [] };
    addReceipt(account, decision.receipt);
    if (keeper?.failure !== undefined) {
      decision.receipt.answer = refusedAs("diskFailed", keeper.failure);
      return decision.receipt;
    }
    // A listener of the world that throws does so after the change is made, which the peer must still hear of.
    try {
      this.decide(asker, request, decision);
    } catch (error) {
      asker.onError(error);
    }
    this.world.feed.endRequest();
    keeper?.keep(account, decision);
    return decision.receipt;
  }

  private decide(asker: Asker, request: WorldRequest, decision: Decision): void {
    const { around, world } = this;
    const { account, view } = asker;
    const { receipt } = decision;
    let refusal: Answer | undefined;
    around(() => {
      refusal = unlessInvalid(() => screen(world, view, account.owner, request));
    });
    if (refusal === undefined && !account.quota.hasRoomFor(request, world.feed, this.tick))
      refusal = refusedAs(
        "denied",
        "This peer has as many blockers, plants and data as it may. Remove some.",
      );
    if (refusal !== undefined) receipt.answer = refusal;
    if (refusal !== undefined || !asker.isAllowed(request)) return;
    const act = (): void => {
      receipt.answer = world.host.actFor(account.owner, () => unlessInvalid(() => carryOut(world, request)));
      if (receipt.answer.isDone) account.quota.charge(request, receipt.answer.id);
    };
    // Only a keeper ever takes a request back.
    around(() =>
      world.host.batch(() => {
        if (this.keeper === undefined) act();
        else decision.undoing = world.host.undoably(act);
      }),
    );
  }
}

function unlessInvalid<T>(action: (this: void) => T): T | Answer {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return refusedAs("invalid", error.message);
  }
}
