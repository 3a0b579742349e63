import type { TileRect } from "wildseed";

/** Too high to climb. */
const WALL_HEIGHT = 2.5;

/** A floor with walls on it, as an OBJ file. The walls have no tops, since several side by side would make a floor. The plan's y is the level's z. */
export function levelText(floor: TileRect, walls: readonly TileRect[]): string {
  const corners = ({ x, y, width, height }: TileRect, level: number): string[] => [
    `v ${x} ${level} ${y}`,
    `v ${x} ${level} ${y + height}`,
    `v ${x + width} ${level} ${y + height}`,
    `v ${x + width} ${level} ${y}`,
  ];
  // Negative numbers count back from the last vertex.
  const ground = "f -4 -3 -2 -1";
  const sides = ["f -8 -7 -3 -4", "f -7 -6 -2 -3", "f -6 -5 -1 -2", "f -5 -8 -4 -1"];
  const boxes = walls.flatMap((wall) => [...corners(wall, 0), ...corners(wall, WALL_HEIGHT), ...sides]);
  return `${[...corners(floor, 0), ground, ...boxes].join("\n")}\n`;
}
