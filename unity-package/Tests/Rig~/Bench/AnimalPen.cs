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
        Releases.Warmup();
        GameObject[] animals = Animals(Count);
        var (script, waits) = (new List<double>(), new List<double>());
        int behind = 0;
        ScriptSession session = ScriptRuntime.Session;
        var (first, frame, worst) = Time(() =>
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
        var (classicFirst, classic, classicWorst) = Time(() => () => { });
        return new { first, frame, worst, classicFirst, classic, classicWorst, script = script.Average(), scriptP99 = Measure.Percentile(script, 0.99), waitP99 = Measure.Percentile(waits, 0.99) };
    }

    /// <summary>The argument is the count. There is no frame budget, so that no decision is put off.</summary>
    public static object AtSize(string[] arguments)
    {
        Wanderer.FrameBudget = 0;
        ScriptRuntime.Warmup();
        double before = Measure.Megabytes();
        Animals(int.Parse(arguments[0], System.Globalization.CultureInfo.InvariantCulture));
        return new { milliseconds = Time(() => () => { }).Usual, grown = Measure.Megabytes() - before };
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

    /// <summary>The first frame, the mean of the quickest round, and the worst after the first. <paramref name="around"/> runs before each frame, and what it returns runs after.</summary>
    static (double First, double Usual, double Worst) Time(System.Func<System.Action> around)
    {
        double[] early = [.. Enumerable.Range(0, WarmUp).Select(_ => Measure.Milliseconds(Engine.Frame))];
        double[] times = [.. Enumerable.Range(0, Frames).Select(_ =>
        {
            System.Action after = around();
            double milliseconds = Measure.Milliseconds(Engine.Frame);
            after();
            return milliseconds;
        })];
        double usual = Enumerable.Range(0, Frames / FramesToARound).Min(round => times.Skip(round * FramesToARound).Take(FramesToARound).Average());
        return (early[0], usual, early.Skip(1).Concat(times).Max());
    }

    /// <summary>Picks a clear point, casts a ray to it each frame, and waits on arrival. Like ours, it works in scalars, since the stand-in's vectors are slow.</summary>
    sealed class ClassicAnimal : MonoBehaviour
    {
        static readonly System.Random Random = new(1);
        static readonly List<Collider2D> Touched = [];
        static readonly List<RaycastHit2D> Hits = [];
        Transform own;
        Vector2 home, target;
        float wait;

        void Start()
        {
            own = transform;
            target = home = own.position;
        }

        void Update()
        {
            float seconds = UnityEngine.Time.deltaTime;
            wait -= seconds;
            if (wait > 0)
                return;
            Vector3 at = own.position;
            float dx = target.x - at.x, dy = target.y - at.y, left = System.MathF.Sqrt(dx * dx + dy * dy);
            if (left < 0.01f)
                wait = 1 + 2 * (float)Random.NextDouble();
            if (wait > 0 || Physics2D.defaultPhysicsScene.CircleCast(new Vector2(at.x, at.y), 0, new Vector2(dx, dy), left, default, Hits) > 0)
            {
                Pick();
                return;
            }
            float share = System.Math.Min(2 * seconds / left, 1);
            at.x += dx * share;
            at.y += dy * share;
            own.position = at;
        }

        void Pick()
        {
            do
                target = new Vector2(home.x + 10 * (float)Random.NextDouble() - 5, home.y + 10 * (float)Random.NextDouble() - 5);
            while (Physics2D.defaultPhysicsScene.OverlapCircle(target, 0.4f, default, Touched) > 0);
        }
    }
}
