// Shapes on whole numbers, so that borders often meet, and the textbook test of what they hold.
import fc from "fast-check";

export const whole = (min: number, max: number) => fc.noBias(fc.integer({ min, max }));

const place = whole(-10, 10);

export const wholeShape = fc.oneof(
  fc.record({ x: place, z: place, width: whole(1, 15), length: whole(1, 15) }),
  fc.record({ x: place, z: place, radius: whole(1, 10) }),
  fc.record({ points: fc.array(fc.tuple(place, place), { minLength: 3, maxLength: 7 }) }),
);

function isInPolygon(points, x, z) {
  const crossed = points.filter(([x0, z0], at) => {
    const [x1, z1] = points.at(at - 1);
    return z0 > z !== z1 > z && x < x0 + ((z - z0) / (z1 - z0)) * (x1 - x0);
  });
  return crossed.length % 2 === 1;
}

export function holds(shapes, x: number, z: number): boolean {
  return shapes.some((shape) => {
    if (shape.points) return isInPolygon(shape.points, x, z);
    const [east, north] = [x - shape.x, z - shape.z];
    if (shape.radius) return Math.hypot(east, north) < shape.radius;
    return east >= 0 && east < shape.width && north >= 0 && north < shape.length;
  });
}
