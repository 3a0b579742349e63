using System;
using System.IO;
using System.Linq;
using NUnit.Framework;
using UnityEngine;
using UnityEngine.TestTools;
using Wildseed.Samples;
using Wildseed.StandIn;

namespace Wildseed.Rig;

/// <summary>Follows each tutorial's page up to a step, and looks for what the page says that the reader then sees.</summary>
public sealed class TutorialSteps : GameTest
{
    string Resources => Path.Combine(Scratch, "Assets/Resources");

    [TearDown]
    public void ForgetTheScript()
    {
        Engine.ResourceFolders.Remove(Resources);
        // Scratch is deleted with all that is in it, and these lead into the repository.
        foreach (string link in Directory.Exists(Resources) ? Directory.GetDirectories(Path.Combine(Scratch, "TypeScript/node_modules")) : [])
            Directory.Delete(link);
    }

    [TestCase("farm", typeof(Farm), "chicken3", 4, 0)]
    [TestCase("roguelite", typeof(Roguelite), "hero", 4, 0)]
    [TestCase("valley", typeof(CoopValley), "friend", 5, 9)]
    public void TheSceneShowsBeforeThereIsAScript(string page, Type scene, string model, int buttons, int tiles)
    {
        Paste(page, 1, scene);
        LogAssert.Expect(LogType.Error, new("egister"));
        Engine.EnterPlayMode();
        for (int frame = 0; frame < 900; frame++)
            Engine.Frame();
        Assert.That((Named(model) != null, Shown.Buttons.Count, All<TerrainCollider>().Length), Is.EqualTo((true, buttons, tiles)));
    }

    [Test]
    public void TheFarm([NUnit.Framework.Range(2, 6)] int step)
    {
        Paste("farm", step, typeof(Farm));
        Start();
        switch (step)
        {
            case 2:
                Assert.That((Things("fence").Length, Things("weed").Length), Is.EqualTo((13, 6)));
                break;
            case 3:
                Assert.That(Shown.Status, Does.StartWith("Day 1, spring, weeds 6"));
                PressAndLook("Sleep");
                Assert.That(Number("weeds"), Is.EqualTo(12));
                break;
            case 4:
                PressAndLook("Sow", "Sleep", "Reap", "Weed");
                Assert.That((Number("basket"), Number("weeds")), Is.EqualTo((16, 0)));
                break;
            case 5:
                PressAndLook("Sleep", "Sleep");
                Play(1);
                Assert.That((Shown.Status[..13], Things("mushroom").Length), Is.EqualTo(("Day 3, autumn", 4)));
                PressAndLook("Sleep", "Sleep");
                Play(1);
                Assert.That((Shown.Status[..13], Things("mushroom").Length), Is.EqualTo(("Day 5, spring", 0)));
                break;
            default:
                Play(22);
                Assert.That(Named("chicken0").position.x, Is.GreaterThan(-5));
                Play(14);
                Assert.That(Named("chicken0").position.x, Is.LessThan(-8));
                break;
        }
    }

    [Test]
    public void TheRoguelite([NUnit.Framework.Range(2, 7)] int step)
    {
        Paste("roguelite", step, typeof(Roguelite));
        Start();
        DungeonGenerator floor = All<DungeonGenerator>().Single();
        void Until(string button, string news) => PlayUntil(button, 60, () => Shown.Status.Contains(news, StringComparison.Ordinal));
        switch (step)
        {
            case 2:
                Assert.That((floor.RoomAt(Named("hero").position), floor.Dungeon.seed), Is.EqualTo((floor.Dungeon.start, 11)));
                break;
            case 3:
                Until("Treasure", "hollow");
                break;
            case 4:
                Assert.That((Things("rat").Length > 0, Things("ogre").Length > 0, Things("coin").Length), Is.EqualTo((true, true, 12)));
                break;
            case 5:
                Until("Treasure", "hollow");
                Assert.That((Number("coins"), Number("slain") > 0), Is.EqualTo((4, true)));
                break;
            case 6:
                Until("Treasure", "hollow");
                Until("Search", "secret room");
                Until("Key", "is open");
                break;
            default:
                Until("Stairs", "no way");
                Until("Key", "is open");
                Until("Stairs", "Floor 2");
                break;
        }
    }

    /// <summary>The last step is the whole sample, whose long walk <see cref="GamesEndToEnd"/> takes.</summary>
    [Test]
    public void TheValley([NUnit.Framework.Range(2, 6)] int step)
    {
        Paste("valley", step, typeof(CoopValley));
        Start();
        static int Stumps() => Things("oak").Count(each => each.Stage == "stump");
        switch (step)
        {
            case 2:
                Assert.That(((string[])["oak", "pine", "tent", "deer"]).Where(layer => Things(layer).Length == 0), Is.Empty);
                break;
            case 3:
                PlayUntil("Chop", 30, () => Number("Wood") == 1 && Stumps() == 1);
                PlayUntil("Hunt", 30, () => All<Wanderer>().Any(each => each.Cause == WanderCause.Fleeing));
                break;
            case 4:
                Press("Save");
                PlayUntil("Chop", 30, () => Stumps() > 0);
                PressAndLook("Load");
                Assert.That((Stumps(), Number("Wood")), Is.EqualTo((0, 0)));
                break;
            case 5:
                PlayUntil("Chop", 60, () => Number("friend's") > 0);
                break;
            default:
                PlayUntil("Travel", 90, () => Number("east") > 140);
                Assert.That(Named("hero").position.x, Is.GreaterThan(128));
                break;
        }
    }

    /// <summary>Builds the page's script, and adds its scene's component to an empty GameObject.</summary>
    void Paste(string page, int step, Type scene)
    {
        RequireJavaScript();
        Node("tests/unity/scripts/tutorial-step.ts", page, $"{step}", Scratch);
        Engine.ResourceFolders.RemoveAll(folder => folder.StartsWith(Root, StringComparison.Ordinal));
        Engine.ResourceFolders.Add(Resources);
        ScriptRuntime.Shutdown();
        Shown = (Sample)Empty("Game").AddComponent(scene);
    }
}
