using System.Linq;
using UnityEngine;
using Wildseed.Editor;

namespace Wildseed.Rig.Bench;

/// <summary>What the Scene view's tools compute for a bake of 100,000 points, without the drawing.</summary>
static class SceneTools
{
    public static object Run()
    {
        var asset = ScriptableObject.CreateInstance<SpawnerAsset>();
        asset.settings = new SpawnerSettings { layers = [new SpawnerLayer { name = "ore", count = 100_000 }], area = [Shape.Rectangle(0, 0, 1000, 1000)] };
        using (var job = new ScatterJob(asset.settings))
            BakeStore.Replace(asset, job.Finish(), "Bake");
        var points = new PointSelection();
        points.Follow(asset);
        int step = 0;
        double[] times = Measure.InTurn(
            7,
            () => points.All.Pins(new Vector3(100 * ++step, 0, 500), Vector3.up),
            () => points.Pick(asset, new Ray(asset.Baked.ElementAt(step).Position + Vector3.up, Vector3.down), 1),
            () =>
            {
                BakeEdits.Move(asset, points.Selected.Value, Vector3.one * step);
                points.Follow(asset);
            });
        return new { pan = times[0], click = times[1], edit = times[2] };
    }
}
