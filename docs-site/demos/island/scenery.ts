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
import type { HeightGrid } from "../../../ts-src/headless/terrain/terrain.js";
import { meshOf } from "../../../ts-src/headless/terrain/terrain.js";
import type { Outlook } from "./scene-view.js";
import { heightAt, ISLAND, islandGrid } from "./terrain.js";

/** Ground to draw in 3D. */
export interface Land {
  readonly grid: HeightGrid;
  readonly width: number;
  readonly length: number;
  readonly eye: Pick<Outlook, "centre" | "distance">;
  /** The colour around it, which also covers all below height 0. */
  readonly seaInk: string;
  heightAt(this: void, x: number, z: number): number;
  /** `flatness` is the y of the normal. */
  inkAt(this: void, x: number, height: number, z: number, flatness: number): Color;
}

export function island(): Land {
  return {
    ...ISLAND,
    grid: islandGrid(),
    eye: { centre: [ISLAND.width / 2, -4, ISLAND.length / 2], distance: 2 * ISLAND.width },
    seaInk: "#3f9bbd",
    heightAt,
    inkAt: (_x, height, _z, flatness) =>
      new Color("#ecdcaa")
        .lerp(new Color("#83b95c"), MathUtils.smoothstep(height, 0.7, 2))
        .lerp(new Color("#a39c8e"), 1 - MathUtils.smoothstep(flatness, 0.72, 0.9))
        .lerp(new Color("#f4f4f0"), MathUtils.smoothstep(height, 25, 29)),
  };
}

export function landMesh({ grid, inkAt }: Land): Mesh {
  const { vertices, triangles } = meshOf(grid);
  const geometry = new BufferGeometry()
    .setAttribute("position", new BufferAttribute(vertices, 3))
    .setIndex(new BufferAttribute(triangles, 1));
  geometry.computeVertexNormals();
  const normals = geometry.getAttribute("normal");
  const inks = new BufferAttribute(new Float32Array(vertices.length), 3);
  for (let index = 0; index < normals.count; index++) {
    const { r, g, b } = inkAt(
      vertices[3 * index],
      vertices[3 * index + 1],
      vertices[3 * index + 2],
      normals.getY(index),
    );
    inks.setXYZ(index, r, g, b);
  }
  const land = new Mesh(
    geometry.setAttribute("color", inks),
    new MeshLambertMaterial({ vertexColors: true }),
  );
  land.receiveShadow = true;
  return land;
}

export function seaAndSun({ width, length, eye, seaInk }: Land): Object3D[] {
  const level = eye.centre[1];
  const sea = new Mesh(
    new CircleGeometry(2000, 8).rotateX(-Math.PI / 2),
    new MeshBasicMaterial({ color: seaInk }),
  );
  const sun = new DirectionalLight("#fff3dc", 2.1);
  sun.position.set(-0.05 * width, level + 0.7 * width, 0.05 * width);
  sun.target.position.set(width / 2, level, length / 2);
  sun.castShadow = true;
  sun.shadow.mapSize.set(2048, 2048);
  const reach = 0.6 * width;
  Object.assign(sun.shadow.camera, {
    left: -reach,
    right: reach,
    top: reach,
    bottom: -reach,
    far: 2 * width,
  });
  return [sea, sun, sun.target, new HemisphereLight("#e6f2ff", "#8a9a70", 1.4)];
}
