import type { Bodies } from "../../rooms/separation/bodies.js";
import { BOX_STRIDE } from "../../rooms/separation/bodies.js";
import type { PhysicsScene2D, Puer, Rigidbody2D, UnityEngine } from "./unity-api.js";

declare const CS: { UnityEngine: UnityEngine };
declare const puer: Puer;

let scenesMade = 0;

/**
 * A bodies port that asks `Rigidbody2D.IsSleeping` of each room, on PuerTS, in play. It is a model for your own.
 * @example
 * ```ts
 * const dungeon = attach().generateRooms({ count: 30 }, rigidbodyBodies());
 * ```
 */
export function rigidbodyBodies(): Bodies {
  const Unity = CS.UnityEngine;
  const { CreateSceneParameters, LocalPhysicsMode, SceneManager } = Unity.SceneManagement;
  const { Dynamic, Static } = Unity.RigidbodyType2D;
  let scene: object;
  let physics: PhysicsScene2D;
  let bodies: Rigidbody2D[] = [];
  return {
    open(boxes, count, damping) {
      scene = SceneManager.CreateScene(
        `Rooms ${++scenesMade}`,
        new CreateSceneParameters(LocalPhysicsMode.Physics2D),
      );
      physics = Unity.PhysicsSceneExtensions2D.GetPhysicsScene2D(scene);
      bodies = Array.from({ length: count }, (_, room) => {
        const [x, y, width, height, pinned] = [0, 1, 2, 3, 4].map((part) => boxes[room * BOX_STRIDE + part]);
        const item = new Unity.GameObject("Room");
        SceneManager.MoveGameObjectToScene(item, scene);
        item.transform.position = new Unity.Vector3(x, y, 0);
        const body = item.AddComponent(puer.$typeof(Unity.Rigidbody2D));
        body.bodyType = pinned === 1 ? Static : Dynamic;
        body.constraints = Unity.RigidbodyConstraints2D.FreezeRotation;
        body.gravityScale = 0;
        body[body.linearDamping === undefined ? "drag" : "linearDamping"] = damping;
        item.AddComponent(puer.$typeof(Unity.BoxCollider2D)).size = new Unity.Vector2(width, height);
        return body;
      });
      return true;
    },
    step(seconds) {
      physics.Simulate(seconds);
      return bodies.every((body) => body.bodyType === Static || body.IsSleeping());
    },
    readCentres(centres) {
      bodies
        .flatMap(({ position }) => [position.x, position.y])
        .forEach((value, at) => (centres[at] = value));
    },
    close: () => void SceneManager.UnloadSceneAsync(scene),
  };
}
