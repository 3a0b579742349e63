// A journal's file: a line with its version, and then a line for each entry, which is a checksum and some JSON.
import { crc32 } from "node:zlib";
import { checkVersion, Fields } from "../../core/fields.js";
import { hashDigits } from "../../core/hash.js";
import { InputError } from "../../core/input-error.js";
import { LIMITS } from "../../core/limits.js";
import * as read from "../../core/values.js";
import type { Answer } from "../../sharing/answers.js";
import { REFUSALS } from "../../sharing/answers.js";
import type { Receipt, SavedAccount } from "../../sharing/ledger.js";
import type { JournalEntry } from "../../world/index.js";
import { readId, readJournalEntry, readOwner } from "../../world/index.js";

const NAME = "wildseed-journal-";
const VERSION = 1;
const CHECKSUM_LENGTH = 8;

export const JOURNAL_HEAD = `${NAME}${VERSION}\n`;

/** Changes and the answers to them are in one entry, so that neither is ever stored without the other. */
export interface StoredEntry {
  readonly world: JournalEntry;
  readonly accounts: readonly SavedAccount[];
}

export function lineOf(entry: StoredEntry): string {
  const json = JSON.stringify(entry);
  return `${hashDigits(crc32(json))} ${json}\n`;
}

const readMessage = read.anyText("Use a text.");

function readAnswer(value: unknown, field: string): Answer {
  const fields = new Fields(value, field, ["isDone", "refusal", "message", "id", "health"]);
  return {
    isDone: fields.required("isDone", read.readFlag),
    refusal: fields.optional("refusal", read.oneOf(REFUSALS)),
    message: fields.optional("message", readMessage),
    id: fields.optional("id", readId),
    health: fields.optional("health", read.numberFrom(0, LIMITS.health)),
  };
}

function readReceipt(value: unknown, field: string): Receipt {
  const fields = new Fields(value, field, ["number", "answer"]);
  return {
    number: fields.required("number", read.wholeNumberFrom(0, Number.MAX_SAFE_INTEGER)),
    answer: fields.required("answer", readAnswer),
  };
}

function readAccount(value: unknown, field: string): SavedAccount {
  const fields = new Fields(value, field, ["ticket", "owner", "receipts"]);
  return {
    ticket: fields.required("ticket", read.readName),
    owner: fields.required("owner", readOwner),
    receipts: fields.required("receipts", read.listOf(readReceipt, 0, LIMITS.changes)),
  };
}

function readEntry(json: string, field: string): StoredEntry {
  const fields = new Fields(JSON.parse(json), field, ["world", "accounts"]);
  return {
    world: fields.required("world", readJournalEntry),
    accounts: fields.required("accounts", read.listOf(readAccount, 0, LIMITS.changes)),
  };
}

/** A last entry that is cut short or garbled was never confirmed, and is left out. Damage anywhere else is refused. */
export function readJournal(text: string): StoredEntry[] {
  const [head, ...lines] = text
    .trim()
    .split(/\r\n?|\n/)
    .map((line) => line.trim());
  if (!head.startsWith(NAME))
    throw new InputError("journal", `It does not begin with "${NAME}", so it is no journal. Move it away.`);
  const version = head.slice(NAME.length);
  checkVersion({ version: Number(version) >= 1 ? Number(version) : version }, VERSION);
  return lines.flatMap((line, index) => {
    const json = line.slice(CHECKSUM_LENGTH + 1);
    const place = `line ${index + 2}`;
    if (line.startsWith(`${hashDigits(crc32(json))} {`)) return [readEntry(json, place)];
    if (line === "" || index === lines.length - 1) return [];
    throw new InputError(
      "journal",
      `The journal is damaged or was edited at ${place}. Use a copy of the folder, or delete that line and all after it.`,
    );
  });
}
