using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine;

namespace Wildseed.Editor
{
    /// <summary>Keeps a preview of each spawner and planter that a view has shown in edit mode. They share one budget.</summary>
    internal static class Previews
    {
        const float MillisecondsToATick = 12;

        static readonly List<WorldPreview> All = new List<WorldPreview>();
        static LivingWorld[] worlds;
        static int turn;

        /// <summary>Raised when one has something new to show or to say.</summary>
        public static event Action Changed;

        /// <summary>Null if it has none yet.</summary>
        public static WorldPreview Find(LivingWorld world) => All.Find(preview => preview.World == world);

        public static WorldPreview Of(LivingWorld world)
        {
            WorldPreview preview = Find(world);
            if (preview == null)
                All.Add(preview = world is ChunkPlanter planter ? new PlanterPreview(planter) : (WorldPreview)new SpawnerPreview((ResourceSpawner)world));
            return preview;
        }

        public static void Draw(Camera camera, List<Camera> seeing)
        {
            worlds ??= Resources.FindObjectsOfTypeAll<LivingWorld>();
            foreach (LivingWorld world in worlds.Where(IsOn))
            {
                bool isHidden = camera.cameraType == CameraType.SceneView && SceneVisibilityManager.instance.IsHidden(world.gameObject);
                if (!isHidden && StageUtility.IsGameObjectRenderedByCamera(world.gameObject, camera))
                    Of(world).Scenery.Draw(camera, seeing);
            }
        }

        /// <summary>Whether it is in a scene, and would run if play began.</summary>
        public static bool IsOn(LivingWorld world) => world != null && world.enabled && world.gameObject.activeInHierarchy && world.gameObject.scene.IsValid();

        public static void NoticeEdit() => All.ForEach(preview => preview.NoticeEdit());

        public static void Clear()
        {
            All.ForEach(preview => preview.Dispose());
            All.Clear();
            worlds = null;
        }

        [InitializeOnLoadMethod]
        static void Watch()
        {
            EditorApplication.update += Tick;
            EditorApplication.hierarchyChanged += () => worlds = null;
            Undo.undoRedoPerformed += NoticeEdit;
            AssemblyReloadEvents.beforeAssemblyReload += Clear;
            EditorApplication.playModeStateChanged += _ => Clear();
        }

        static void Tick()
        {
            if (All.Count == 0 || EditorApplication.isPlayingOrWillChangePlaymode)
                return;
            foreach (WorldPreview gone in All.FindAll(preview => preview.World == null))
            {
                gone.Dispose();
                All.Remove(gone);
            }
            var clock = new FrameClock(MillisecondsToATick);
            bool hasNews = false;
            // The next tick goes on where this one stops, so that a large forest holds up no other.
            for (int visited = 0; visited < All.Count && !clock.IsSpent; visited++)
                hasNews |= All[turn = (turn + 1) % All.Count].Tick(clock, All.Count);
            if (!hasNews)
                return;
            Changed?.Invoke();
            SceneView.RepaintAll();
            EditorApplication.QueuePlayerLoopUpdate();
        }
    }
}
