using System;
using System.Linq;
using NUnit.Framework;
using UnityEngine;
using Wildseed.StandIn;

namespace Wildseed.Rig;

/// <summary>Plays one of the tutorials' games. Nothing has a frame budget, so that a slow host plays the same game.</summary>
public abstract class GameTest : SampleTest
{
    protected static WorldEvent[] Things(string layer) => [.. All<LivingWorld>().Single().Standing.Where(each => each.Placement.Layer == layer)];

    protected static Transform Named(string name) => All<Transform>().Single(each => each.name == name);

    protected static void Start()
    {
        Engine.EnterPlayMode();
        Wanderer.FrameBudget = 0;
        Play(1, () => Array.ForEach(All<LivingWorld>(), world => world.frameBudget = 0));
    }

    protected void PlayUntil(string button, int seconds, Func<bool> isDone)
    {
        Press(button);
        bool wasDone = false;
        for (int second = 0; second < seconds && !wasDone; second++)
            Play(1, () => wasDone |= isDone());
        Assert.That(wasDone, Is.True, $"{button}: {Shown.Status}");
    }

    /// <summary>A game writes its panel once a frame.</summary>
    protected void PressAndLook(params string[] buttons)
    {
        Array.ForEach(buttons, Press);
        Engine.Frame();
    }
}
