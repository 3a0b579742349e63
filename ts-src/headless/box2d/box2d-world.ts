import earcut from "earcut";
import type { PlainShape } from "../../core/shapes.js";
import { isCircle, isPolygon } from "../../core/shapes.js";
import type { Box2DModule } from "./load-box2d.js";

type Point = readonly [x: number, y: number];

/** A collider's shape, around its body's position. */
export type BodyShape =
  | { readonly width: number; readonly height: number }
  | { readonly radius: number }
  | { readonly points: readonly Point[] }
  /** Closed lines with nothing inside them. */
  | { readonly outlines: readonly (readonly Point[])[] };

export interface BodyOptions {
  readonly x: number;
  readonly y: number;
  readonly shape: BodyShape;
  /** A dynamic body has a mass of 1 and never turns. Default false. */
  readonly isDynamic?: boolean;
  readonly damping?: number;
  /** Default 0. */
  readonly gravityScale?: number;
  /** Whether other bodies pass through it. Queries still find it. */
  readonly isSensor?: boolean;
}

/** Where a ray meets one shape of a body. */
export interface RayHit2D {
  readonly body: number;
  /** The share of the ray's length that lies before it. */
  readonly share: number;
  readonly normal: Point;
}

// Unity's defaults.
const GRAVITY = -9.81;
const VELOCITY_ITERATIONS = 8;
const POSITION_ITERATIONS = 3;
const SWEEP_TOLERANCE = 0.002;

/** A world of Box2D, the engine behind Unity's 2D physics. Bodies are known by number. Call `dispose` to free it. */
export class Box2DWorld {
  private readonly world: Box2D.b2World;
  private readonly bodies = new Map<number, Box2D.b2Body>();
  private readonly numbers = new Map<number, number>();
  private readonly from: Box2D.b2Vec2;
  private readonly to: Box2D.b2Vec2;
  private readonly box: Box2D.b2AABB;
  private readonly identity: Box2D.b2Transform;
  private readonly capsule: Box2D.b2EdgeShape;
  private readonly collector: Box2D.JSQueryCallback;
  private readonly rectangle: Box2D.b2PolygonShape;
  private readonly rayCollector: Box2D.JSRayCastCallback;
  private rayHits: RayHit2D[] = [];
  private found: Box2D.b2Fixture[] = [];
  private last = 0;

  constructor(private readonly b2: Box2DModule) {
    this.from = new b2.b2Vec2(0, GRAVITY);
    this.to = new b2.b2Vec2(0, 0);
    this.world = new b2.b2World(this.from);
    this.box = new b2.b2AABB();
    this.identity = new b2.b2Transform();
    this.identity.SetIdentity();
    this.capsule = new b2.b2EdgeShape();
    this.collector = new b2.JSQueryCallback();
    this.collector.ReportFixture = (fixture) =>
      this.found.push(b2.wrapPointer(fixture as number, b2.b2Fixture)) > 0;
    this.rectangle = new b2.b2PolygonShape();
    this.rayCollector = new b2.JSRayCastCallback();
    this.rayCollector.ReportFixture = (fixture, _, normal, share) => {
      const { x, y } = b2.wrapPointer(normal as number, b2.b2Vec2);
      this.rayHits.push({
        body: this.numberOf(b2.wrapPointer(fixture as number, b2.b2Fixture)),
        share,
        normal: [x, y],
      });
      return 1;
    };
  }

  /** Adds a shape whose z is the plane's y. */
  addShape(shape: PlainShape): number {
    if (isPolygon(shape)) return this.add({ x: 0, y: 0, shape });
    if (isCircle(shape)) return this.add({ x: shape.x, y: shape.z, shape: { radius: shape.radius } });
    const { x, z, width, length: height } = shape;
    return this.add({ x: x + width / 2, y: z + height / 2, shape: { width, height } });
  }

  add(options: BodyOptions): number {
    const { b2 } = this;
    const definition = new b2.b2BodyDef();
    definition.type = options.isDynamic === true ? b2.b2_dynamicBody : b2.b2_staticBody;
    definition.position.Set(options.x, options.y);
    definition.fixedRotation = true;
    definition.linearDamping = options.damping ?? 0;
    definition.gravityScale = options.gravityScale ?? 0;
    const body = this.world.CreateBody(definition);
    b2.destroy(definition);
    for (const shape of this.shapesOf(options.shape)) {
      body.CreateFixture(shape, 0).SetSensor(options.isSensor === true);
      b2.destroy(shape);
    }
    if (options.isDynamic === true) {
      const mass = new b2.b2MassData();
      mass.mass = 1;
      mass.center.Set(0, 0);
      mass.I = 0;
      body.SetMassData(mass);
      b2.destroy(mass);
    }
    this.last++;
    this.bodies.set(this.last, body);
    this.numbers.set(b2.getPointer(body), this.last);
    return this.last;
  }

  remove(number: number): void {
    const body = this.bodyOf(number);
    this.bodies.delete(number);
    this.numbers.delete(this.b2.getPointer(body));
    this.world.DestroyBody(body);
  }

  step(seconds: number): void {
    this.world.Step(seconds, VELOCITY_ITERATIONS, POSITION_ITERATIONS);
  }

  positionOf(number: number): Point {
    const { x, y } = this.bodyOf(number).GetPosition();
    return [x, y];
  }

  moveTo(number: number, x: number, y: number): void {
    this.from.Set(x, y);
    this.bodyOf(number).SetTransform(this.from, 0);
  }

  isAwake(number: number): boolean {
    return this.bodyOf(number).IsAwake();
  }

