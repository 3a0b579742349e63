// A list of records in few characters. Each is told by how it differs from the one before and from its layer's rules.
import { drawBetween, HASH_RANGE } from "../../core/hash.js";
import { LIMITS } from "../../core/limits.js";
import * as read from "../../core/values.js";
import { readId } from "../../scatter/placements/edits.js";
import type { SlotAddress } from "../../scatter/placements/slot-id.js";
import { isSlot, parseSlotId, slotId } from "../../scatter/placements/slot-id.js";
import { readMoment, readRecord } from "../changes/read-change.js";
import type { ThingRecord } from "../changes/record.js";
import { hasDetails, LIFE_STATES } from "../changes/record.js";
import type { Calendar } from "../changes/calendar.js";
import { returnTime } from "../changes/calendar.js";
import type { PackedReader, PackedWriter } from "./packed-text.js";
import { PackingError } from "./packed-text.js";

/** What the ids of a layer's slots share, and the rules from which their deadlines follow. */
export interface Family {
  readonly layer: string;
  readonly generation: string;
  readonly calendar: Calendar;
}

/** A record as it is read. A slot's comes with its parsed id. */
export interface Unpacked {
  readonly record: ThingRecord;
  readonly slot?: SlotAddress;
}

/** What a record's first digit adds up: its state from 0 to 4, how its times are told, and two flags. */
const FORM = { times: 5, hasMore: 20, isFar: 40 } as const;
const TIMES = { never: 0, byRules: 1, given: 2, asBefore: 3 } as const;
/** In place of a state and times: a thing is arriving, at a time that was drawn for the slot which it left. */
const DRAWN = { life: FORM.times, digits: 5 } as const;
/** The first digits that begin something else. */
const MARK = { family: 80, name: 81, end: 82 } as const;
/** Two digits hold a rank below this, and a step to one of the nine tiles around the last. */
const NEAR_RANKS = 920;
/** The numbers that a record may have besides its times. */
const NUMBERS = ["health", "lostAt", "footing", "turn"] as const;
const HAS = { hasMoved: 16, data: 32, regrowth: 64, plant: 128 } as const;
/** The lists of numbers that a record may have after those, each with its flag and its length. */
const LISTS = [
  ["recovering", 256, 2],
  ["position", 512, 3],
  ["fellAt", 1024, 3],
] as const;
const ALL_PARTS = 2047;

const NO_CALENDAR: Calendar = { respawnOffset: 0 };
const readPeriod = read.numberFrom(0.01, LIMITS.seconds);

/** Finds the hash from which an arriving thing's deadline was drawn. It packs shorter than the deadline itself. */
function drawOf({ state, since = 0, until = 0 }: ThingRecord, { respawn }: Calendar): number | undefined {
  if (state !== "arriving" || respawn === undefined || respawn[0] === respawn[1]) return undefined;
  const draw = Math.floor(((until - since - respawn[0]) / (respawn[1] - respawn[0])) * HASH_RANGE + 0.5);
  return draw >= 0 && draw < HASH_RANGE && since + drawBetween(draw, respawn) === until ? draw : undefined;
}

export class RecordWriter {
  private readonly families: Family[];
  private family?: Family;
  private tile = { column: 0, row: 0 };
  private last: ThingRecord = { id: "" };

  /** The reader must be given the same seed and `known` families. Others are described when they first come. */
  constructor(
    private readonly out: PackedWriter,
    private readonly seed: number,
    known: readonly Family[] = [],
  ) {
    this.families = [...known];
  }

  write(record: ThingRecord, slot = parseSlotId(record.id), calendar = NO_CALENDAR): void {
    const { out } = this;
    const rules = slot === undefined ? NO_CALENDAR : this.enter(slot, calendar);
    const times = this.timesOf(record, rules);
    const hasMore = hasDetails(record) || (record.plant ?? record.lostAt) !== undefined;
    const state = record.state === undefined ? 0 : LIFE_STATES.indexOf(record.state) + 1;
    const draw = times === TIMES.given ? drawOf(record, rules) : undefined;
    const form =
      (draw === undefined ? state + times * FORM.times : DRAWN.life) + (hasMore ? FORM.hasMore : 0);
    if (slot !== undefined) this.writeSlot(slot, form);
    else {
      out.digit(MARK.name);
      out.text(record.id);
      out.digit(form);
    }
    if (state > 0 && times !== TIMES.asBefore) out.number(record.since ?? 0);
    if (draw !== undefined) out.digits(draw, DRAWN.digits);
    else if (times === TIMES.given) out.number(record.until ?? 0);
    if (hasMore) this.writeMore(record);
    this.last = record;
  }

