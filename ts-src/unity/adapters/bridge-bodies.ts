import type { Bodies } from "../../rooms/separation/bodies.js";
import { BOX_STRIDE } from "../../rooms/separation/bodies.js";
import type { Link } from "../bridge/link.js";

/** The bodies port on Unity's `Rigidbody2D`. `handle` names a C# `RoomBodies`. */
export function bridgeBodies({ bridge, channel }: Link, handle: number): Bodies {
  return {
    open(boxes, count, damping) {
      channel.send(boxes, 0, count * BOX_STRIDE);
      return bridge.OpenBodies(handle, damping);
    },
    step(seconds) {
      return bridge.StepBodies(handle, seconds);
    },
    readCentres(centres) {
      bridge.ReadBodies(handle);
      channel.receive(centres, 0);
    },
    close() {
      bridge.CloseBodies(handle);
    },
  };
}
