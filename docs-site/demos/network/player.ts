import type { Answer, Plant, World, WorldClient, WorldServer } from "wildseed";
import { joinWorld } from "wildseed";

/** A client at the end of a slow connection, which can drop. */
export class Player {
  /** The trees that it has asked for and had no answer about, by id. */
  readonly awaited = new Map<string, Plant>();
  bytes = 0;
  isOnline = false;
  private client: WorldClient;
  private clock = 0;
  /** One queue keeps the messages in order when the lag drops. */
  private inFlight: { readonly due: number; readonly deliver: () => void }[] = [];

  constructor(
    readonly name: string,
    readonly world: World,
    private readonly server: WorldServer,
    private readonly lagSeconds: () => number,
  ) {
    this.client = this.join();
  }

  join(): WorldClient {
    const { name, server } = this;
    this.isOnline = true;
    server.connect(name, (message) =>
      this.post(() => {
        this.bytes += message.length;
        this.client.receive(message);
      }),
    );
    return (this.client = joinWorld(this.world, (message) => this.post(() => server.receive(name, message))));
  }

  /** What is on its way is lost. */
  drop(): void {
    [this.isOnline, this.inFlight] = [false, []];
    this.server.disconnect(this.name);
  }

  harvest(tree: Plant, answered: (answer: Answer) => void): void {
    if (this.awaited.has(tree.id)) return;
    this.awaited.set(tree.id, tree);
    this.client.request({ type: "harvest", id: tree.id }, (answer) => {
      this.awaited.delete(tree.id);
      answered(answer);
    });
  }

  tick(seconds: number): void {
    this.clock += seconds;
    while (this.inFlight.length > 0 && this.inFlight[0].due <= this.clock) this.inFlight.shift()?.deliver();
    this.world.tick(seconds);
  }

  private post(deliver: () => void): void {
    if (this.isOnline) this.inFlight.push({ due: this.clock + this.lagSeconds(), deliver });
  }
}
