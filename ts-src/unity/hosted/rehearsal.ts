// Does, on the worker that starts an environment, what would otherwise make a world's first frames long.
import { allocate } from "#platform";
import { cellPattern } from "../../scatter/slots/patterns.js";
import { TILE_DATA } from "../../scatter/slots/tile-data.js";
import type { Link } from "../bridge/link.js";

/** No C# object has this handle. */
const NOTHING = 0;

export function rehearse({ bridge, channel }: Link): void {
  for (let kind = 0; kind < TILE_DATA.length; kind++) cellPattern(kind);
  channel.send(allocate(1), 0, 1);
  // PuerTS compiles a wrapper for each C# method as it is first called. These fail before they reach Unity.
  const calls = [
    () => bridge.CastDown(NOTHING, 0, false, 0),
    () => bridge.HasColliders(NOTHING, 0),
    () => bridge.TagOf(NOTHING, 0),
    () => bridge.TakeWorldText(NOTHING, ""),
    () => bridge.TakeWorldEvents(NOTHING, 0, 0),
    () => bridge.TakeSharingNews(NOTHING, 0, "", ""),
    () => bridge.LocateAgent(NOTHING),
    () => bridge.IsClear(NOTHING, 0, 0, 0),
    () => bridge.IsWayClear(NOTHING, 0, 0, 0),
    () => bridge.WalkAgent(NOTHING, 0, 0, 0, 0),
    () => bridge.AgentChanged(NOTHING, 0, 0, ""),
  ];
  for (const call of calls) {
    try {
      call();
    } catch {
      // The wrapper is made all the same.
    }
  }
}
