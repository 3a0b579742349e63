import {
  BufferAttribute,
  BufferGeometry,
  Color,
  DirectionalLight,
  Group,
  HemisphereLight,
  MathUtils,
  Mesh,
  MeshLambertMaterial,
} from "three";
import type { Herd, ScatterRecipe, ScatterResult, Vector3 } from "wildseed";
import { createHerd, scatter } from "wildseed";
import CAVE from "../../samples/any-surface/cave.json";
import PLANET from "../../samples/any-surface/planet.json";
import { createGround } from "../../ts-src/headless/physx/physx-ground.js";
import type { TriangleMesh } from "../../ts-src/headless/terrain/terrain.js";
import { cave, objOf, planet } from "../../ts-src/tools/sample-solids.js";
import type { Shown } from "./island/scene-view.js";
import { SceneView } from "./island/scene-view.js";
import { SEEDS } from "./shell/controls.js";
import type { Demo } from "./shell/demo.js";
import type { Panel } from "./shell/panel.js";
import { jsonText } from "./shell/share.js";

const HINT = "The cave's near side is cut away. All of this is placed and steered by rays and sphere casts.";
const CUT = CAVE.area.z;
const WATER = { position: [0, -10, 0], layer: 4, isTrigger: true } as const;
const [ROOST, SHOAL]: Vector3[] = [
  [6, 7, 3],
  [14, -2, 3],
];

function modelOf({ vertices, triangles }: TriangleMesh, inkAt: (point: Vector3) => Color): Mesh {
  const inks = Array.from({ length: vertices.length / 3 }, (_, at) =>
    inkAt([vertices[3 * at], vertices[3 * at + 1], vertices[3 * at + 2]]).toArray(),
  );
  const geometry = new BufferGeometry()
    .setAttribute("position", new BufferAttribute(vertices, 3))
    .setAttribute("color", new BufferAttribute(Float32Array.from(inks.flat()), 3))
    .setIndex(new BufferAttribute(triangles, 1));
  geometry.computeVertexNormals();
  return new Mesh(geometry, new MeshLambertMaterial({ vertexColors: true }));
}

function behindCut(mesh: TriangleMesh): TriangleMesh {
  const { vertices, triangles } = mesh;
  return {
    ...mesh,
    triangles: triangles.filter((_, at) => vertices[3 * triangles[at - (at % 3)] + 2] > CUT - 1),
  };
}

function creaturesOf({ walkers }: Herd, variant: string): Shown[] {
  return walkers.map(({ position, heading }) => {
    const half = Math.atan2(heading[0], heading[2]) / 2;
    return { variant, position, rotation: [0, Math.sin(half), 0, Math.cos(half)], scale: 1 };
  });
}

export async function start(panel: Panel): Promise<Demo> {
  const { controls } = panel;
  const meshes = { cave: cave(), planet: planet() };
  const [inCave, onPlanet] = [await createGround(meshes.cave), await createGround(meshes.planet)];
  panel.onLeave(() => [inCave, onPlanet].forEach((ground) => ground.dispose()));
  inCave.add({ kind: "box", size: [80, 20, 40] }, WATER);

  const outlook = { ink: "#1b1d2b", centre: [19, 4, 0], distance: 192, slant: 1.42 } as const;
  const view = new SceneView(panel, outlook, `A cave with bats and fish, and a small wooded planet. ${HINT}`);
  const rock = ([, y]: Vector3): Color =>
    new Color("#3a8fc4").lerp(new Color("#b3a48e"), MathUtils.smoothstep(y, -0.3, 0.3));
  const grass = (point: Vector3): Color =>
    new Color("#83b95c").lerp(new Color("#c9bfa6"), MathUtils.smoothstep(Math.hypot(...point), 30.1, 30.8));
  const globe = new Group().add(modelOf(meshes.planet, grass));
  globe.position.set(49, 5, 0);
  globe.scale.setScalar(0.48);
  const sun = new DirectionalLight("#fff3dc", 1.5);
  sun.position.set(-1, 1.2, -2);
  view.world.add(
    modelOf(behindCut(meshes.cave), rock),
    globe,
    sun,
    new HemisphereLight("#ffffff", "#77708a", 1.5),
  );

  const counts = CAVE.layers.map(({ name, count }) =>
    controls.slider(name, `${name[0].toUpperCase()}${name.slice(1)}s`, {
      least: 0,
      most: 150,
      step: 5,
      usual: count,
    }),
  );
  const seed = controls.slider("seed", "Seed", SEEDS);
  // The cave's OBJ file has no lake, so the command places the same only if water blocks nothing.
  const layers = (): object[] =>
    CAVE.layers.map((layer, at) => ({ ...layer, count: counts[at].value, blockingMask: 0 }));
  const recipe = (): ScatterRecipe => ({ ...CAVE, seed: seed.value, layers: layers() }) as ScatterRecipe;
  let result: ScatterResult;

  const space = inCave.space();
  const flying = { ground: "air", wait: 0, radius: 0.5 } as const;
  const bats = createHerd(
    { ...flying, agents: 10, home: ROOST, leash: 28, speed: 5, altitude: [8, 16] },
    { space },
  );
  const fish = createHerd(
    { ...flying, agents: 8, home: SHOAL, leash: 10, speed: 1.5, depth: [0.7, 4] },
    { space },
  );
  const showCreatures = (): void =>
    view.show([...creaturesOf(bats, "bat"), ...creaturesOf(fish, "fish")], "creatures");
  return {
    hint: HINT,
    build() {
      result = scatter(recipe(), inCave);
      const planted = scatter({ ...(PLANET as object as ScatterRecipe), seed: seed.value }, onPlanet);
      view.show(result.placements, "cave");
      view.show(planted.placements, "planet", globe);
      showCreatures();
      panel.say(result.report.warnings.join("\n"));
    },
    advance(seconds) {
      globe.rotation.set(-0.6, globe.rotation.y + seconds / 6, 0);
      for (const herd of [bats, fish]) herd.tick(seconds);
      showCreatures();
    },
    draw: () => view.draw(),
    figures: () => [
      ...result.report.layers.map(({ name, placed }) => `${placed} ${name}s`),
      `${bats.walkers.filter(({ position }) => position[1] > 0).length} bats in the air`,
      `${fish.walkers.filter(({ position }) => position[1] < 0).length} fish in the lake`,
    ],
    buttons: {
      Scare() {
        for (const herd of [bats, fish])
          for (const agent of herd.agents()) herd.system.flee(agent, [14, 1, 3]);
      },
    },
    takeaway: {
      recipe,
      command: () => "scatter recipe.json --terrain cave.obj --obj-axes stored",
      files: { "cave.obj": () => objOf(meshes.cave), "placements.json": () => jsonText(result) },
    },
  };
}