  end(): void {
    this.out.digit(MARK.end);
  }

  private enter({ layer, generation }: SlotAddress, calendar: Calendar): Calendar {
    const { out, families, family } = this;
    if (family?.layer === layer && family.generation === generation) return family.calendar;
    const index = families.findIndex((each) => each.layer === layer && each.generation === generation);
    out.digit(MARK.family);
    out.whole(index + 1);
    if (index < 0) {
      const { respawn, respawnPeriod, respawnOffset } = calendar;
      out.text(layer);
      out.text(generation);
      for (const seconds of [...(respawn ?? [0, 0]), respawnPeriod ?? 0, respawnOffset]) out.number(seconds);
      families.push({ layer, generation, calendar });
    }
    this.family = families[index < 0 ? families.length - 1 : index];
    return this.family.calendar;
  }

  private timesOf({ id, since, until }: ThingRecord, calendar: Calendar): number {
    if (since === undefined) return TIMES.never;
    if (since === this.last.since && until === this.last.until) return TIMES.asBefore;
    if (until === undefined) return TIMES.never;
    return until === returnTime(this.seed, id, since, calendar) ? TIMES.byRules : TIMES.given;
  }

  private writeSlot(slot: SlotAddress, form: number): void {
    const { out } = this;
    const east = slot.column - this.tile.column;
    const north = slot.row - this.tile.row;
    const isNear = Math.abs(east) <= 1 && Math.abs(north) <= 1 && slot.rank < NEAR_RANKS;
    out.digit(isNear ? form : form + FORM.isFar);
    out.digits(isNear ? slot.rank + NEAR_RANKS * (3 * east + north + 4) : slot.rank, 2);
    if (!isNear) {
      out.signed(east);
      out.signed(north);
    }
    this.tile = slot;
  }

  private writeMore(record: ThingRecord): void {
    const { out } = this;
    const { hasMoved, data, regrowth, plant } = record;
    const numbers: number[] = [];
    let parts = hasMoved === true ? HAS.hasMoved : 0;
    NUMBERS.forEach((name, bit) => {
      const number = record[name];
      if (number === undefined) return;
      parts += 1 << bit;
      numbers.push(number);
    });
    if (data !== undefined) parts += HAS.data;
    if (regrowth !== undefined) parts += HAS.regrowth;
    if (plant !== undefined) parts += HAS.plant;
    for (const number of regrowth ?? []) numbers.push(number);
    for (const [name, flag] of LISTS) {
      const list = record[name];
      if (list === undefined) continue;
      parts += flag;
      numbers.push(...list);
    }
    out.whole(parts);
    for (const number of numbers) out.number(number);
    if (data !== undefined) out.text(data);
    if (plant === undefined) return;
    out.text(plant.layer);
    out.text(plant.variant);
    for (const number of [...plant.position, ...plant.rotation, plant.scale]) out.number(number);
  }
}

/** It checks each record, and throws a `PackingError` or an `InputError` at one that no world could have made. */
export class RecordReader {
  private readonly families: Family[];
  private family?: Family;
  private tile = { column: 0, row: 0 };
  private last: ThingRecord = { id: "" };

  constructor(
    private readonly from: PackedReader,
    private readonly seed: number,
    known: readonly Family[] = [],
  ) {
    this.families = [...known];
  }

  /** Undefined at the end of the list. */
  read(): Unpacked | undefined {
    const { from } = this;
    let form = from.digit();
    if (form === MARK.end) return undefined;
    if (form === MARK.name) {
      const id = readId(from.text(), "id");
      return { record: this.readRest(id, from.digit(), NO_CALENDAR) };
    }
    if (form === MARK.family) {
      this.family = this.readFamily();
      form = from.digit();
    }
    const { family } = this;
    if (family === undefined) throw new PackingError("a record has no layer");
    const isFar = form >= FORM.isFar;
    const slot = this.readSlot(family, isFar);
    const id = slotId(slot.layer, slot.generation, slot.column, slot.row, slot.rank);
    return { record: this.readRest(id, isFar ? form - FORM.isFar : form, family.calendar), slot };
  }

