// A project may have switched off any of Unity's modules. One that the manifest declares comes back with the package.
import { readdirSync, readFileSync } from "node:fs";
import { inRepository } from "./output/paths.js";

/** Names that show that code needs a module. */
const SIGNS: Readonly<Record<string, RegExp>> = {
  ai: /\bUnityEngine\.AI\b/,
  animation: /\b(Animator|AnimationClip)\b/,
  audio: /\bAudio(Source|Clip|Listener)\b/,
  imageconversion: /\b(EncodeToPNG|LoadImage)\b/,
  imgui: /\b(GUILayout|GUIContent)\b/,
  jsonserialize: /\bJsonUtility\b/,
  particlesystem: /\bParticleSystem\b/,
  physics: /\b(Physics|Collider|RaycastHit|Rigidbody)\b/,
  physics2d: /\b(Physics|Collider|Rigidbody)2D\b/,
  terrain: /\bTerrainData\b/,
  terrainphysics: /\bTerrainCollider\b/,
  tilemap: /\bUnityEngine\.Tilemaps\b/,
  ui: /\bUnityEngine\.UI\b/,
  uielements: /\bUnityEngine\.UIElements\b/,
  unitywebrequest: /\bUnityWebRequest\b/,
};

/** A line for each module that the package's C# uses and its manifest does not declare. */
export function undeclaredModules(folder: string): string[] {
  const manifest = readFileSync(inRepository(`${folder}/package.json`), "utf8");
  const { dependencies } = JSON.parse(manifest) as { dependencies: Record<string, string> };
  const undeclared = Object.entries(SIGNS).filter(([name]) => !(`com.unity.modules.${name}` in dependencies));
  return readdirSync(inRepository(folder), { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".cs") && !path.includes("Rig~"))
    .flatMap((path) => {
      const code = readFileSync(inRepository(`${folder}/${path}`), "utf8").replace(
        /"(?:[^"\\\n]|\\.)*"|\/\/.*/g,
        "",
      );
      return undeclared
        .filter(([, sign]) => sign.test(code))
        .map(([name]) => `${folder}/${path} needs com.unity.modules.${name}. Add it to the manifest.`);
    });
}
