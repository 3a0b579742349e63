using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace Wildseed.Editor
{
    /// <summary>Bakes many spawners with no questions. One that fails keeps its old bake, and the others go on.</summary>
    public static class BatchBake
    {
        /// <summary>For <c>-batchmode -quit -executeMethod Wildseed.Editor.BatchBake.All</c>. Opens each scene under Assets in turn.</summary>
        /// <exception cref="WildseedException">A bake failed. Unity then exits with code 1.</exception>
        public static void All()
        {
            if (!EditorSceneManager.SaveCurrentModifiedScenesIfUserWantsTo())
                return;
            var bakedIn = new Dictionary<string, string>();
            var faults = new List<string>();
            foreach (string guid in AssetDatabase.FindAssets("t:Scene", new[] { "Assets" }))
            {
                Scene scene = EditorSceneManager.OpenScene(AssetDatabase.GUIDToAssetPath(guid));
                foreach (ResourceSpawner spawner in SpawnersIn(scene))
                    BakeOnce(spawner, bakedIn, faults);
            }
            Debug.Log($"Wildseed: {bakedIn.Count} baked, {faults.Count} failed.");
            if (faults.Count > 0)
                throw new WildseedException(string.Join("\n", faults));
        }

        [MenuItem("Tools/Wildseed/Bake Open Scenes")]
        internal static void OpenScenes()
        {
            ResourceSpawner[] spawners = Enumerable.Range(0, SceneManager.sceneCount).Select(SceneManager.GetSceneAt).Where(scene => scene.isLoaded).SelectMany(SpawnersIn).ToArray();
            foreach (ResourceSpawner spawner in spawners)
                EditorActions.Run(spawner, () => SpawnerBaker.BakeAfterAsking(spawner));
        }

        static IEnumerable<ResourceSpawner> SpawnersIn(Scene scene) =>
            scene.GetRootGameObjects().SelectMany(root => root.GetComponentsInChildren<ResourceSpawner>(true)).Where(spawner => spawner.source == PlacementSource.Baked);

        // Assets are known by path, since opening a scene unloads those that it does not use.
        static void BakeOnce(ResourceSpawner spawner, Dictionary<string, string> bakedIn, List<string> faults)
        {
            string place = $"{spawner.gameObject.scene.name}/{spawner.name}";
            string path = spawner.asset != null ? AssetDatabase.GetAssetPath(spawner.asset) : "";
            if (path.Length > 0 && bakedIn.TryGetValue(path, out string first))
            {
                Debug.LogWarning($"Wildseed: {place} shares {path} with {first}, and keeps the bake made there.");
                return;
            }
            try
            {
                SpawnerBaker.Bake(spawner, _ => false, summary =>
                {
                    Debug.Log($"Wildseed: {place}\n{summary}");
                    return true;
                });
                bakedIn[path.Length > 0 ? path : place] = place;
                // An asset with no file of its own is saved inside the scene.
                if (path.Length == 0)
                    EditorSceneManager.SaveScene(spawner.gameObject.scene);
                foreach (string warning in spawner.asset.Baked.Warnings)
                    Debug.LogWarning($"Wildseed: {place}: {warning}");
            }
            catch (WildseedException error)
            {
                faults.Add($"{place}: {error.Message}");
            }
        }
    }
}
