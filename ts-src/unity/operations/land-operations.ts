// What C# asks about seen land and updates.
import type { UpdatedThing, UpdateJob } from "../../world/index.js";
import type { HostedWorld } from "../hosted/hosted-world.js";
import { saveFrom } from "../hosted/hosted-world.js";
import type * as cs from "../settings/csharp-types.js";

/** More points of one fate than this are thinned, since the Scene view draws only a few thousand. */
const MOST_POINTS = 30_000;

export function inspect(hosted: HostedWorld, time: number, id: string): cs.Inspection {
  const {
    state,
    since = -1,
    until = -1,
    blocker = "",
    message,
  } = hosted.actAt(time, ({ world }) => world.inspect(id));
  return { state, since: Math.max(since, -1), until, blocker, message };
}

export function seenLand(hosted: HostedWorld, time: number): cs.LayerLand[] {
  const { layers } = hosted.frozenAt(time).report();
  return layers.map(({ name, seenChunks, seenThings, olderChunks, olderArea }) => ({
    name,
    seenChunks,
    seenThings,
    olderChunks,
    olderArea,
  }));
}

export function startPreview({ world }: HostedWorld, save: string): UpdateJob {
  return world.host.startPreview(saveFrom(save));
}

/** The result of a finished job. */
export function takePreview(job: UpdateJob): cs.UpdatePreview {
  const { layers, things, warnings } = job.result();
  const pointsOf = (fate: UpdatedThing["fate"]): cs.Vector3[] => {
    const all = things.filter((thing) => thing.fate === fate);
    const points: cs.Vector3[] = [];
    for (let index = 0; index < all.length; index += Math.ceil(all.length / MOST_POINTS)) {
      const [x, y, z] = all[index].position;
      points.push({ x, y, z });
    }
    return points;
  };
  return { layers, warnings, staying: pointsOf("stays"), going: pointsOf("goes"), coming: pointsOf("comes") };
}
