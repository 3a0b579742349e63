using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using UnityEngine;

namespace Wildseed.Rig.Bench;

/// <summary>Bakes with slope and tag rules: ours, and the classic recipe in TypeScript and in C#.</summary>
static class Bake
{
    const int Candidates = 100_000;
    const float Side = 1000;

    /// <summary>The argument is the file of the classic recipe's bundle.</summary>
    public static object AgainstClassic(string[] arguments)
    {
        ScriptSession session = ScriptRuntime.Session;
        session.Run(File.ReadAllText(arguments[0]), "classic.js");
        // One candidate in eight is too steep.
        const int count = Candidates / 8 * 7;
        Action ours = () => Ours(count), script = () => session.Run($"classic.bake({Candidates}, {Side})", "run.js");
        double[] free = Measure.InTurn(5, ours, script);
        double garbage = (Measure.Bytes(ours) - count * PlacementRecord.Size) / Candidates, classicGarbage = Measure.Bytes(script) / Candidates;
        double rayMicroseconds = LevelWorld.CostAboutOneMicrosecond();
        double[] costly = Measure.InTurn(9, ours, InCSharp);
        return new { ours = free[0], script = free[1], garbage, classicGarbage, rayMicroseconds, oursCostly = costly[0], csharp = costly[1] };
    }

    /// <summary>The argument is the count. The memory is the process's peak, over what it held before.</summary>
    public static object AtSize(string[] arguments)
    {
        int count = int.Parse(arguments[0], CultureInfo.InvariantCulture);
        Ours(2000);
        double before = Measure.Megabytes();
        Ours(count);
        double peak = Measure.PeakMegabytes();
        return new { peak, grown = peak - before, milliseconds = Measure.InTurn(count > 500_000 ? 3 : 9, () => Ours(count))[0] };
    }

    static void Ours(int count)
    {
        var layer = new SpawnerLayer { name = "ore", count = count, slope = new FloatRange(0, 30), tags = ["Ground"] };
        float side = Side * MathF.Sqrt(Math.Max(count, Candidates) / (float)Candidates);
        using var job = new ScatterJob(new SpawnerSettings { layers = [layer], area = [Shape.Rectangle(0, 0, side, side)] });
        if (job.Finish().Count != count)
            throw new InvalidOperationException("The bake fell short.");
    }

    static void InCSharp()
    {
        var (random, positions) = (new System.Random(1), new List<Vector3>());
        int perSide = (int)Math.Sqrt(Candidates);
        float pitch = Side / perSide, leastUp = MathF.Cos(30 * MathF.PI / 180);
        for (int point = 0; point < perSide * perSide; point++)
        {
            var start = new Vector3((point % perSide + (float)random.NextDouble()) * pitch, 100, (point / perSide + (float)random.NextDouble()) * pitch);
            if (Physics.Raycast(start, Vector3.down, out RaycastHit hit, 200, 1, QueryTriggerInteraction.Ignore) && hit.normal.y >= leastUp && hit.collider.tag == "Ground")
                positions.Add(hit.point);
        }
    }
}