  private readFamily(): Family {
    const { from, families } = this;
    const index = from.whole(families.length) - 1;
    if (index >= 0) return families[index];
    const layer = read.readName(from.text(), "layer");
    const generation = from.text();
    if (parseSlotId(slotId(layer, generation, 0, 0, 0))?.layer !== layer)
      throw new PackingError("an id is not valid");
    const [least, most, period, offset] = [0, 1, 2, 3].map(() => read.readSeconds(from.number(), "respawn"));
    const calendar: Calendar = {
      respawn: most === 0 ? undefined : [least, most],
      respawnPeriod: period === 0 ? undefined : readPeriod(period, "respawnPeriod"),
      respawnOffset: offset,
    };
    families.push({ layer, generation, calendar });
    return families[families.length - 1];
  }

  private readSlot({ layer, generation }: Family, isFar: boolean): SlotAddress {
    const { from, tile } = this;
    const both = from.digits(2);
    const step = isFar ? 0 : Math.floor(both / NEAR_RANKS);
    const column = tile.column + (isFar ? from.signed() : Math.floor(step / 3) - 1);
    const row = tile.row + (isFar ? from.signed() : step - 3 * Math.floor(step / 3) - 1);
    const slot = { layer, generation, column, row, rank: both - step * NEAR_RANKS };
    if (!isSlot(column, row, slot.rank)) throw new PackingError("an id is not valid");
    this.tile = slot;
    return slot;
  }

  private readRest(id: string, form: number, calendar: Calendar): ThingRecord {
    if (form >= FORM.isFar) throw new PackingError("a record is of no known form");
    const hasMore = form >= FORM.hasMore;
    const life = hasMore ? form - FORM.hasMore : form;
    const times = Math.floor(life / FORM.times);
    const state = life - times * FORM.times;
    let record: ThingRecord = { id };
    if (life === DRAWN.life) {
      const since = readMoment(this.from.number(), "since");
      const seconds = drawBetween(this.from.digits(DRAWN.digits), calendar.respawn ?? [0, 0]);
      record = { id, state: "arriving", since, until: readMoment(since + seconds, "until") };
    } else if (state > 0) {
      const since = readMoment(times === TIMES.asBefore ? this.last.since : this.from.number(), "since");
      const until = this.readUntil(id, since, times, calendar);
      record = { id, state: LIFE_STATES[state - 1], since };
      if (until !== undefined) record = { id, state: record.state, since, until: readMoment(until, "until") };
    }
    this.last = hasMore ? this.readMore(record) : record;
    return this.last;
  }

  private readUntil(id: string, since: number, times: number, calendar: Calendar): number | undefined {
    if (times === TIMES.byRules) return returnTime(this.seed, id, since, calendar);
    if (times === TIMES.given) return this.from.number();
    return times === TIMES.asBefore ? this.last.until : undefined;
  }

  private readMore(record: ThingRecord): ThingRecord {
    const { from } = this;
    const parts = from.whole(ALL_PARTS);
    const numbers = (count: number): number[] => [0, 1, 2, 3].slice(0, count).map(() => from.number());
    const all: Record<string, unknown> = { ...record, hasMoved: (parts & HAS.hasMoved) !== 0 };
    NUMBERS.forEach((name, bit) => {
      if ((parts & (1 << bit)) !== 0) all[name] = from.number();
    });
    if ((parts & HAS.regrowth) !== 0) all.regrowth = numbers(2);
    for (const [name, flag, length] of LISTS) if ((parts & flag) !== 0) all[name] = numbers(length);
    if ((parts & HAS.data) !== 0) all.data = from.text();
    if ((parts & HAS.plant) !== 0) {
      const layer = from.text();
      const variant = from.text();
      const position = numbers(3);
      const rotation = numbers(4);
      all.plant = { layer, variant, position, rotation, scale: from.number() };
    }
    return readRecord(all, "record");
  }
}
