/** What an id says. A slot's id is `layer:generation:column,row,rank`. */
export interface SlotAddress {
  readonly layer: string;
  readonly generation: string;
  readonly column: number;
  readonly row: number;
  readonly rank: number;
}

/** No tile is this far from the origin: the coordinate limit over the least tile size. */
export const TILE_REACH = 1048576;

/** A child's column and row are its parent's times this, plus its number around that parent. */
export const CHILD_SLOTS_ACROSS = 16;

/** The id of a child of a point that was added by hand. */
export function addedChildId(parentId: string, idName: string, number: number): string {
  return `${parentId}/${idName}/${Math.floor(number)}`;
}

/** Undefined for any id that `addedChildId` did not make. */
export function addedParentOf(id: string, idName: string): string | undefined {
  const parts = id.split(`/${idName}/`);
  return parts.length > 1 ? parts.slice(0, -1).join(`/${idName}/`) : undefined;
}

export function slotId(layer: string, generation: string, column: number, row: number, rank: number): string {
  // Flooring makes integers, which Lua prints with no ".0".
  return `${layer}:${generation}:${Math.floor(column)},${Math.floor(row)},${Math.floor(rank)}`;
}

/** Whether an id can hold these numbers. */
export function isSlot(column: number, row: number, rank: number): boolean {
  return Math.abs(column) < TILE_REACH && Math.abs(row) < TILE_REACH && rank >= 0 && rank < 1024;
}

/** Undefined for any other text, such as the id of a point that was added by hand. */
export function parseSlotId(id: string): SlotAddress | undefined {
  const parts = id.split(":");
  const numbers = (parts.pop() ?? "").split(",").map((part) => Number(part));
  const generation = parts.pop() ?? "";
  if (numbers.length !== 3 || generation.length !== 8) return undefined;
  const [column, row, rank] = numbers;
  const layer = parts.join(":");
  if (!isSlot(column, row, rank) || slotId(layer, generation, column, row, rank) !== id) return undefined;
  return { layer, generation, column, row, rank };
}

/** One whole number for a slot of a known layer. */
export function slotKey(column: number, row: number, rank: number): number {
  return ((column + TILE_REACH) * 2 * TILE_REACH + row + TILE_REACH) * 1024 + rank;
}

export function slotOfKey(key: number): { column: number; row: number; rank: number } {
  const tile = Math.floor(key / 1024);
  const column = Math.floor(tile / (2 * TILE_REACH));
  return {
    column: column - TILE_REACH,
    row: tile - column * 2 * TILE_REACH - TILE_REACH,
    rank: key - tile * 1024,
  };
}
