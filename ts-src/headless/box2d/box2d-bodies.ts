import type { Bodies } from "../../rooms/separation/bodies.js";
import { BOX_STRIDE } from "../../rooms/separation/bodies.js";
import { Box2DWorld } from "./box2d-world.js";
import { loadBox2D } from "./load-box2d.js";

/**
 * The bodies port on Box2D. It serves one job at a time.
 * @example
 * ```ts
 * const dungeon = generateRooms({ count: 30, separation: "physics" }, await createBodies());
 * ```
 */
export async function createBodies(): Promise<Bodies> {
  const b2 = await loadBox2D();
  let world: Box2DWorld | undefined;
  let bodies: number[] = [];
  return {
    open(boxes, count, damping) {
      if (world !== undefined)
        throw new Error("These bodies are in use. Finish or cancel the other job, or make more.");
      const opened = (world = new Box2DWorld(b2));
      bodies = Array.from({ length: count }, (_, index) => {
        const [x, y, width, height, pinned] = boxes.subarray(index * BOX_STRIDE, (index + 1) * BOX_STRIDE);
        return opened.add({ x, y, shape: { width, height }, isDynamic: pinned === 0, damping });
      });
      return true;
    },
    step(seconds) {
      world?.step(seconds);
      return bodies.every((body) => world?.isAwake(body) === false);
    },
    readCentres(centres) {
      bodies.forEach((body, index) => centres.set(world?.positionOf(body) ?? [], index * 2));
    },
    close() {
      world?.dispose();
      world = undefined;
    },
  };
}
