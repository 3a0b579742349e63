import { InstancedMesh, Mesh, MeshBasicMaterial, Raycaster, TorusGeometry, Vector2 } from "three";
import type { Panel } from "../shell/panel.js";
import type { Pixel } from "../shell/pointer.js";
import { listen } from "../shell/pointer.js";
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
    private readonly panel: Panel,
    private readonly land: Land,
    description: string,
  ) {
    super(panel, { ink: land.seaInk, slant: 0.98, ...land.eye }, description);
    this.ring.visible = false;
    this.ring.renderOrder = 1;
    this.world.add(landMesh(land), this.ring, ...seaAndSun(land));
  }

  /** A drag turns the land, and a click marks a spot and picks it. */
  onPick(pick: (x: number, z: number) => void): void {
    listen(this.panel, this.canvas, {
      drag: ([from], [to]) => this.turn((from - to) / 200),
      click: (pixel) => {
        const spot = this.spotUnder(pixel);
        if (spot === undefined) return;
        this.ring.position.set(spot[0], Math.max(this.land.heightAt(...spot), 0), spot[1]);
        this.ring.visible = this.isStale = true;
        pick(...spot);
      },
    });
  }

  /** The x and z of the land or the sea under a pixel. */
  private spotUnder([x, y]: Pixel): [x: number, z: number] | undefined {
    const { clientWidth, clientHeight } = this.canvas;
    const caster = new Raycaster();
    caster.setFromCamera(new Vector2((2 * x) / clientWidth - 1, 1 - (2 * y) / clientHeight), this.camera);
    const surfaces = this.world.children.filter(
      (part) => part !== this.ring && !(part instanceof InstancedMesh),
    );
    const point = caster.intersectObjects(surfaces).at(0)?.point;
    return point && [point.x, -point.z];
  }
}
