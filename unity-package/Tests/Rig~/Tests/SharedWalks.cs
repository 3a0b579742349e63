using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.Json;
using NUnit.Framework;
using UnityEngine;
using Wildseed.StandIn;

namespace Wildseed.Rig;

/// <summary>Holds the 2D stride and body separation, which C# repeats for speed, to the same files as the script's.</summary>
public sealed class SharedWalks : RigTest
{
    public sealed record Rock(float X, float Y, float Radius, int Step);

    public sealed record Walk(string Name, float Speed, float Seconds, float[] Target, Rock[] Rocks, string Signal, int Step, float[] Position);

    public sealed record Meeting(string Name, float[] Other, float[] Mine, bool IsFree);

    static T[] Read<T>(string file, string list) =>
        JsonSerializer.Deserialize<JsonElement>(File.ReadAllText(Path.Combine(Engine.Repository, $"tests/wander/{file}.json")))
            .GetProperty(list).Deserialize<T[]>(JsonSerializerOptions.Web);

    static IEnumerable<TestCaseData> Walks() => Read<Walk>("walks", "walks").Select(walk => new TestCaseData(walk).SetArgDisplayNames(walk.Name));

    static IEnumerable<TestCaseData> Meetings() => Read<Meeting>("claims", "cases").Select(each => new TestCaseData(each).SetArgDisplayNames(each.Name));

    [TestCaseSource(nameof(Meetings))]
    public void BodyClaimsJudgeAMeetingAsTheScriptDoes(Meeting meeting)
    {
        var claims = new BodyClaims();
        BodyClaim theirs = new() { Radius = 0.5f, ObstacleMask = -1 }, own = new() { Radius = 0.5f, ObstacleMask = -1 };
        (float[] other, float[] mine) = ([.. meeting.Other, 0, 0], [.. meeting.Mine, 0, 0]);
        claims.Set(theirs, other[0], other[1], other[2], other[3], other[4], other[5]);
        claims.Set(own, mine[0], mine[1], 0, 0, mine[4]);
        Assert.That(claims.IsFree(own, mine[0], mine[1], mine[2], mine[3], mine[4], mine[5]), Is.EqualTo(meeting.IsFree));
        claims.Remove(theirs);
        Assert.That(claims.IsFree(own, mine[0], mine[1], mine[2], mine[3], mine[4], mine[5]), Is.True);
    }

    [TestCaseSource(nameof(Walks))]
    public void AWanderer2DEndsItsWalkAsAWalkerDoes(Walk walk)
    {
        Engine.EnterPlayMode();
        Time.captureDeltaTime = walk.Seconds;
        Wanderer2D animal = Empty("Animal").AddComponent<Wanderer2D>();
        animal.settings.speed = walk.Speed;
        animal.Redirect(new Vector3(walk.Target[0], walk.Target[1], 0));
        int step = 0;
        while (animal.State == WanderState.Walking && step++ < 100)
        {
            foreach (Rock rock in walk.Rocks.Where(rock => rock.Step == step))
                Empty("Rock", new Vector3(rock.X, rock.Y, 0)).AddComponent<CircleCollider2D>().radius = rock.Radius;
            Engine.Frame();
        }
        Assert.That(
            (animal.Cause.ToString().ToLowerInvariant(), step, animal.transform.position),
            Is.EqualTo((walk.Signal, walk.Step, new Vector3(walk.Position[0], walk.Position[1], 0))));
    }
}
