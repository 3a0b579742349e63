import fc from "fast-check";

/** A decimal with two places, as a person would type it. */
export const decimal = (least, most) => fc.integer({ min: least * 100, max: most * 100 }).map((n) => n / 100);
export const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
export const range = (least, most) =>
  fc.tuple(decimal(least, most), decimal(least, most)).map((ends) => ends.sort((a, b) => a - b));

const coordinate = decimal(-60, 60);
export const shape = fc.oneof(
  fc.record({ x: coordinate, z: coordinate, width: decimal(1, 80), length: decimal(1, 80) }),
  fc.record({ x: coordinate, z: coordinate, radius: decimal(1, 40) }),
  fc.record({ points: fc.array(fc.tuple(coordinate, coordinate), { minLength: 3, maxLength: 7 }) }),
);

export const rules = {
  spacing: decimal(1, 6),
  sampler: fc.constantFrom("blueNoise", "grid"),
  radius: maybe(decimal(0, 3)),
  maxSlope: maybe(decimal(5, 60)),
  minHeight: maybe(decimal(4, 12)),
  maxUnevenness: maybe(decimal(0, 1)),
  exclude: maybe(fc.array(shape, { maxLength: 2 })),
  clumps: maybe(
    fc.record({ size: decimal(5, 60), coverage: decimal(0, 1), shape: fc.constantFrom("groves", "veins") }),
  ),
  variants: fc.constantFrom(undefined, ["a", "b"], [{ name: "a", weight: 0 }, "b"]),
  scale: maybe(range(0.5, 2)),
  yaw: maybe(range(-90, 90)),
  tilt: decimal(0, 1),
  sink: decimal(0, 1),
};

const amount = fc.oneof(
  fc.record({ count: fc.nat(300) }),
  fc.record({ density: decimal(0, 0.2) }),
  fc.constant({}),
);

export const scatterRecipe = fc.record({
  seed: fc.integer(),
  area: fc.array(shape, { minLength: 1, maxLength: 3 }),
  exclude: fc.array(shape, { maxLength: 1 }),
  flat: fc.constantFrom(undefined, undefined, "xz", "xy"),
  layers: fc
    .array(fc.tuple(fc.record(rules), amount), { minLength: 1, maxLength: 3 })
    .map((layers) => layers.map(([each, size], index) => ({ name: `layer ${index}`, ...each, ...size }))),
});
