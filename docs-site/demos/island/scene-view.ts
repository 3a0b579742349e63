import type { BufferGeometry, Material } from "three";
import {
  Color,
  Group,
  InstancedMesh,
  Matrix4,
  Mesh,
  MeshLambertMaterial,
  PerspectiveCamera,
  Quaternion,
  Scene,
  Vector2,
  Vector3,
  WebGLRenderer,
} from "three";
import type { Plant, Pose } from "wildseed";
import { element } from "../shell/element.js";
import type { Panel } from "../shell/panel.js";
import { MODELS } from "./models.js";

export type Shown = Pose & Pick<Plant, "variant" | "stage">;

/** What the camera looks at, and from where. */
export interface Outlook {
  readonly ink: string;
  readonly centre: readonly [x: number, y: number, z: number];
  /** Metres, in a square picture. A wider one lets it come nearer. */
  readonly distance: number;
  /** Radians from straight overhead. */
  readonly slant: number;
}

const MOST_OF_A_MODEL = 8192;

/** Things in 3D, in Unity's axes. It draws only after a change. */
export class SceneView {
  readonly canvas: HTMLCanvasElement;
  /** Radians around the centre, from the south. */
  bearing = 0;
  readonly world = new Group();
  protected readonly camera = new PerspectiveCamera(30, 1, 20, 3000);
  protected isStale = true;
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly batches = new Map<string, InstancedMesh>();

  constructor(
    panel: Panel,
    private readonly outlook: Outlook,
    description: string,
  ) {
    this.canvas = element("canvas", { role: "img", "aria-label": description });
    const context = this.canvas.getContext("webgl2", { antialias: true });
    if (context === null) throw new Error("This demo needs WebGL 2. Turn it on, or use another browser.");
    const renderer = (this.renderer = new WebGLRenderer({ canvas: this.canvas, context }));
    renderer.shadowMap.enabled = true;
    // Unity's z runs away from the viewer, and three's runs toward them.
    this.world.scale.z = -1;
    this.scene.background = new Color(outlook.ink);
    this.scene.add(this.world);
    panel.stage.append(this.canvas);
    this.canvas.addEventListener("webglcontextrestored", () => {
      // The renderer starts afresh, with no shadow map.
      renderer.shadowMap.enabled = this.isStale = true;
    });

    panel.onLeave(() => {
      this.scene.traverse((part) => {
        if (part instanceof Mesh) (part as Mesh<BufferGeometry, Material>).geometry.dispose();
      });
      renderer.dispose();
    });
  }

  draw(): void {
    const { renderer, canvas } = this;
    const size = new Vector2(canvas.clientWidth, canvas.clientHeight);
    const isResized = !renderer.getSize(new Vector2()).equals(size);
    if (isResized) renderer.setDrawingBufferSize(size.x, size.y, Math.min(devicePixelRatio, 2));
    if (!this.isStale && !isResized) return;
    this.isStale = false;
    this.aim();
    renderer.render(this.scene, this.camera);
  }

  /** Replaces what was last shown in this `group`. */
  show(things: readonly Shown[], group = "", parent = this.world): void {
    for (const [key, batch] of this.batches) if (key.startsWith(`${group}:`)) batch.count = 0;
    const [matrix, place, turn, size] = [new Matrix4(), new Vector3(), new Quaternion(), new Vector3()];
    for (const { variant, stage, position, rotation, scale } of things) {
      const batch = this.batchOf(group, stage ?? variant, parent);
      matrix.compose(place.set(...position), turn.set(...rotation), size.setScalar(scale));
      batch.setMatrixAt(batch.count++, matrix);
      batch.instanceMatrix.needsUpdate = true;
    }
    this.isStale = true;
  }

  turn(radians: number): void {
    this.bearing += radians;
    this.isStale = true;
  }

  private aim(): void {
    const { camera, canvas, bearing } = this;
    const { centre, distance, slant } = this.outlook;
    const focus = new Vector3(centre[0], centre[1], -centre[2]);
    camera.aspect = canvas.clientWidth / canvas.clientHeight;
    camera.position
      .setFromSphericalCoords(distance / Math.min(camera.aspect, 1.6), slant, bearing)
      .add(focus);
    camera.lookAt(focus);
    camera.updateProjectionMatrix();
  }

  private batchOf(group: string, name: string, parent: Group): InstancedMesh {
    let batch = this.batches.get(`${group}:${name}`);
    if (batch === undefined) {
      const material = new MeshLambertMaterial({ vertexColors: true, flatShading: true });
      batch = new InstancedMesh(MODELS[name](), material, MOST_OF_A_MODEL);
      Object.assign(batch, { count: 0, castShadow: true, frustumCulled: false });
      this.batches.set(`${group}:${name}`, batch);
      parent.add(batch);
    }
    return batch;
  }
}