  /** The bodies that a disc touches on its way from one point to another. The points may be the same. */
  touching(from: Point, to: Point, radius: number): number[] {
    this.findNear(from, to, [radius, radius]);
    const touched = this.found.filter((fixture) => this.touches(fixture, from, to, radius));
    return [...new Set(touched.map((fixture) => this.numberOf(fixture)))];
  }

  /** The bodies that touch an upright box, which is given by half its size. */
  overlapBox(centre: Point, half: Point): number[] {
    const { b2, rectangle, identity } = this;
    this.findNear(centre, centre, half);
    this.from.Set(centre[0], centre[1]);
    rectangle.SetAsBox(half[0], half[1], this.from, 0);
    const touched = this.found.filter((fixture) =>
      b2.b2TestOverlap(rectangle, 0, fixture.GetShape(), 0, identity, fixture.GetBody().GetTransform()),
    );
    return [...new Set(touched.map((fixture) => this.numberOf(fixture)))];
  }

  /** Each shape that a ray meets, the nearest first. It misses a solid one that it starts in. */
  castRay(from: Point, to: Point): RayHit2D[] {
    this.rayHits = [];
    this.from.Set(from[0], from[1]);
    this.to.Set(to[0], to[1]);
    // Box2D refuses a ray with no length.
    if (this.from.x !== this.to.x || this.from.y !== this.to.y)
      this.world.RayCast(this.rayCollector, this.from, this.to);
    return this.rayHits.sort((a, b) => a.share - b.share || a.body - b.body);
  }

  /** How far a disc gets before it touches a body that `touching` gave for the same way. 0 if it starts there. */
  distanceTo(number: number, from: Point, to: Point, radius: number): number {
    const fixtures = this.found.filter(
      (fixture) => this.b2.getPointer(fixture.GetBody()) === this.b2.getPointer(this.bodyOf(number)),
    );
    const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
    // This build of Box2D exposes no shape cast, so the capsule is halved until it just touches.
    let clear = 0;
    let blocked = 1;
    while ((blocked - clear) * length > SWEEP_TOLERANCE) {
      const share = (clear + blocked) / 2;
      const end: Point = [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
      if (fixtures.some((fixture) => this.touches(fixture, from, end, radius))) blocked = share;
      else clear = share;
    }
    return clear * length;
  }

  dispose(): void {
    for (const owned of [
      this.world,
      this.from,
      this.to,
      this.box,
      this.identity,
      this.capsule,
      this.collector,
      this.rectangle,
      this.rayCollector,
    ])
      this.b2.destroy(owned);
    this.bodies.clear();
  }

  private findNear(from: Point, to: Point, [wide, high]: Point): void {
    const { box } = this;
    box.lowerBound.Set(Math.min(from[0], to[0]) - wide, Math.min(from[1], to[1]) - high);
    box.upperBound.Set(Math.max(from[0], to[0]) + wide, Math.max(from[1], to[1]) + high);
    this.found = [];
    this.world.QueryAABB(this.collector, box);
  }

  private numberOf(fixture: Box2D.b2Fixture): number {
    return this.numbers.get(this.b2.getPointer(fixture.GetBody())) ?? 0;
  }

  private touches(fixture: Box2D.b2Fixture, from: Point, to: Point, radius: number): boolean {
    this.from.Set(from[0], from[1]);
    this.to.Set(to[0], to[1]);
    this.capsule.SetTwoSided(this.from, this.to);
    this.capsule.m_radius = radius;
    return this.b2.b2TestOverlap(
      this.capsule,
      0,
      fixture.GetShape(),
      0,
      this.identity,
      fixture.GetBody().GetTransform(),
    );
  }

  private bodyOf(number: number): Box2D.b2Body {
    const body = this.bodies.get(number);
    if (body === undefined)
      throw new Error(`There is no body ${number}. It, or its world, has been removed.`);
    return body;
  }

  private sidesOf(points: readonly Point[]): Box2D.b2Shape[] {
    return points.map((point, index) => {
      const side = new this.b2.b2EdgeShape();
      this.from.Set(...point);
      this.to.Set(...points[(index + 1) % points.length]);
      side.SetTwoSided(this.from, this.to);
      return side;
    });
  }

  private shapesOf(shape: BodyShape): Box2D.b2Shape[] {
    const { b2 } = this;
    if ("radius" in shape) {
      const circle = new b2.b2CircleShape();
      circle.m_radius = shape.radius;
      return [circle];
    }
    if ("width" in shape) {
      const box = new b2.b2PolygonShape();
      box.SetAsBox(shape.width / 2, shape.height / 2);
      return [box];
    }
    if ("outlines" in shape) return shape.outlines.flatMap((points) => this.sidesOf(points));
    // A Box2D polygon is convex, and refuses corners that nearly meet. Such a sliver is left to its sides.
    const corners = earcut(shape.points.flat()).map((index) => shape.points[index]);
    const triangles = corners.flatMap((_, at) => (at % 3 === 0 ? [corners.slice(at, at + 3)] : []));
    return [
      ...this.sidesOf(shape.points),
      ...triangles.filter(isSolid).map((triangle) => {
        const polygon = new b2.b2PolygonShape();
        const [vectors, free] = b2.pointsToVec2Array(triangle.map(([x, y]) => ({ x, y })));
        polygon.Set(vectors, 3);
        free();
        return polygon;
      }),
    ];
  }
}

function isSolid([a, b, c]: readonly Point[]): boolean {
  const longest = Math.max(
    Math.hypot(b[0] - a[0], b[1] - a[1]),
    Math.hypot(c[0] - b[0], c[1] - b[1]),
    Math.hypot(a[0] - c[0], a[1] - c[1]),
  );
  return Math.abs((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])) / longest > 0.01;
}
