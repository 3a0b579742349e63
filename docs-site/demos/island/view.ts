import { InstancedMesh, Mesh, MeshBasicMaterial, Raycaster, TorusGeometry, Vector2 } from "three";
import type { Panel } from "../shell/panel.js";
import { SceneView } from "./scene-view.js";
import type { Land } from "./scenery.js";
import { landMesh, seaAndSun } from "./scenery.js";

/** Land in the sea, on which a spot can be marked. */
export class LandView extends SceneView {
  private readonly ring = new Mesh(
    new TorusGeometry(3, 0.4, 6, 24).rotateX(Math.PI / 2),
    new MeshBasicMaterial({ color: "#ff3d5a", depthTest: false }),
  );

  constructor(
    panel: Panel,
    private readonly land: Land,
    description: string,
  ) {
    const { width, length, eye, seaInk } = land;
    super(
      panel,
      { ink: seaInk, centre: [width / 2, eye[0], length / 2], distance: eye[1] * width, slant: 0.98 },
      description,
    );
    this.ring.visible = false;
    this.ring.renderOrder = 1;
    this.world.add(landMesh(land), this.ring, ...seaAndSun(land));
  }

  mark(x: number, z: number): void {
    this.ring.position.set(x, Math.max(this.land.heightAt(x, z), 0), z);
    this.ring.visible = this.isStale = true;
  }

  /** The x and z of the land or the sea under a pointer. */
  spotUnder({ offsetX, offsetY }: MouseEvent): [x: number, z: number] | undefined {
    const { clientWidth, clientHeight } = this.canvas;
    const caster = new Raycaster();
    caster.setFromCamera(
      new Vector2((2 * offsetX) / clientWidth - 1, 1 - (2 * offsetY) / clientHeight),
      this.camera,
    );
    const surfaces = this.world.children.filter(
      (part) => part !== this.ring && !(part instanceof InstancedMesh),
    );
    const point = caster.intersectObjects(surfaces).at(0)?.point;
    return point && [point.x, -point.z];
  }
}
