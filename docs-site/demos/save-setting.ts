import type { World } from "wildseed";
import type { Setting, Settings } from "./shell/settings.js";

/** A packed save in the demo's link, or an empty text for none. */
export function saveSetting(settings: Settings, key: string, newWorld: () => World): Setting<string> {
  return settings.text(key, "", "a packed save", (text) => {
    try {
      newWorld().restore(text);
      return true;
    } catch {
      return false;
    }
  });
}
