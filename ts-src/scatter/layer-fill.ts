import type { Figure } from "../core/figures.js";
import type { Ground } from "../core/ground.js";
import { LIMITS } from "../core/limits.js";
import { clamp } from "../core/math.js";
import { ROW, ROW_LENGTH } from "./placements/placement-table.js";
import { outputsOf, Placer } from "./places/placer.js";
import type { Output } from "./places/place-fitter.js";
import { Survey } from "./sites/survey.js";
import { triesOf } from "./slots/child-slots.js";
import type { LayerSettings } from "./read-recipe.js";
import type { LayerReport } from "./report.js";
import type { FilterOptions } from "./rules/layer-rules.js";
import type { Rules } from "./rules/rules.js";
import { distanceBetween, familyOf, isInSpace, thingsInPlace } from "./rules/rules.js";
import { shortfallOf } from "./shortfall.js";
import { REJECTIONS } from "./sites/rejection.js";
import { checkNeeds } from "./sites/site-judge.js";
import type { LayerPoints } from "./sites/surroundings.js";
import { densestOf, slotsOf } from "./rules/layer-slots.js";
import { FaceSlots } from "./slots/face-slots.js";
import type { AnySlots } from "./slots/slot-pattern.js";
import type { Slot, SlotReader } from "./slots/slots.js";

// Large enough to make a crossing into the engine negligible, small enough to keep its buffers in cache.
const LARGEST_BATCH = 2048;
const SMALLEST_BATCH = 32;
/** So many placements tell, to within a few in a hundred, how many the layer will have. */
const SAMPLE = 4096;

/** What the layers of a scatter share. */
export interface Scene {
  readonly ground: Ground | undefined;
  readonly options: FilterOptions;
  /** All of them, children included. */
  readonly layers: readonly Rules[];
  readonly points: LayerPoints;
}

/** What the layers of a scatter may still use together. The placements are for those that have no count. */
export interface Allowance {
  slots: number;
  placements: number;
}

/** Fills one layer with the first valid slots of its order, and stands its children around them. */
export class LayerFill {
  readonly slots: AnySlots;
  readonly family: readonly Rules[];
  /** One for each of the family. */
  readonly outputs: readonly Output[];
  /** The place in the order up to which slots were examined. */
  reached = 0;
  /** Its place among the scene's layers. */
  private readonly first: number;
  private wanted: number;
  private mostSeen: number = LIMITS.slotsExamined;
  /** Slots looked at, with those that fell outside the area. */
  private seen = 0;
  private childSlots = 0;
  private machinery?: { readonly stream: SlotReader; readonly placer: Placer };
  private placed = 0;
  private examined = 0;
  private hasRunOut = false;

  constructor(
    readonly settings: LayerSettings,
    readonly area: Figure,
    readonly scene: Scene,
  ) {
    checkNeeds(settings, scene.ground, scene.options);
    const first = scene.layers.indexOf(settings);
    this.first = first;
    this.slots = slotsOf(settings);
    this.family = familyOf(settings);
    this.wanted = settings.count ?? LIMITS.placements;
    const surroundings = this.family.map((rules) =>
      scene.points.surroundingsOf(
        rules,
        scene.layers.map((other, index) => (index < first ? distanceBetween(other, rules) : 0)),
      ),
    );
    this.outputs = outputsOf(settings, this.slots.generation, surroundings);
  }

  /** Sets how far the layer may go, from what the layers before it have left. */
  begin(left: Allowance): void {
    this.mostSeen = clamp(left.slots, LIMITS.slotsExaminedInAll / 500, LIMITS.slotsExamined);
    if (this.slots instanceof FaceSlots)
      this.mostSeen = Math.min(
        this.mostSeen,
        (this.settings.count === undefined ? 4 : 1) * LIMITS.surfaceRays,
      );
    this.wanted = this.settings.count ?? Math.floor(left.placements / thingsInPlace(this.settings));
  }

  /** Takes what a finished layer has used off an allowance. */
  charge(left: Allowance): void {
    // What a last batch saw beyond the count depends on the size of the steps.
    const isExact = this.placed >= this.wanted || this.slots instanceof FaceSlots;
    left.slots -= this.childSlots + (isExact ? this.examined : this.seen);
    if (this.settings.count === undefined)
      for (const { table } of this.outputs) left.placements -= table.count;
  }

  isFinished(): boolean {
    return (
      this.placed >= this.wanted ||
      this.hasRunOut ||
      this.seen >= this.mostSeen ||
      this.childSlots >= this.mostSeen
    );
  }

  progress(): number {
    if (this.isFinished()) return 1;
    return Math.max(this.placed / this.wanted, this.machinery?.stream.progress() ?? 0);
  }

