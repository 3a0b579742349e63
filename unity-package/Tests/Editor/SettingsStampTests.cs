using System;
using System.Collections.Generic;
using NUnit.Framework;
using UnityEngine;
using Wildseed.Editor;

namespace Wildseed.Tests.Editor
{
    public sealed class SettingsStampTests
    {
        static readonly Action<SpawnerLayer>[] Idle =
        {
            layer => layer.maxHeight.value = 7,
            layer => layer.jitter = 0.1f,
            layer => layer.density = 5,
            layer => layer.exclude[0].radius = 9,
            layer => layer.exclude[0].points.Add(Vector2.one),
            layer => layer.respawn = new FloatRange(1, 2),
            layer => layer.stages.Add(new Stage { name = "stump" }),
            layer => (layer.prewarm, layer.drawInstanced) = (4, true),
        };

        static readonly Action<SpawnerLayer>[] Moving =
        {
            layer => layer.maxHeight.enabled = true,
            layer => layer.maxHeight = 7,
            layer => layer.minHeight = 7,
            layer => layer.count++,
            layer => layer.amount = Amount.Density,
            layer => layer.spacing += 1e-6f,
            layer => layer.exclude[0].size.y++,
            layer => layer.exclude.Clear(),
            layer => layer.tags.Add("a,b"),
            layer => layer.tags.AddRange(new[] { "a", "b" }),
            layer => layer.variants[0].weight = 2,
            layer => layer.variants.Add(new Variant()),
        };

        static string StampAfter(Action<SpawnerLayer> change)
        {
            var settings = new SpawnerSettings();
            settings.layers[0].exclude.Add(Shape.Rectangle(1, 2, 3, 4));
            change(settings.layers[0]);
            return SettingsStamp.Of(settings);
        }

        [Test]
        public void AValueThatMovesNoPlacementLeavesTheStamp() =>
            Assert.That(Array.ConvertAll(Idle, StampAfter), Is.All.EqualTo(StampAfter(_ => { })));

        [Test]
        public void EachOtherValueGivesAStampOfItsOwn() =>
            Assert.That(new List<string>(Array.ConvertAll(Moving, StampAfter)) { StampAfter(_ => { }) }, Is.Unique);

        // Stamps are stored. If a new field changed this one, every user's bake would seem stale. Released assets hold this slope.
        [Test]
        public void TheStampIsTheSameInEveryRelease() => Assert.That(StampAfter(layer => (layer.maxHeight, layer.slope) = (7, new FloatRange(0, 90))), Is.EqualTo("8HvjJyFCmjM79q8MqDcQ"));
    }
}
