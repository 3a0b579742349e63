import { badValue, InputError } from "../../core/input-error.js";
import { LIMITS } from "../../core/limits.js";
import { alternatives } from "../../core/text.js";
import type { HeightGrid } from "./terrain.js";
import { checkGridSize } from "./terrain.js";
import { lineAt, parseDecimal } from "./text-numbers.js";

export interface AscOptions {
  /** Metres between samples along x and z, in place of the file's own cell size. */
  readonly cellSize?: readonly [width: number, length: number];
  /** The text of the grid's `.prj` file, which says for certain whether its unit is the degree. */
  readonly projection?: string;
}

const KEYS = [
  "ncols",
  "nrows",
  "xllcorner",
  "yllcorner",
  "xllcenter",
  "yllcenter",
  "cellsize",
  "dx",
  "dy",
  "nodata_value",
];
// The format's own default.
const DEFAULT_NO_DATA = -9999;
const METRES_PER_DEGREE = 111_195;

/** Reads an ESRI ASCII grid. NODATA samples become holes. */
export function readAsc(text: string, fileName: string, options: AscOptions = {}): HeightGrid {
  const tokens = /\S+/g;
  let at = 0;
  const nextToken = (): string | undefined => {
    const match = tokens.exec(text);
    at = match?.index ?? text.length;
    return match?.[0];
  };
  const fail = (fault: string): never => {
    throw new InputError(fileName, `${fileName}, line ${lineAt(text, at)}: ${fault}`);
  };
  const toNumber = (token: string): number =>
    /^[-+]?nan$/i.test(token)
      ? NaN
      : (parseDecimal(token) ?? fail(`"${token.slice(0, 40)}" is not a number. Put spaces between numbers.`));

  const header = new Map<string, number>();
  let token = nextToken();
  for (; token !== undefined && /^(?!nan$)[a-z]/i.test(token); token = nextToken()) {
    const key = token.toLowerCase();
    if (!KEYS.includes(key))
      fail(`"${token.slice(0, 40)}" is not a header of an ESRI grid. Use ${alternatives(KEYS)}.`);
    if (header.has(key)) fail(`${key} is given twice. Keep one.`);
    header.set(key, toNumber(nextToken() ?? fail(`${key} has no value.`)));
  }
  const required = (key: string): number =>
    header.get(key) ?? fail(`the header has no ${key}. Add it above the heights.`);
  const columns = required("ncols");
  const rows = required("nrows");
  checkGridSize(fileName, columns, rows);
  const size = `ncols × nrows is ${columns * rows}`;
  if (text.length < columns * rows) fail(`${size}, but the file is too short for that. Is it cut short?`);
  const [cellWidth, cellLength] = options.cellSize ?? [
    header.get("dx") ?? required("cellsize"),
    header.get("dy") ?? required("cellsize"),
  ];
  if (options.cellSize === undefined)
    refuseDegrees(fileName, header, cellWidth, cellLength, options.projection);

  const noData = Math.fround(header.get("nodata_value") ?? DEFAULT_NO_DATA);
  const heights = new Float32Array(columns * rows);
  for (let index = 0; index < heights.length; index++, token = nextToken()) {
    const value = Math.fround(toNumber(token ?? fail(`${size}, but the file ends after ${index} heights.`)));
    if (value !== noData && Math.abs(value) > LIMITS.coordinate) {
      fail(
        `the height ${token?.slice(0, 40)} is beyond ${LIMITS.coordinate} m. If it marks a hole, name it as NODATA_value.`,
      );
    }
    // The file starts with the northern row.
    heights[(rows - 1 - Math.floor(index / columns)) * columns + (index % columns)] =
      value === noData ? NaN : value;
  }
  // DOS programs end a file with Ctrl-Z.
  if (token !== undefined && token !== "\u001a")
    fail(`${size}, but the file holds more. Correct the header.`);
  if (heights.every(Number.isNaN))
    throw new InputError(fileName, `${fileName} holds only NODATA. It has no ground.`);
  return { kind: "grid", columns, rows, cellWidth, cellLength, heights };
}

function refuseDegrees(
  fileName: string,
  header: ReadonlyMap<string, number>,
  cellWidth: number,
  cellLength: number,
  projection: string | undefined,
): void {
  const field = `The cellsize of ${fileName}`;
  const smaller = Math.min(cellWidth, cellLength);
  if (!(smaller > 0)) throw badValue(field, smaller, "Use a size above 0.");
  const longitude = header.get("xllcorner") ?? header.get("xllcenter") ?? 0;
  const latitude = header.get("yllcorner") ?? header.get("yllcenter") ?? 0;
  const isOnGlobe = Math.abs(longitude) <= 360 && Math.abs(latitude) <= 90;
  const isDegrees =
    projection === undefined
      ? isOnGlobe && smaller < 0.05
      : /^\s*GEO[GD]C|^\s*projection\s+geographic/i.test(projection);
  if (!isDegrees) return;
  const middle = latitude + ((header.get("nrows") ?? 0) * cellLength) / 2;
  const metres = [cellWidth * Math.cos((middle * Math.PI) / 180), cellLength].map((degrees) =>
    Number(Math.abs(degrees * METRES_PER_DEGREE).toPrecision(4)),
  );
  const fix = `Give the size in metres: at this latitude, --cell-size ${metres.join(",")}.`;
  throw badValue(field, cellWidth, `That looks like degrees, not metres. ${fix}`);
}