  /** Examines one batch of about `budget` slots at most, and returns how many it looked at. */
  advance(budget: number): number {
    this.machinery ??= this.start();
    const { stream, placer } = this.machinery;
    const { batch } = placer.judge;
    let slotsToAPlace = 1;
    for (const child of this.settings.children)
      slotsToAPlace += triesOf(child.around.count) * thingsInPlace(child);
    // Enough to finish at the rate so far, so that a small count casts few surplus rays.
    const likely = Math.ceil(((this.wanted - this.placed) * (this.examined + 1)) / (this.placed + 1));
    const affordable = Math.ceil(budget / slotsToAPlace);
    const seen = stream.read(
      batch,
      Math.min(affordable, Math.max(likely, SMALLEST_BATCH), this.mostSeen - this.seen),
    );
    this.seen += seen;
    placer.judge.judge(this.outputs[0].surroundings);
    const placedBefore = this.placed;
    const childSlotsBefore = this.childSlots;
    const taken = this.take(placer);
    if (this.placed >= this.wanted || this.childSlots >= this.mostSeen) {
      this.reached = this.slots.placeOf(batch.tiles[taken - 1], batch.ranks[taken - 1]);
    } else {
      this.hasRunOut = stream.isFinished();
      this.reached = stream.place();
    }
    if (this.isFinished()) this.machinery = undefined;
    else if (this.placed >= SAMPLE && placedBefore < SAMPLE) this.reserveForRest(stream.progress());
    return seen + this.childSlots - childSlotsBefore;
  }

  /** One for each of the family. It counts the tables' rows, so it comes before the hand edits. */
  reports(): LayerReport[] {
    const { placed, examined, settings, hasRunOut } = this;
    const { name, count, density } = settings;
    const hasSeenAll = hasRunOut && (density === undefined || density >= densestOf(settings));
    const own = {
      name,
      requested: count,
      placed,
      examined,
      capacity: hasSeenAll ? placed : undefined,
      rejected: this.outputs[0].rejected,
    };
    const reports: LayerReport[] = [
      { ...own, shortfall: shortfallOf(settings, own, hasRunOut, this.wanted) },
    ];
    for (const { table, rejected } of this.outputs.slice(1)) {
      let tested = table.count;
      for (const rule of REJECTIONS) tested += rejected[rule];
      reports.push({ name: table.layer, placed: table.count, examined: tested, rejected });
    }
    return reports;
  }

  /** The layer's slots in its area, from the first. */
  reader(): SlotReader {
    const { slots, settings, area, scene } = this;
    const { density, count } = settings;
    if (!(slots instanceof FaceSlots)) return slots.readerOf(area, density);
    const hasYs = isInSpace(settings);
    const wants = ({ x, z, y }: Slot): boolean => area.contains(x, z, hasYs ? y : undefined);
    return new Survey(settings, slots, scene.ground as Ground, {
      box: area.bounds,
      density,
      isCounted: count !== undefined,
      wants,
    });
  }

  private start(): { stream: SlotReader; placer: Placer } {
    const { settings, scene } = this;
    const capacity = clamp(this.wanted * 4, 8 * SMALLEST_BATCH, LARGEST_BATCH);
    const placer = new Placer(settings, scene.ground, scene.options, capacity);
    return { stream: this.reader(), placer };
  }

  /** Growing a large table step by step would copy it, and touch twice the memory. */
  private reserveForRest(shareRead: number): void {
    const likely = (1.05 * this.placed) / Math.max(shareRead, this.seen / this.mostSeen);
    this.outputs[0].table.reserve(Math.ceil(Math.min(likely, this.wanted)) - this.placed);
  }

  /** Places the batch's valid slots until the count is met. Later ones are not counted, even as rejected. */
  private take(placer: Placer): number {
    const { outputs } = this;
    const { table, rejected } = outputs[0];
    const { verdicts, chosen } = placer.judge;
    const mustConfirm = placer.needsConfirmation();
    const rowCounts = outputs.map((output) => output.table.count);
    const most = this.wanted - this.placed;
    let { count } = placer.judge.batch;
    let taken = 0;
    let index = 0;
    for (; index < count && taken < most; index++) {
      let verdict = verdicts[index];
      if (mustConfirm) {
        verdict = placer.confirm(index, outputs);
        this.childSlots = placer.fitter?.judged ?? 0;
        if (this.childSlots >= this.mostSeen) count = index;
      }
      if (verdict === "valid") {
        chosen[taken] = index;
        taken++;
      } else rejected[verdict]++;
    }
    placer.pose(table, taken);
    rowCounts.forEach((from, member) => this.share(member, from));
    this.placed += taken;
    this.examined += index;
    return index;
  }

  /** Shows the later layers a table's rows from `from` on. */
  private share(member: number, from: number): void {
    const { points } = this.scene;
    const layer = this.first + member;
    if (!points.isWatched(layer)) return;
    const { rows, count } = this.outputs[member].table;
    const { north } = this.settings.common.frame;
    for (let at = from * ROW_LENGTH + ROW.position; at < count * ROW_LENGTH; at += ROW_LENGTH)
      points.add(layer, rows[at], rows[at + north], rows[at + 1]);
  }
}
