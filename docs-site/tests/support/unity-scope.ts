// What an example in Unity takes for granted. Such an example is compiled, and never run.
import type { Rectangle, WorldRecipe } from "wildseed";
import type { DungeonHandle, UnityObject, WandererHandle, Wildseed, WorldHandle } from "wildseed/unity";

export declare const wildseed: Wildseed;
export declare const forest: WorldHandle;
export declare const crypt: DungeonHandle;
export declare const deer: WandererHandle;
export declare const forestRecipe: WorldRecipe;
export declare const area: Rectangle;
export declare const prefabs: Record<string, UnityObject>;
export declare const prefab: UnityObject;
export declare const tree: UnityObject;
export declare const player: UnityObject;
export declare const creature: UnityObject;
export declare const pen: UnityObject;
export declare const trough: UnityObject;
export declare const id: string;
export declare const saved: string;
export declare const incoming: string;
export declare const peer: number;
export declare const avatarOf: (peer: string | number) => UnityObject;
export declare const transport: {
  sendTo(peer: number, message: string): void;
  close(peer: number): void;
  sendToServer(message: string): void;
};
