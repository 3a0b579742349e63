using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Linq.Expressions;
using System.Reflection;
using System.Text.RegularExpressions;
using NUnit.Framework;
using UnityEngine;
using UnityEngine.TestTools;
using Wildseed.StandIn;

namespace Wildseed.Rig;

/// <summary>With Reload Scene off, a component outlives play. Each play must still start as the first did.</summary>
public sealed class SecondPlay : FeatureTest
{
    const BindingFlags Members = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;

    [Test]
    public void EveryComponentForgetsTheLastPlayAndItsListeners([Values] Feature feature)
    {
        Floor();
        Component owner = Make(feature);
        Time.captureDeltaTime = 0.1f;
        var states = new List<string[]>();
        int[] heard = [0, 0];
        for (int play = 0; play < 2; play++)
        {
            (int now, int earlier) = (play, heard[0]);
            Engine.EnterPlayMode(reloadScene: false);
            states.Add(StateOf(owner));
            ListenToEverything(owner, () => heard[now]++);
            RunUntil(() => owner switch
            {
                LivingWorld world => world.IsReady && world.Harvest(ItemsOf(world)[0].gameObject),
                DungeonGenerator generator => generator.Dungeon != null,
                _ => ((Wanderer)owner).Cause == WanderCause.Chose,
            });
            Run(3);
            (owner as Wanderer)?.Pause();
            Engine.ExitPlayMode();
            Assert.That(heard[play], Is.Positive);
            Assert.That(play == 0 || heard[0] == earlier, Is.True, "A listener of the first play heard the second.");
        }
        Assert.That(states[1], Is.EqualTo(states[0]).And.Not.Empty);
    }

    [Test]
    public void EveryComponentWithRunStateIsPlayedTwice()
    {
        Type[] madeOnlyInPlay = [typeof(PlacedItem), typeof(WanderSystem), typeof(ScriptClock), typeof(DisplayDriver), typeof(OriginKeeper)];
        // The NavMesh wanderer stands on a patch. The Script Entry, the anchor and the samples have tests of their own.
        Type[] covered = [typeof(NavMeshPatch), typeof(ScriptEntry), typeof(OriginAnchor), .. madeOnlyInPlay, .. Enum.GetValues<Feature>().Select(each => Make(each).GetType())];
        var components = typeof(LivingWorld).Assembly.GetTypes()
            .Where(type => type.IsSubclassOf(typeof(MonoBehaviour)) && !type.IsAbstract && type.Namespace == nameof(Wildseed));
        Assert.That(components.Where(HasRunState), Is.EquivalentTo(covered));
    }

    [Test]
    public void AScriptEntrySendsItsStartOrReportsItsFaultInEachPlay()
    {
        Install("tests/unity/scripts/reloaded.ts");
        ScriptEntry entry = Entry("rename");
        Entry("unregistered");
        for (int play = 0; play < 2; play++)
        {
            entry.name = "silent";
            LogAssert.Expect(LogType.Error, new Regex("unregistered"));
            Engine.EnterPlayMode(reloadScene: false);
            Run(RegistrationWait.Frames + 2);
            Assert.That(entry.name, Is.EqualTo("start"));
            Engine.ExitPlayMode();
        }
    }

    [Test]
    public void AWorldStartsAfresh([Values(Feature.Planter, Feature.Spawner)] Feature feature)
    {
        Floor();
        var world = (LivingWorld)Make(feature);
        var plays = new List<(int Shown, int Heard, int Objects, double Seconds)>();
        int heard;
        for (int play = 0; play < 2; play++)
        {
            heard = 0;
            Engine.EnterPlayMode(reloadScene: false);
            Assert.That((world.IsReady, world.Standing.Count(), world.Listeners.Count), Is.EqualTo((false, 0, 0)));
            world.Appeared += _ => heard++;
            world.Removed += _ => heard++;
            world.onAppeared.AddListener(_ => heard++);
            world.onHarvested.AddListener(_ => heard++);
            world.onRemoved.AddListener(_ => heard++);
            Engine.Frame();
            Assert.That(world.Harvest(ItemsOf(world)[0].gameObject), Is.True);
            plays.Add((ItemsOf(world).Length, heard, Engine.GameObjectCount, world.Seconds));
            world.Advance(100);
            world.Listeners.Add("a script's");
            Engine.ExitPlayMode();
        }
        Assert.That(plays[1], Is.EqualTo(plays[0]));
    }

    [Test]
    public void AWorldThatFailedTriesAgain()
    {
        Floor();
        var spawner = (ResourceSpawner)Make(Feature.Spawner);
        Engine.EnterPlayMode(reloadScene: false);
        spawner.asset = null;
        Assert.That(() => spawner.Save(), Throws.TypeOf<WildseedException>());
        Engine.Frame();
        Engine.ExitPlayMode();
        Engine.EnterPlayMode(reloadScene: false);
        Engine.Frame();
        Assert.That(ItemsOf(spawner), Has.Length.EqualTo(20));
    }

    [Test]
    public void AGameThatSavesAsPlayEndsGetsItsWorldAndTheNextPlayDoesNot()
    {
        Floor();
        ChunkPlanter planter = Planter(Kind("tree"));
        string saved = null;
        Ender ender = planter.gameObject.AddComponent<Ender>();
        ender.Ending = () => saved = planter.Save();
        Engine.EnterPlayMode(reloadScene: false);
        string fresh = planter.Save();
        planter.Harvest(ItemsOf(planter)[0].gameObject);
        string played = planter.Save();
        Engine.ExitPlayMode();
        Assert.That(saved, Is.EqualTo(played));
        ender.Ending = null;
        Engine.EnterPlayMode(reloadScene: false);
        Assert.That(planter.Save(), Is.EqualTo(fresh));
    }

    static bool HasRunState(Type type) =>
        type != typeof(MonoBehaviour)
        && (type.GetFields(Members | BindingFlags.DeclaredOnly).Except(Serialized.FieldsOf(type)).Any() || HasRunState(type.BaseType));

    /// <summary>Every property that the package declares, as text.</summary>
    static string[] StateOf(Component owner) =>
    [
        .. from property in owner.GetType().GetProperties(Members)
           where property.DeclaringType.Assembly == typeof(LivingWorld).Assembly && (property.GetMethod.IsPublic || property.GetMethod.IsAssembly)
           let value = property.GetValue(owner)
           select $"{property.Name}: {(value is IEnumerable items ? items.Cast<object>().Count() : value)}",
    ];

    static void ListenToEverything(Component owner, Action heard)
    {
        Delegate Listener(Type type) => Expression.Lambda(
            type, Expression.Invoke(Expression.Constant(heard)), type.GetMethod("Invoke").GetParameters().Select(each => Expression.Parameter(each.ParameterType))).Compile();
        foreach (EventInfo each in owner.GetType().GetEvents())
            each.AddEventHandler(owner, Listener(each.EventHandlerType));
        foreach (FieldInfo field in owner.GetType().GetFields())
        {
            if (field.FieldType.GetMethod("AddListener") is { } add)
                add.Invoke(field.GetValue(owner), [Listener(add.GetParameters()[0].ParameterType)]);
        }
    }

    sealed class Ender : MonoBehaviour
    {
        public Action Ending { get; set; }

        void OnDestroy() => Ending?.Invoke();
    }
}
