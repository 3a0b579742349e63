// This file also runs for an edit-mode bake, so it only registers. Gameplay starts in a handler.
import { attach } from "wildseed/unity";

const wildseed = attach();

// Type "southFacing" in a layer's Filter field.
wildseed.registerFilter("southFacing", (site) => site.normal[2] < 0);

// Type "game" in a Script Entry's Handler field, and list a prefab there as "ore".
wildseed.registerHandler("game", (event) => {
  if (event.type !== "start") return;
  wildseed.spawn(
    {
      area: { x: 0, z: 0, width: 100, length: 100 },
      layers: [{ name: "ore", count: 99, spacing: 4, maxSlope: 30, respawn: 60 }],
    },
    { prefabs: { ore: event.objects.ore } },
  );
});
