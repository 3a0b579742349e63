// The shape of the ready-made tiles, shared by their generator and their reader.

/** A tile's side, in spacings. */
export const TILE_SIDE = 32;
/** Unit cells in a tile. */
export const TILE_CELLS = TILE_SIDE * TILE_SIDE;
/** Points in a tile. Discs of half a spacing around them cover 54% of it. */
export const TILE_POINTS = 704;
/** Each corner has one of two colours. A tile's number has a bit for each: SW 1, SE 2, NW 4, NE 8. */
export const TILE_COUNT = 16;
/** Coordinates are whole numbers of these steps to a spacing. */
export const STEPS_PER_SPACING = 128;
/** A coordinate is two base-64 digits, high first. This is the character code of digit 0. */
export const ZERO_DIGIT = 48;
/** A tile is also 4 × 4 blocks. Its first 16 points, the heads, belong to one block each, row by row. */
export const BLOCKS_ACROSS = 4;
export const HEADS = BLOCKS_ACROSS * BLOCKS_ACROSS;
