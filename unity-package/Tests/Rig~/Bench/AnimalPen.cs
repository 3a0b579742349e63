using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using Wildseed.StandIn;

namespace Wildseed.Rig.Bench;

/// <summary>1,000 animals among posts that cover a tenth of the ground: ours, and then the classic recipe.</summary>
static class AnimalPen
{
    const int Count = 1000, WarmUp = 600, Frames = 3600, FramesToARound = 300;

    public static object Run()
    {
        GameObject[] animals = Animals(Count);
        var (script, waits) = (new List<double>(), new List<double>());
        int behind = 0;
        ScriptSession session = ScriptRuntime.Session;
        double frame = Time(() =>
        {
            double before = session.Milliseconds;
            return () =>
            {
                script.Add(session.Milliseconds - before);
                // No decision has waited longer than the system has been behind.
                waits.Add(behind = WanderSystem.Instance.IsBehind ? behind + 1 : 0);
            };
        });
        foreach (GameObject animal in animals)
        {
            Object.DestroyImmediate(animal.GetComponent<Wanderer2D>());
            animal.AddComponent<ClassicAnimal>();
        }
        return new { frame, script = script.Average(), scriptP99 = Measure.Percentile(script, 0.99), waitP99 = Measure.Percentile(waits, 0.99), classic = Time(() => () => { }) };
    }

    /// <summary>The argument is the count. There is no frame budget, so that no decision is put off.</summary>
    public static object AtSize(string[] arguments)
    {
        Wanderer.FrameBudget = 0;
        ScriptRuntime.Warmup();
        double before = Measure.Megabytes();
        Animals(int.Parse(arguments[0], System.Globalization.CultureInfo.InvariantCulture));
        return new { milliseconds = Time(() => () => { }), grown = Measure.Megabytes() - before };
    }

    static GameObject[] Animals(int count)
    {
        OpenWorld2D.Install();
        return [.. Enumerable.Range(0, count).Select(index =>
        {
            var animal = new GameObject("Animal");
            animal.transform.position = new Vector3(index % 32 * 8 + 4, index / 32 * 8 + 4, 0);
            animal.AddComponent<Wanderer2D>().radius = 0.4f;
            return animal;
        })];
    }

    /// <summary>The mean frame of the quickest round. <paramref name="around"/> runs before each, and what it returns runs after.</summary>
    static double Time(System.Func<System.Action> around)
    {
        for (int frame = 0; frame < WarmUp; frame++)
            Engine.Frame();
        return Enumerable.Range(0, Frames / FramesToARound).Min(_ => Enumerable.Range(0, FramesToARound).Average(_ =>
        {
            System.Action after = around();
            double milliseconds = Measure.Milliseconds(Engine.Frame);
            after();
            return milliseconds;
        }));
    }

    /// <summary>Picks a clear point, casts a ray to it each frame, and waits on arrival.</summary>
    sealed class ClassicAnimal : MonoBehaviour
    {
        static readonly System.Random Random = new(1);
        static readonly List<Collider2D> Touched = [];
        static readonly List<RaycastHit2D> Hits = [];
        Vector2 home, target;
        float wait;

        void Start() => target = home = transform.position;

        void Update()
        {
            wait -= UnityEngine.Time.deltaTime;
            if (wait > 0)
                return;
            Vector2 at = transform.position, way = target - at;
            if (way.magnitude < 0.01f)
                wait = 1 + 2 * (float)Random.NextDouble();
            if (wait > 0 || Physics2D.defaultPhysicsScene.CircleCast(at, 0, way, way.magnitude, default, Hits) > 0)
                Pick();
            else
                transform.position = Vector2.MoveTowards(at, target, 2 * UnityEngine.Time.deltaTime);
        }

        void Pick()
        {
            do
                target = home + new Vector2((float)Random.NextDouble() - 0.5f, (float)Random.NextDouble() - 0.5f) * 10;
            while (Physics2D.defaultPhysicsScene.OverlapCircle(target, 0.4f, default, Touched) > 0);
        }
    }
}
