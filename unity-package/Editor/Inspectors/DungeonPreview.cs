using System;
using UnityEditor;
using UnityEngine;

namespace Wildseed.Editor
{
    /// <summary>Generates a dungeon in edit mode, where a component gets no Update, and draws it.</summary>
    internal static class DungeonPreview
    {
        public static void Generate(DungeonGenerator generator)
        {
            generator.Generate();
            if (Application.isPlaying || generator.Run is not DungeonRun run)
                return;
            double last = EditorApplication.timeSinceStartup;
            void Tick()
            {
                if (generator == null || !generator.enabled || !generator.gameObject.activeInHierarchy)
                    generator.Cancel();
                else if (generator.Run == run)
                    generator.Tick((float)(EditorApplication.timeSinceStartup - last));
                last = EditorApplication.timeSinceStartup;
                SceneView.RepaintAll();
                if (generator.Run == run)
                    return;
                EditorApplication.update -= Tick;
                Undo.undoRedoPerformed -= generator.Cancel;
            }
            EditorApplication.update += Tick;
            Undo.undoRedoPerformed += generator.Cancel;
        }

        /// <summary>Ticks the seed, so that the dungeon on show can be made again.</summary>
        public static void GenerateWithNewSeed(DungeonGenerator generator)
        {
            Undo.RegisterCompleteObjectUndo(generator, "New Seed");
            generator.settings.seed = Guid.NewGuid().GetHashCode() & int.MaxValue;
            EditorActions.MarkChanged(generator);
            Generate(generator);
        }

        [DrawGizmo(GizmoType.Selected | GizmoType.NonSelected)]
        internal static void Draw(DungeonGenerator generator, GizmoType _)
        {
            Gizmos.color = Color.white;
            for (int body = 0; body < generator.Run?.Bodies.Count; body++)
                Gizmos.DrawWireCube(generator.Run.BoxOf(body).Centre, generator.Run.BoxOf(body).Size);
            if (generator.Dungeon is not Dungeon dungeon)
                return;
            DungeonFrame frame = generator.Scenery.frame;
            void Outline(TileRect rect)
            {
                Vector3[] corners = frame.CornersOf(rect);
                for (int corner = 0; corner < corners.Length; corner++)
                    Gizmos.DrawLine(corners[corner], corners[(corner + 1) % corners.Length]);
            }
            Array.ForEach(dungeon.passages, Outline);
            foreach (Room room in dungeon.rooms)
            {
                // From green at the start to red at the exit.
                Gizmos.color = Color.HSVToRGB((1 - (float)room.depth / Math.Max(dungeon.rooms[dungeon.exit].depth, 1)) / 3, 0.8f, 1);
                Array.ForEach(room.Floor, Outline);
            }
        }
    }
}
