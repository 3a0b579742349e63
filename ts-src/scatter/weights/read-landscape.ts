// What the readers of single fields cannot see in weights, biomes and masks.
import { isBase64 } from "#platform";
import { badValue, InputError } from "../../core/input-error.js";
import { LIMITS } from "../../core/limits.js";
import { checkCurve } from "./common/curve.js";
import type { CheckedBiome, CheckedLandscape } from "./landscape.generated.js";
import type { CheckedImageMask } from "./common/masks.generated.js";
import type { LoadedMask, MaskChannel, MaskPixels } from "./common/masks.js";
import { base64Of, countBytes } from "./common/masks.js";
import type { Names } from "./common/source.js";
import { sourceOf } from "./sources.js";
import type { CheckedWeight } from "./weight.generated.js";

/** `Landscape`, checked and with each mask's pixels. */
export interface LandscapeSettings {
  readonly biomes: readonly CheckedBiome[];
  readonly masks: readonly LoadedMask[];
}

/** Reads the picture that a mask's `file` names. */
export type MaskLoader = (this: void, file: string, channel?: MaskChannel) => MaskPixels;

/** `most` is the greatest weight that a curve may give. */
export function checkWeights(
  weights: readonly CheckedWeight[],
  field: string,
  names: Names,
  most: number,
): void {
  weights.forEach((weight, index) => {
    checkCurve(weight.curve, `${field}[${index}].curve`, most);
    const source = sourceOf(weight);
    source.check?.(weight, `${field}[${index}]`, names);
  });
}

export function namesIn({ biomes, masks }: LandscapeSettings, layers: readonly string[]): Names {
  return { layers, biomes: biomes.map(({ name }) => name), masks: masks.map(({ name }) => name) };
}

export function readLandscape({ biomes, masks }: CheckedLandscape, load?: MaskLoader): LandscapeSettings {
  checkNamesDiffer(biomes, "biomes", "biome");
  checkNamesDiffer(masks, "masks", "mask");
  const loaded = masks.map((mask, index): LoadedMask => {
    const { name, x, z, width, length } = mask;
    return { name, x, z, width, length, ...pixelsOf(mask, `masks[${index}]`, load) };
  });
  const landscape = { biomes, masks: loaded };
  biomes.forEach(({ weights }, index) => {
    weights.forEach(({ by }, place) => {
      if (by !== "near" && by !== "biome") return;
      const fix = "A biome cannot depend on a layer or another biome. Put this weight on a layer.";
      throw badValue(`biomes[${index}].weights[${place}].by`, by, fix);
    });
    checkWeights(weights, `biomes[${index}].weights`, namesIn(landscape, []), 1);
  });
  return landscape;
}

function checkNamesDiffer(items: readonly { readonly name: string }[], field: string, noun: string): void {
  items.forEach(({ name }, index) => {
    if (items.findIndex((other) => other.name === name) < index)
      throw badValue(`${field}[${index}].name`, name, `Give each ${noun} its own name.`);
  });
}

function pixelsOf(
  { values, bytes, columns, file, channel }: CheckedImageMask,
  field: string,
  load?: MaskLoader,
): MaskPixels {
  const forms = [values !== undefined, bytes !== undefined, file !== undefined].filter((isGiven) => isGiven);
  if (forms.length !== 1) {
    const fault = forms.length === 0 ? "no picture" : "more than one picture";
    throw new InputError(field, `${field} has ${fault}. Give it "values", "bytes" or a "file".`);
  }
  if (channel !== undefined && file === undefined)
    throw badValue(`${field}.channel`, channel, 'Only a "file" has channels. Remove it.');
  if (bytes !== undefined) return checkBytes(bytes, columns, field);
  if (columns !== undefined) throw badValue(`${field}.columns`, columns, 'Only "bytes" need it. Remove it.');
  if (values !== undefined) return pixelsOfRows(values, `${field}.values`);
  if (load !== undefined && file !== undefined) return load(file, channel);
  const fix = 'Only the command reads files. Give "bytes" and "columns" instead, as readMask returns them.';
  throw badValue(`${field}.file`, file, fix);
}

function checkBytes(bytes: string, columns: number | undefined, field: string): MaskPixels {
  if (columns === undefined) throw badValue(`${field}.columns`, columns, "Say how many pixels a row has.");
  if (!isBase64(bytes))
    throw badValue(`${field}.bytes`, bytes, "Use base 64, with no spaces or line breaks.");
  const count = countBytes(bytes);
  const rows = count / columns;
  if (rows >= 1 && rows <= LIMITS.maskAcross && rows === Math.floor(rows)) return { columns, bytes };
  const fix = `The mask has ${count} bytes, which must make 1 to ${LIMITS.maskAcross} whole rows. Correct one of them.`;
  throw badValue(`${field}.columns`, columns, fix);
}

function pixelsOfRows(rows: readonly (readonly number[])[], field: string): MaskPixels {
  const columns = rows[0].length;
  const greys: number[] = [];
  rows.forEach((row, index) => {
    if (row.length !== columns)
      throw badValue(
        `The length of ${field}[${index}]`,
        row.length,
        `Make it ${columns}, as the first row's is.`,
      );
    for (const value of row) greys.push(Math.floor(value * 255 + 0.5));
  });
  return { columns, bytes: base64Of(greys) };
}
