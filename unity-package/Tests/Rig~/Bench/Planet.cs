using System;
using UnityEngine;

namespace Wildseed.Rig.Bench;

/// <summary>The bake and the streaming scene, on all surfaces of a ball.</summary>
static class Planet
{
    const int Count = 50_000;
    const float Side = 1000;

    static readonly Optional<UpSettings> Outward = new(new UpSettings(), true);

    /// <summary>The same layer on level ground and on a ball of the same area.</summary>
    public static object Bake()
    {
        LevelWorld.CostAboutOneMicrosecond();
        float radius = Side / MathF.Sqrt(4 * MathF.PI);
        (LevelWorld level, BallWorld ball) = (new(), new(radius));
        void OnLevel()
        {
            Physics.World = level;
            Scatter(Surface.Top, Shape.Rectangle(0, 0, Side, Side), new GroundSettings());
        }
        void OnBall()
        {
            Physics.World = ball;
            Scatter(Surface.All, Shape.Rectangle(-radius, -radius, 2 * radius, 2 * radius), new GroundSettings { up = Outward });
        }
        OnBall();
        double queries = ball.Queries / (double)Count;
        double[] times = Measure.InTurn(5, OnBall, OnLevel);
        return new { milliseconds = times[0], level = times[1], queries };
    }

    /// <summary>10 km at 10 m/s, round a ball with a radius of 1 km. The way is aslant, and shifts with each lap.</summary>
    public static object Walk()
    {
        const float Radius = 1000;
        Physics.World = new BallWorld(Radius);
        Releases.Warmup();
        ChunkPlanter planter = Loading.Scene();
        planter.ground.up = Outward;
        planter.kinds.ForEach(layer => layer.kind.rules.surface = Surface.All);
        float angle = 0;
        void Step()
        {
            angle += 10f / 60 / Radius;
            float turn = 0.6f + angle / 8, outward = MathF.Sin(angle);
            planter.transform.position = new Vector3(outward * MathF.Cos(turn), MathF.Cos(angle), outward * MathF.Sin(turn)) * (Radius + 2);
        }
        Step();
        return StreamingWalk.Walk(planter, Step);
    }

    static void Scatter(Surface surface, Shape area, GroundSettings ground)
    {
        var layer = new SpawnerLayer { name = "ore", count = Count, surface = surface, slope = new FloatRange(0, 45), tags = ["Ground"] };
        using var job = new ScatterJob(new SpawnerSettings { layers = [layer], area = [area], ground = ground });
        if (job.Finish().Count != Count)
            throw new InvalidOperationException("The bake fell short.");
    }
}
