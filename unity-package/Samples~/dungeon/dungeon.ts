import type { WorldHandle } from "wildseed/unity";
import { attach } from "wildseed/unity";

const wildseed = attach();
let treasure: WorldHandle | undefined;

// Scatters chests over the rooms of each new dungeon, and clears them away on any message.
wildseed.registerHandler("dungeonTreasure", (event) => {
  if (event.type === "message") treasure?.destroy();
  treasure = undefined;
  if (event.type !== "start") return;
  const { generator, chest } = event.objects;
  const dungeon = wildseed.dungeonOf(generator);
  dungeon.on(() => {
    const layers = [{ name: "chest", count: 12, spacing: 3 }];
    treasure = wildseed.spawn({ flat: "xz", area: dungeon.rooms(), layers }, { prefabs: { chest } });
  });
});
