import type { BufferGeometry } from "three";
import {
  BoxGeometry,
  Color,
  ConeGeometry,
  CylinderGeometry,
  Float32BufferAttribute,
  IcosahedronGeometry,
  OctahedronGeometry,
} from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";

type Part = readonly [shape: BufferGeometry, ink: string, y: number, x?: number];

const BARK = "#7a5636";

function model(...parts: Part[]): BufferGeometry {
  return mergeGeometries(
    parts.map(([shape, ink, y, x = 0]) => {
      const part = (shape.index === null ? shape : shape.toNonIndexed()).translate(x, y, 0);
      const inks = Array.from({ length: part.getAttribute("position").count }, () =>
        new Color(ink).toArray(),
      );
      return part.setAttribute("color", new Float32BufferAttribute(inks.flat(), 3));
    }),
  );
}

/** What stands in for a prefab, by the name of its variant or stage. */
export const MODELS: Readonly<Record<string, () => BufferGeometry>> = {
  pine: () =>
    model(
      [new CylinderGeometry(0.3, 0.35, 1.6, 4, 1, true), BARK, 0.6],
      [new ConeGeometry(1.8, 3.8, 6), "#2c6e49", 3],
      [new ConeGeometry(1.25, 3, 6), "#37825a", 5],
    ),
  birch: () =>
    model(
      [new CylinderGeometry(0.22, 0.3, 2.6, 4, 1, true), "#eee8d8", 1.1],
      [new IcosahedronGeometry(1.8), "#a3c644", 3.7],
    ),
  oak: () =>
    model(
      [new CylinderGeometry(0.4, 0.55, 3, 4, 1, true), BARK, 1.3],
      [new IcosahedronGeometry(3.4).scale(1, 0.8, 1), "#5b9440", 4.8],
    ),
  shrub: () => model([new OctahedronGeometry(1.1), "#6f9c4c", 0.4]),
  boulder: () => model([new IcosahedronGeometry(1.4), "#9aa0a8", 0.3]),
  fence: () => model([new BoxGeometry(0.4, 1.5, 2.6), BARK, 0.7]),
  campfire: () => model([new ConeGeometry(1.2, 2.4, 5), "#ff7a1a", 1.2]),
  tent: () => model([new ConeGeometry(2.8, 3.6, 4), "#f6ead0", 1.8]),
  sapling: () => model([new ConeGeometry(0.9, 2.6, 5), "#c2e86b", 1.3]),
  stump: () => model([new CylinderGeometry(0.7, 0.9, 1.2, 6), "#b5713a", 0.4]),
  rock: () => model([new IcosahedronGeometry(1.4).scale(1.1, 0.8, 0.9), "#9aa0a8", 0.4]),
  ore: () => model([new OctahedronGeometry(1.2).scale(0.9, 1.7, 0.9), "#ffb020", 0.9]),
  stalactite: () => model([new ConeGeometry(0.55, 3.2, 5), "#f1e6c8", 1.5]),
  crystal: () => model([new OctahedronGeometry(0.5).scale(0.8, 2, 0.8), "#b48cff", 0.6]),
  mushroom: () =>
    model(
      [new CylinderGeometry(0.12, 0.16, 0.8, 5), "#f6efdc", 0.4],
      [new ConeGeometry(0.65, 0.5, 7), "#e8452f", 0.95],
    ),
  bat: () =>
    model(
      [new OctahedronGeometry(0.35), "#17131c", 0],
      [new OctahedronGeometry(0.6).scale(1, 0.3, 0.7).rotateZ(0.6), "#17131c", 0.3, 0.55],
      [new OctahedronGeometry(0.6).scale(1, 0.3, 0.7).rotateZ(-0.6), "#17131c", 0.3, -0.55],
    ),
  fish: () =>
    model(
      [new OctahedronGeometry(0.4).scale(0.5, 0.9, 1.8), "#ff9a2e", 0],
      [new ConeGeometry(0.35, 0.5, 3).rotateX(Math.PI / 2).translate(0, 0, -0.8), "#ff9a2e", 0],
    ),
  sheep: () =>
    model(
      [new IcosahedronGeometry(1.1).scale(1.3, 0.9, 0.9), "#ffffff", 1.1],
      [new BoxGeometry(0.9, 0.8, 0.7), "#3a3633", 1.5, 1.5],
    ),
};
