// The part of PuerTS's globals that the example ports call. It is private to them, so it cannot clash with yours.

interface Vector {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

/** What `puer.$ref` makes, for an `out` parameter. */
interface Ref<T> {
  readonly held?: T;
}

type Class<T, Arguments extends unknown[] = []> = new (...given: Arguments) => T;

export interface Collider {
  readonly tag: string;
}

export interface RaycastHit {
  readonly collider: Collider;
  readonly point: Vector;
  readonly normal: Vector;
}

export interface NavMeshHit {
  readonly position: Vector;
}

interface NavMeshPath {
  readonly status: number;
  readonly corners: { readonly Length: number; get_Item(index: number): Vector };
}

export interface Rigidbody2D {
  bodyType: number;
  constraints: number;
  gravityScale: number;
  /** `drag` until Unity 6. */
  linearDamping?: number;
  drag?: number;
  readonly position: Omit<Vector, "z">;
  IsSleeping(): boolean;
}

export interface PhysicsScene2D {
  Simulate(seconds: number): boolean;
}

interface GameObject {
  readonly transform: { position: Vector };
  AddComponent<T>(type: Ref<T>): T;
}

export interface UnityEngine {
  readonly Vector2: Class<object, [number, number]>;
  readonly Vector3: Class<Vector, [number, number, number]>;
  readonly GameObject: Class<GameObject, [string]>;
  readonly Rigidbody2D: Class<Rigidbody2D>;
  readonly BoxCollider2D: Class<{ size: object }>;
  readonly RigidbodyType2D: Record<"Dynamic" | "Static", number>;
  readonly RigidbodyConstraints2D: Record<"FreezeRotation", number>;
  readonly QueryTriggerInteraction: Record<"Collide" | "Ignore", number>;
  readonly PhysicsSceneExtensions2D: { GetPhysicsScene2D(scene: object): PhysicsScene2D };
  readonly Physics: {
    Raycast(
      from: Vector,
      way: Vector,
      hit: Ref<RaycastHit>,
      reach: number,
      mask: number,
      triggers: number,
    ): boolean;
  };
  readonly SceneManagement: {
    readonly CreateSceneParameters: Class<object, [number]>;
    readonly LocalPhysicsMode: Record<"Physics2D", number>;
    readonly SceneManager: {
      CreateScene(name: string, parameters: object): object;
      MoveGameObjectToScene(item: GameObject, scene: object): void;
      UnloadSceneAsync(scene: object): void;
    };
  };
  readonly AI: {
    readonly NavMeshPath: Class<NavMeshPath>;
    readonly NavMeshPathStatus: Record<"PathComplete", number>;
    readonly NavMesh: {
      SamplePosition(near: Vector, hit: Ref<NavMeshHit>, reach: number, areaMask: number): boolean;
      CalculatePath(from: Vector, to: Vector, areaMask: number, path: NavMeshPath): boolean;
    };
  };
}

export interface Puer {
  $ref<T>(): Ref<T>;
  $unref<T>(ref: Ref<T>): T;
  $typeof<T>(type: Class<T>): Ref<T>;
}
