import {
  BufferAttribute,
  BufferGeometry,
  CircleGeometry,
  Color,
  DirectionalLight,
  HemisphereLight,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
} from "three";
import type { Object3D } from "three";
import { meshOf } from "../../../ts-src/headless/terrain/terrain.js";
import { ISLAND, islandGrid } from "./terrain.js";

export const SEA_INK = "#3f9bbd";

export function landMesh(): Mesh {
  const { vertices, triangles } = meshOf(islandGrid());
  const geometry = new BufferGeometry()
    .setAttribute("position", new BufferAttribute(vertices, 3))
    .setIndex(new BufferAttribute(triangles, 1));
  geometry.computeVertexNormals();
  const normals = geometry.getAttribute("normal");
  const inks = new BufferAttribute(new Float32Array(vertices.length), 3);
  for (let index = 0; index < normals.count; index++) {
    const height = vertices[3 * index + 1];
    const { r, g, b } = new Color("#ecdcaa")
      .lerp(new Color("#83b95c"), MathUtils.smoothstep(height, 0.7, 2))
      .lerp(new Color("#a39c8e"), 1 - MathUtils.smoothstep(normals.getY(index), 0.72, 0.9))
      .lerp(new Color("#f4f4f0"), MathUtils.smoothstep(height, 25, 29));
    inks.setXYZ(index, r, g, b);
  }
  const land = new Mesh(
    geometry.setAttribute("color", inks),
    new MeshLambertMaterial({ vertexColors: true }),
  );
  land.receiveShadow = true;
  return land;
}

export function seaAndSun(): Object3D[] {
  const sea = new Mesh(
    new CircleGeometry(2000, 8).rotateX(-Math.PI / 2),
    new MeshBasicMaterial({ color: SEA_INK }),
  );
  const sun = new DirectionalLight("#fff3dc", 2.1);
  sun.position.set(-10, 130, 10);
  sun.target.position.set(ISLAND.width / 2, 0, ISLAND.length / 2);
  sun.castShadow = true;
  sun.shadow.mapSize.set(1536, 1536);
  Object.assign(sun.shadow.camera, { left: -100, right: 100, top: 90, bottom: -90, far: 400 });
  return [sea, sun, sun.target, new HemisphereLight("#e6f2ff", "#8a9a70", 1.4)];
}
