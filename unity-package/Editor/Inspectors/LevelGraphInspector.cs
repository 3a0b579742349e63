using System;
using UnityEditor;
using UnityEngine;

namespace Wildseed.Editor
{
    [CustomEditor(typeof(LevelGraphAsset))]
    internal sealed class LevelGraphInspector : CheckedInspector
    {
        static readonly Color Rock = new Color(0.14f, 0.15f, 0.17f), Passage = new Color(0.73f, 0.68f, 0.59f), Floor = new Color(0.42f, 0.40f, 0.37f);
        static readonly Color Start = new Color(0.18f, 0.55f, 0.33f), Exit = new Color(0.7f, 0.22f, 0.18f), Lock = new Color(0.94f, 0.71f, 0), Secret = new Color(0.56f, 0.48f, 0.85f);

        [NonSerialized] Dungeon preview;
        [NonSerialized] string previewed;
        [NonSerialized] int seed = 1;

        protected override void Refresh()
        {
            base.Refresh();
            if (SettingsCheck.CanAsk)
                Refresh((LevelGraphAsset)target);
        }

        protected override void Draw()
        {
            Rect frame = GUILayoutUtility.GetAspectRect(1.3f);
            if (Event.current.type == EventType.Repaint)
                Draw(frame, preview);
            if (GUILayout.Button("Another Layout"))
                seed++;
            DrawSettings();
        }

        static void Draw(Rect frame, Dungeon dungeon)
        {
            EditorGUI.DrawRect(frame, Rock);
            if (dungeon == null)
                return;
            (int columns, int rows) = (dungeon.tiles[0].Length, dungeon.tiles.Length);
            float scale = Math.Min(frame.width / columns, frame.height / rows);
            (float left, float bottom) = (frame.x + (frame.width - scale * columns) / 2, frame.y + (frame.height + scale * rows) / 2);
            Rect Shown(TileRect rect) => new Rect(left + rect.x * scale, bottom - (rect.y + rect.height) * scale, rect.width * scale, rect.height * scale);
            Rect Tile(int x, int y) => Shown(new TileRect { x = x, y = y, width = 1, height = 1 });
            foreach (TileRect passage in dungeon.passages)
                EditorGUI.DrawRect(Shown(passage), Passage);
            for (int room = 0; room < dungeon.rooms.Length; room++)
            {
                EditorGUI.DrawRect(Shown(dungeon.rooms[room]), room == dungeon.start ? Start : room == dungeon.exit ? Exit : Floor);
                EditorGUI.LabelField(Shown(dungeon.rooms[room]), dungeon.rooms[room].name, EditorStyles.whiteMiniLabel);
            }
            foreach (Door door in dungeon.doors)
                EditorGUI.DrawRect(Tile(door.x, door.y), door.key >= 0 ? Lock : door.isSecret ? Secret : Passage);
            foreach (DungeonKey key in dungeon.keys)
                EditorGUI.DrawRect(Tile(key.x, key.y), Lock);
        }

        void Refresh(LevelGraphAsset asset)
        {
            string shown = seed + JsonUtility.ToJson(asset.graph);
            if (shown == previewed)
                return;
            (previewed, preview) = (shown, null);
            try
            {
                preview = asset.Preview(seed);
            }
            catch (WildseedException)
            {
                // The fault shows under its field.
            }
        }
    }
}
