using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading;
using UnityEngine;
using Wildseed.StandIn;

namespace Wildseed.Rig.Bench;

/// <summary>The streaming scene's first load, at once and under a budget, and what it holds in memory.</summary>
static class Loading
{
    const int Harvests = 50;

    /// <summary>The first load in one frame, and then a save that differs a little.</summary>
    public static object AtOnce()
    {
        double startUp = Measure.Milliseconds(ScriptRuntime.Warmup);
        ChunkPlanter planter = Scene();
        planter.loadAtOnce = true;
        double firstLoad = Measure.Milliseconds(Engine.Frame);
        int loaded = planter.Standing.Count(), events = 0;
        string save = planter.Save();
        foreach (WorldEvent thing in planter.Standing.Where((_, index) => index % 100 == 0).Take(Harvests).ToArray())
            planter.Harvest(thing.Placement.Id);
        planter.Appeared += _ => events++;
        planter.Removed += _ => events++;
        return new { startUp, milliseconds = firstLoad, loaded, load = Measure.Milliseconds(() => planter.Load(save, true)), events };
    }

    /// <summary>A scene that is played with no setting changed, and no warm-up of the game's own.</summary>
    public static object ByDefault()
    {
        ChunkPlanter planter = Scene();
        List<double> frames = PlayUntil(() => planter.IsReady);
        return new { worst = frames.Max(), frames = frames.Count };
    }

    /// <summary>The main thread's share of starting the host, with no rehearsal.</summary>
    public static object HostStart()
    {
        Releases.SkipRehearsal();
        return new { mainThread = Releases.Warmup().Sum() };
    }

    /// <summary>The main thread's share of a warm-up, and then a budgeted first load.</summary>
    public static object AfterWarmup()
    {
        List<double> warmup = Releases.Warmup();
        ChunkPlanter planter = Scene();
        planter.loadAtOnce = false;
        List<double> load = PlayUntil(() => planter.IsReady);
        return new { startUp = warmup.Sum(), worstOfStart = warmup.Max(), worst = load.Max(), frames = load.Count };
    }

    /// <summary>The script's heap with the grass in view as far as 99,000 things take.</summary>
    public static object Heap()
    {
        ChunkPlanter planter = Scene();
        (planter.loadAtOnce, planter.viewDistance, planter.kinds[2].kind.rules.viewDistance) = (true, 387, 387);
        Engine.Frame();
        double megabytes = ScriptHeap.Bytes() / 1048576.0;
        return new { megabytes, loaded = planter.Standing.Count(), collection = Measure.Milliseconds(() => ScriptHeap.Bytes()) };
    }

    /// <summary>Times each frame. They come 60 to a second, so that a worker thread gets as far in each as in a game.</summary>
    public static List<double> PlayUntil(Func<bool> isOver)
    {
        var frames = new List<double>();
        while (!isOver())
        {
            frames.Add(Measure.Milliseconds(Engine.Frame));
            Thread.Sleep((int)Math.Max(1000.0 / 60 - frames[^1], 0));
        }
        return frames;
    }

    /// <summary>Trees, rocks and instanced grass, an hour old.</summary>
    public static ChunkPlanter Scene()
    {
        ChunkPlanter planter = new GameObject("Planter").AddComponent<ChunkPlanter>();
        planter.kinds.AddRange([Kind("tree", 4, 30), Kind("rock", 5, 5), Kind("grass", 1, 200)]);
        PlantRules grass = planter.kinds[2].kind.rules;
        (grass.drawInstanced, grass.viewDistance) = (true, 60);
        planter.Advance(3600);
        return planter;
    }

    static PlantedKind Kind(string name, float spacing, int cap)
    {
        var prefab = new GameObject(name);
        prefab.AddComponent<MeshFilter>().sharedMesh = new Mesh();
        prefab.AddComponent<MeshRenderer>().sharedMaterial = new Material(Shader.Find("Standard")) { enableInstancing = true };
        PlantKind kind = ScriptableObject.CreateInstance<PlantKind>();
        kind.rules = new PlantRules { name = name, spacing = spacing, capPerChunk = cap, chunksPerWave = 4, slope = new FloatRange(0, 30) };
        kind.rules.variants[0].prefab = prefab;
        return new PlantedKind { kind = kind, source = ChunkSource.Endless };
    }
}
