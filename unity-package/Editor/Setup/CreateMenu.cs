using System;
using System.Collections.Generic;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine;

namespace Wildseed.Editor
{
    /// <summary>GameObject > Wildseed. Each item makes its set-up where the Scene view looks, and its assets in one folder.</summary>
    internal static class CreateMenu
    {
        const string Menu = "GameObject/Wildseed/";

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
            var roots = new List<GameObject>();
            T made = make(new Starters(view != null ? view.pivot : Vector3.zero, NewAssets.Keep, root =>
            {
                StageUtility.PlaceGameObjectInCurrentStage(root);
                roots.Add(root);
            }));
            foreach (GameObject root in roots)
                Undo.RegisterCreatedObjectUndo(root, $"Create {roots[0].name}");
            Selection.activeGameObject = made.gameObject;
            return made;
        }
    }
}
