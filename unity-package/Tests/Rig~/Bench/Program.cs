using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using UnityEngine;
using Wildseed.Hosts;
using Wildseed.StandIn;

namespace Wildseed.Rig.Bench;

/// <summary>Runs one workload on one host, and prints its figures as JSON. <c>npm run bench</c> compares them.</summary>
static class Program
{
    static readonly Dictionary<string, Func<string[], object>> Workloads = new()
    {
        ["bake"] = _ => Bake.AgainstCSharp(),
        ["bakeInScript"] = Bake.ClassicInScript,
        ["bakeAtSize"] = Bake.AtSize,
        ["apartAtSize"] = Bake.ApartAtSize,
        ["drive"] = StreamingWalk.Drive,
        ["forest"] = _ => Forest.Run(),
        ["heap"] = _ => Loading.Heap(),
        ["hostStart"] = _ => Loading.HostStart(),
        ["join"] = _ => Joining.Run(),
        ["loadAfterWarmup"] = _ => Loading.AfterWarmup(),
        ["loadAtOnce"] = _ => Loading.AtOnce(),
        ["loadByDefault"] = _ => Loading.ByDefault(),
        ["paths"] = _ => Paths.Run(),
        ["pen"] = _ => AnimalPen.Run(),
        ["penAtSize"] = AnimalPen.AtSize,
#if !RELEASED
        ["preview"] = _ => ForestPreview.Run(),
        ["planetBake"] = _ => Planet.Bake(),
        ["planetWalk"] = _ => Planet.Walk(),
#endif
        ["sceneTools"] = _ => SceneTools.Run(),
        ["start"] = StartUp.Run,
        ["walk"] = _ => StreamingWalk.Walk(),
    };

    static void Main(string[] arguments)
    {
        if (Environment.GetEnvironmentVariable("WILDSEED_PUERTS") is { Length: > 0 } puerts)
            Directory.SetCurrentDirectory(puerts);
#if !RELEASED
        ScriptHosts.Register(V8Host.Name, 101, () => new V8Host());
#endif
        Engine.Logged += (type, message, _) =>
        {
            Console.Error.WriteLine(message);
            if (type is LogType.Error or LogType.Exception)
                Environment.Exit(1);
        };
        Engine.Load(typeof(ScriptRuntime).Assembly);
        ScriptHosts.Preferred = arguments[1];
        Engine.EnterPlayMode();
        Physics.World = new LevelWorld();
        WarmStandIn();
        Console.WriteLine(Newtonsoft.Json.JsonConvert.SerializeObject(Workloads[arguments[0]]([.. arguments.Skip(2)])));
        Engine.ExitPlayMode();
    }

    // What Unity does in native code is managed here, and compiling it must not count as the package's time.
    static void WarmStandIn()
    {
        var recipe = new WorldRecipe { kinds = [new KindRecipe { rules = new PlantRules() }] };
        JsonUtility.FromJson<WorldRecipe>(JsonUtility.ToJson(recipe));
        JsonUtility.FromJson<BakedLayer>(JsonUtility.ToJson(new BakedLayer()));
        var item = new GameObject("Warm").AddComponent<MeshRenderer>().gameObject;
        UnityEngine.Object.Destroy(UnityEngine.Object.Instantiate(item.transform, Vector3.one, Quaternion.identity, new GameObject("Parent").transform).gameObject);
        UnityEngine.Object.Destroy(item);
        Resources.LoadAll<TextAsset>(UserScripts.Folder);
        Resources.Load<TextAsset>(HostChoice.Resource);
        Engine.Frame();
    }
}
