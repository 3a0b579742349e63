#if !RELEASED
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;
using Wildseed.Editor;
using Wildseed.StandIn;

namespace Wildseed.Rig.Bench;

/// <summary>The edit-mode preview of 100,000 trees of two parts: from opening it, and from each stroke of the brush, until it shows.</summary>
static class ForestPreview
{
    const int Trees = 100_000, Strokes = 21;

    public static object Run()
    {
        Engine.ExitPlayMode();
        Physics.World = new LevelWorld();
        LevelWorld.CostAboutOneMicrosecond();
        ResourceSpawner spawner = new GameObject("Forest").AddComponent<ResourceSpawner>();
        spawner.asset = ScriptableObject.CreateInstance<SpawnerAsset>();
        var trees = new SpawnerLayer { name = "tree", count = Trees, slope = new FloatRange(0, 30), scale = new FloatRange(0.8f, 1.3f) };
        trees.variants[0].prefab = new Placeholders(item => item).For(LayerPreset.Forest);
        spawner.asset.settings = new SpawnerSettings { layers = [trees], area = [Shape.Rectangle(0, 0, 1000, 1000)] };
        Selection.activeGameObject = spawner.gameObject;
        UnityEditor.EditorTools.ToolManager.SetActiveTool(typeof(MaskTool));
        UnityEditor.Editor editor = UnityEditor.Editor.CreateEditor(spawner);
        WorldPreview preview = Previews.Of(spawner);
        var ticks = new List<double>();
        void Settle()
        {
            do
                ticks.Add(Measure.Milliseconds(Engine.Frame));
            while (preview.IsWorking);
        }
        double first = Measure.Milliseconds(Settle), firstWorstTick = ticks.Max();
        ticks.Clear();

        void Send(EventType type, float x, float z) => User.InScene(editor, new Event { type = type, mousePosition = new Vector2(x, z), shift = true });
        double[] strokes = [.. Enumerable.Range(0, Strokes).Select(stroke =>
        {
            Send(EventType.MouseDown, 400, 40 * stroke + 40);
            return Measure.Milliseconds(() =>
            {
                Send(EventType.MouseDrag, 500, 40 * stroke + 40);
                Send(EventType.MouseUp, 500, 40 * stroke + 40);
                Settle();
            });
        })];
        Graphics.Calls = [];
        SceneView.lastActiveSceneView.camera.Render();
        if (Graphics.Calls.Sum(call => call.Count) != 2 * Trees)
            throw new InvalidOperationException($"The preview fell short. {preview.Fault}");
        (int calls, Graphics.Calls) = (Graphics.Calls.Count, null);
        double repaint = Measure.InTurn(9, SceneView.lastActiveSceneView.camera.Render)[0];
        double scatter = Measure.InTurn(7, () =>
        {
            using var job = new ScatterJob(spawner.asset.settings);
            job.Finish();
        })[0];
        Engine.EnterPlayMode();
        return new { calls, repaint, first, firstWorstTick, stroke = Measure.Percentile(strokes, 0.5), firstStroke = strokes[0], worstStroke = strokes.Max(), worstTick = ticks.Max(), scatter };
    }
}
#endif
