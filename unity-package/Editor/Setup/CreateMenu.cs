using System;
using UnityEditor;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Wildseed.Editor
{
    /// <summary>GameObject > Wildseed. Each item makes its set-up where the Scene view looks, and its assets in one folder.</summary>
    internal static class CreateMenu
    {
        const string Menu = "GameObject/Wildseed/";
        const string Folder = "Wildseed Assets";

        [MenuItem(Menu + "Resource Spawner")]
        static void Spawner()
        {
            ResourceSpawner spawner = Create(starters => starters.Spawner());
            EditorActions.Run(spawner, () => SpawnerBaker.Bake(spawner));
        }

        [MenuItem(Menu + "Chunk Planter")]
        static void Planter() => Create(starters => starters.Planter());

        [MenuItem(Menu + "Dungeon Generator")]
        static void Dungeon() => Create(starters => starters.Dungeon());

        [MenuItem(Menu + "NavMesh Wanderer")]
        static void NavMeshWanderer() => Create(starters => starters.NavMeshWanderer());

        [MenuItem(Menu + "Wanderer 2D")]
        static void Wanderer2D() => Create(starters => starters.Wanderer2D());

        static T Create<T>(Func<Starters, T> make) where T : Component
        {
            SceneView view = SceneView.lastActiveSceneView;
            T made = make(new Starters(view != null ? view.pivot : Vector3.zero, Save));
            Undo.RegisterCreatedObjectUndo(made.transform.root.gameObject, $"Create {made.transform.root.name}");
            Selection.activeGameObject = made.gameObject;
            return made;
        }

        static Object Save(Object item)
        {
            if (!AssetDatabase.IsValidFolder($"Assets/{Folder}"))
                AssetDatabase.CreateFolder("Assets", Folder);
            string path = AssetDatabase.GenerateUniqueAssetPath($"Assets/{Folder}/{item.name}.{(item is GameObject ? "prefab" : "asset")}");
            if (item is not GameObject model)
            {
                AssetDatabase.CreateAsset(item, path);
                return item;
            }
            GameObject prefab = PrefabUtility.SaveAsPrefabAsset(model, path);
            Object.DestroyImmediate(model);
            return prefab;
        }
    }
}
