using System.Collections.Generic;
using System.Linq;
using NUnit.Framework;
using UnityEditor;
using UnityEngine;
using Wildseed.Editor;
using Wildseed.StandIn;

namespace Wildseed.Rig;

/// <summary>For tests of what the Scene view shows in edit mode, and of its tools.</summary>
public abstract class SceneViewTest : DrawingTest
{
    protected static Camera SceneCamera => SceneView.lastActiveSceneView.camera;

    [TearDown]
    public void CloseViews()
    {
        Previews.Clear();
        SceneView.lastActiveSceneView.pivot = default;
        AssetDatabase.DeleteAsset("Assets");
    }

    /// <summary>What a camera draws now.</summary>
    protected static List<DrawnInstance> Render(Camera camera = null)
    {
        List<DrawnInstance> drawn = Graphics.Recording = [];
        (camera != null ? camera : SceneCamera).Render();
        Graphics.Recording = null;
        return drawn;
    }

    /// <summary>What the Scene view draws once every preview has caught up. With <paramref name="seconds"/> at 0, only edits that are told at once count.</summary>
    protected static List<DrawnInstance> Settled(double seconds = 600)
    {
        Engine.Frame();
        Render();
        User.Waits(seconds);
        LivingWorld[] worlds = Resources.FindObjectsOfTypeAll<LivingWorld>();
        for (int tick = 0; tick < 20_000 && (tick <= worlds.Length || worlds.Any(world => Previews.Find(world)?.IsWorking == true)); tick++)
            Engine.Frame();
        return Render();
    }

    protected static Vector3[] PlacesOf(IEnumerable<DrawnInstance> drawn) => [.. drawn.Select(each => each.Matrix.Origin)];

    protected static Vector3[] PlacesOf(IEnumerable<Placement> placements) => [.. placements.Select(each => each.Position)];

    /// <summary>A layer whose prefab has one mesh at its pivot, with a material as the pipeline gives it.</summary>
    protected SpawnerLayer Visible(string name, int count, float spacing = 2)
    {
        SpawnerLayer layer = Layer(name, count, spacing);
        WithMesh(layer.variants[0].prefab);
        return layer;
    }

    protected static GameObject WithMesh(GameObject prefab)
    {
        Part(prefab, prefab.name).sharedMaterial.enableInstancing = false;
        return prefab;
    }

    protected UnityEditor.Editor Open(params Object[] selection) => Own(UnityEditor.Editor.CreateEditor(selection));

    protected UnityEditor.Editor OpenTool(LivingWorld world, string tool)
    {
        Selection.activeGameObject = world.gameObject;
        UnityEditor.Editor editor = Open(world);
        User.Looks(editor.OnInspectorGUI, tool);
        return editor;
    }

    /// <summary>Drags the brush eastward along z = 50.</summary>
    protected static void Stroke(UnityEditor.Editor editor, float from, float to, bool shift = false)
    {
        foreach ((EventType type, float x) in new[] { (EventType.MouseDown, from), (EventType.MouseDrag, (from + to) / 2), (EventType.MouseDrag, to), (EventType.MouseUp, to) })
            User.InScene(editor, new Event { type = type, mousePosition = new Vector2(x, 50), shift = shift });
    }
}
