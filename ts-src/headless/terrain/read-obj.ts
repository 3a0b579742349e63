import earcut from "earcut";
import { InputError } from "../../core/input-error.js";
import { LIMITS } from "../../core/limits.js";
import type { TriangleMesh } from "./terrain.js";
import { parseDecimal } from "./text-numbers.js";

const MOST_CORNERS = 4096;

/** Reads the vertices and faces of a Wavefront OBJ file. Coordinates stay as stored. */
export function readObj(text: string, fileName: string): TriangleMesh {
  const vertices: number[] = [];
  const faces: { line: number; corners: number[] }[] = [];
  const fail = (line: number, fault: string): never => {
    throw new InputError(fileName, `${fileName}, line ${line}: ${fault}`);
  };

  let carried = "";
  text.split(/\r\n|\r|\n/).forEach((raw, index) => {
    const line = index + 1;
    const statement = raw.split("#", 1)[0].trim();
    if (statement.endsWith("\\")) {
      carried += `${statement.slice(0, -1)} `;
      return;
    }
    const [keyword, ...parts] = (carried + statement).trim().split(/\s+/);
    carried = "";
    if (keyword.toLowerCase() === "v") {
      if (parts.length < 3) fail(line, "a vertex needs x, y and z, with spaces between them.");
      for (const part of parts.slice(0, 3)) {
        const value = parseDecimal(part) ?? fail(line, `"${part.slice(0, 40)}" is not a number.`);
        if (Math.abs(value) > LIMITS.coordinate)
          fail(line, `${part} is beyond ${LIMITS.coordinate} m. Move the mesh.`);
        vertices.push(value);
      }
    } else if (keyword.toLowerCase() === "f") {
      if (parts.length < 3 || parts.length > MOST_CORNERS)
        fail(line, `a face has 3 to ${MOST_CORNERS} corners.`);
      const corners = parts.map((part) => {
        const number = Number(
          /^[-+]?\d+(?=\/|$)/.exec(part)?.[0] ?? fail(line, `"${part.slice(0, 40)}" is not a vertex number.`),
        );
        return number < 0 ? vertices.length / 3 + number : number - 1;
      });
      faces.push({ line, corners });
    }
  });

  const triangles: number[] = [];
  for (const { line, corners } of faces) {
    if (corners.some((corner) => corner < 0 || corner >= vertices.length / 3)) {
      fail(line, `the face names a vertex that does not exist. They run from 1 to ${vertices.length / 3}.`);
    }
    triangles.push(...(corners.length === 3 ? corners : triangulate(corners, vertices)));
  }
  if (triangles.length === 0) {
    throw new InputError(fileName, `${fileName} has no faces. Export the ground as a mesh, with "f" lines.`);
  }
  return { kind: "mesh", vertices: Float32Array.from(vertices), triangles: Uint32Array.from(triangles) };
}

/** A fan would spill outside a concave face, so the face is cut up in the plane where it is largest. */
function triangulate(corners: readonly number[], vertices: readonly number[]): number[] {
  const areaAcross = (outline: readonly number[], axis: number): number =>
    outline.reduce((sum, corner, index) => {
      const next = outline[(index + 1) % outline.length];
      const [u, v] = [(axis + 1) % 3, (axis + 2) % 3];
      return (
        sum +
        vertices[corner * 3 + u] * vertices[next * 3 + v] -
        vertices[next * 3 + u] * vertices[corner * 3 + v]
      );
    }, 0);
  const areas = [0, 1, 2].map((axis) => areaAcross(corners, axis));
  const axis = areas.map(Math.abs).indexOf(Math.max(...areas.map(Math.abs)));
  const flat = corners.flatMap((corner) => [1, 2].map((step) => vertices[corner * 3 + ((axis + step) % 3)]));
  const cut = earcut(flat).map((index) => corners[index]);
  const triangles: number[] = [];
  for (let start = 0; start < cut.length; start += 3) {
    const triangle = cut.slice(start, start + 3);
    triangles.push(...(areaAcross(triangle, axis) * areas[axis] < 0 ? triangle.reverse() : triangle));
  }
  return triangles;
}
