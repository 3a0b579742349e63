// The source of `IBridge.cs`, which `npm run build` writes. Methods take and return only these four types,
// and have no overloads or optional parameters, since script hosts disagree about everything else.

/** A C# `int`. */
export type Int = number;

/** Everything that the script asks of Unity. Bulk numbers travel beside a call, as one block of floats. */
export interface Bridge {
  /** Gives the text that the running operation answers with. */
  Reply(text: string): void;
  /** Reports that the running operation failed. The field is empty unless the input was at fault. */
  Fail(field: string, message: string): void;

  /** Casts rays down. Takes x, y and z for each, and gives surface, height and normal, or nothing if all missed. */
  CastDown(ground: Int, layerMask: Int, hitTriggers: boolean, bottom: number): void;
  /** Takes start, direction and length for each ray, and gives surface, distance and normal. */
  CastRays(ground: Int, layerMask: Int, hitTriggers: boolean, isPlanar: boolean): void;
  /** Takes the centre and half the size of each box, and gives 1 for each that touches ground. */
  FindOverlaps(ground: Int, layerMask: Int, hitTriggers: boolean, isPlanar: boolean): void;
  /** Whether some physics layers hold any collider or trigger. */
  HasColliders(ground: Int, layerMask: Int): boolean;
  /** The tag of a surface that a ray hit. */
  TagOf(ground: Int, surface: Int): string;
  /** Takes surface, x and z for each point, and gives the weight of a terrain layer there. */
  SampleTerrainLayer(ground: Int, name: string): void;
  /** Takes x, y, z and half the side of each cube, and gives 1 for each that touches an obstacle. */
  FindObstacles(ground: Int, layerMask: Int): void;

  /** Takes a row for each of `count` events, and the time at which the world next has work. */
  TakeWorldEvents(world: Int, count: Int, nextDue: number): void;
  /** Takes a text that a row of the next events refers to, by its place in the order. */
  TakeWorldText(world: Int, text: string): void;
  /** Asks the test of the C# query that is running about the thing that was found last, and takes that thing away. */
  AcceptFound(world: Int): boolean;
  /** Gives the number, x, y and z of the body of each of a world's animals, and returns how many there are. */
  LocateAnimals(world: Int): Int;
  /** Takes a change that a world has recorded, as JSON. */
  TakeWorldChange(world: Int, change: string): void;
  /** The time on a world's clock, which C# keeps. */
  ReadWorldClock(world: Int): number;
  /** Sets that clock, after a script has moved the world's own. */
  SetWorldClock(world: Int, time: number): void;
  /** Brings a world's players and ground up to date for a script's call, and returns the time on its clock. */
  PrepareWorld(world: Int): number;
  /** Shows the events of a script's call. */
  ShowWorld(world: Int): void;
  /** Says that a world has become a server's or a client's, so that C# gives it a tick for its messages in each frame. */
  ShareWorld(world: Int): void;
  /** Takes a message to send or an event, by the index of its `SharingNews`, for a C# `WorldServer` or `WorldClient`. */
  TakeSharingNews(end: Int, news: Int, peer: string, text: string): void;
  /** Asks a C# `WorldServer` whether a peer may have a request, which is the JSON of a `WorldRequest`. */
  AllowRequest(server: Int, peer: string, request: string): boolean;
  /** Drops the terrain paint that a ground has read. */
  ForgetPaint(ground: Int): void;

  /** Takes centre, size and a pinned flag for each box. Returns false if Unity has no private 2D world to give. */
  OpenBodies(bodies: Int, damping: number): boolean;
  /** Simulates one step, and returns whether every body sleeps. */
  StepBodies(bodies: Int, seconds: number): boolean;
  /** Gives each box's centre. */
  ReadBodies(bodies: Int): void;
  /** Destroys the bodies and their world. */
  CloseBodies(bodies: Int): void;

  /** Gives an agent's position and its home. Returns false if it cannot walk yet. */
  LocateAgent(agent: Int): boolean;
  /** Gives the nearest walkable point, and returns whether there is one. */
  FindNearest(agent: Int, x: number, y: number, z: number, reach: number): boolean;
  /** Gives the corners of a complete path from the agent, and returns their number: 0 for none, and -1 while it is pending. */
  FindPath(agent: Int, x: number, y: number, z: number): Int;
  /** Whether a disc touches no obstacle of a 2D agent. */
  IsClear(agent: Int, x: number, y: number, radius: number): boolean;
  /** Whether a 2D agent's disc can slide from where it is to a point. */
  IsWayClear(agent: Int, x: number, y: number, radius: number): boolean;
  /** Whether that disc can slide between two points, with no wanderer counting. If they are the same, whether it fits there. */
  IsWayOpen(agent: Int, fromX: number, fromY: number, toX: number, toY: number, radius: number): boolean;
  /** Whether a point lies within the hollow outline of one of a 2D agent's obstacles, where no query touches it. */
  IsEnclosed(agent: Int, x: number, y: number): boolean;
  /** How far a ball gets among an agent's obstacles: 0 if it starts on one, and -1 if it gets all the way. */
  CastBall(
    agent: Int,
    fromX: number,
    fromY: number,
    fromZ: number,
    toX: number,
    toY: number,
    toZ: number,
    radius: number,
  ): number;
  /** How much of the way from a point up to another lies under an agent's water. -1 for none. */
  WaterOver(agent: Int, x: number, y: number, z: number, topX: number, topY: number, topZ: number): number;
  /** The same number for 2D agents that meet the same obstacles. */
  ObstacleGroupOf(agent: Int): Int;
  /** Whether a 2D agent can slide between two points without meeting another. */
  HasRoom(agent: Int, fromX: number, fromY: number, toX: number, toY: number): boolean;
  /** Gives what an agent was last sent to, or told to flee or follow. Returns false if that is gone. */
  LocateMark(agent: Int): boolean;
  /** Takes the corners before its target, for the walk that follows. */
  TakeCorners(agent: Int): void;
  /** Sends an agent to a point. */
  WalkAgent(agent: Int, x: number, y: number, z: number, speed: number): void;
  /** Stops an agent. */
  StopAgent(agent: Int): void;
  /** Reports an agent's new state and its cause, by their indexes, and the fault if that is the cause. */
  AgentChanged(agent: Int, state: Int, cause: Int, fault: string): void;

  /** Runs a command on the Unity objects that the tray holds. Answers with `=` and a text, or `!` and what was wrong. */
  Command(name: string, request: string): string;
  /** The source map of one of the project's scripts, or an empty text. */
  SourceMapOf(fileName: string): string;
}
