using System;
using System.Linq;
using UnityEngine;
using Wildseed.StandIn;

namespace Wildseed.Rig.Bench;

/// <summary>100,000 baked trees on 4 km, all in range: 4 variants of 2 parts and 3 levels, seen from a camera at 20 m/s.</summary>
static class Forest
{
    const int Frames = 3000;
    static readonly float[] Heights = [0.15f, 0.03f, 0.0001f];

    public static object Run()
    {
        var trees = new SpawnerLayer { name = "tree", count = 100_000, spacing = 6, scale = new FloatRange(0.8f, 1.3f), drawInstanced = true, realDistance = 40, shadowDistance = 150 };
        trees.variants = [.. Enumerable.Range(0, 4).Select(index => new Variant { prefab = Tree($"tree {index}") })];
        SpawnerAsset asset = ScriptableObject.CreateInstance<SpawnerAsset>();
        asset.settings = new SpawnerSettings { layers = [trees], area = [Shape.Rectangle(0, 0, 4000, 4000)] };
        using (var job = new ScatterJob(asset.settings))
            asset.baked = job.Finish();
        Transform camera = new GameObject("Camera") { tag = "MainCamera" }.AddComponent<Camera>().transform;
        camera.position = new Vector3(1500, 2, 1500);

        long before = GC.GetTotalMemory(true);
        ResourceSpawner spawner = new GameObject("Spawner").AddComponent<ResourceSpawner>();
        spawner.asset = asset;
        var (loadFrames, worstOfLoad) = (0, 0.0);
        for (; !spawner.IsReady; loadFrames++)
            worstOfLoad = Math.Max(worstOfLoad, Measure.Milliseconds(Engine.Frame));
        Engine.Frame();
        double megabytes = (GC.GetTotalMemory(true) - before) / 1048576.0;

        var calls = Graphics.Calls = [];
        Engine.Frame();
        Graphics.Calls = null;
        var submitted = calls.ToArray();
        void Submit()
        {
            for (int index = 0; index < submitted.Length; index++)
                Graphics.RenderMeshInstanced(submitted[index].Settings, submitted[index].Mesh, 0, submitted[index].Data, submitted[index].Count, submitted[index].Start);
        }
        Action frame = Engine.Frame, submit = Submit;
        var (ours, plain) = (new double[Frames], new double[Frames]);
        double Drive(float way) => Measure.Bytes(() =>
        {
            for (int index = 0; index < Frames; index++)
            {
                camera.position += new Vector3(0.8f, 0, 0.6f) * (way * 20 / 60);
                (ours[index], plain[index]) = (Measure.Milliseconds(frame), Measure.Milliseconds(submit));
            }
        });
        // The way out fills the pools.
        Drive(1);
        double bytes = Drive(-1) / Frames;
        double shift = Measure.Milliseconds(() => WorldOrigin.Shift(new Vector3(1000, 0, 1000)));
        return new { calls = submitted.Length, megabytes, loadFrames, worstOfLoad, frame = ours.Average(), p99 = Measure.Percentile(ours, 0.99), worst = ours.Max(), plain = plain.Average(), bytes, shift };
    }

    static GameObject Tree(string name)
    {
        LODGroup group = new GameObject(name).AddComponent<LODGroup>();
        Renderer Part(float height)
        {
            var part = new GameObject("Part");
            part.transform.SetParent(group.transform, false);
            part.transform.localPosition = Vector3.up * height;
            part.AddComponent<MeshFilter>().sharedMesh = new Mesh();
            MeshRenderer renderer = part.AddComponent<MeshRenderer>();
            renderer.sharedMaterial = new Material(Shader.Find("Standard")) { enableInstancing = true };
            return renderer;
        }
        group.size = 12;
        group.SetLODs([.. Heights.Select(height => new LOD(height, [Part(0), Part(5)]))]);
        return group.gameObject;
    }
}
