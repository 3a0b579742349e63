using System;
using System.Collections.Generic;
using System.Reflection;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Wildseed
{
    /// <summary>Has the code that loads a world compiled, a little at a time, before a real world runs it.</summary>
    internal static class Rehearsal
    {
        /// <summary>It is over by then whatever the game's ground is like.</summary>
        const int MostSteps = 200;

        /// <summary>Milliseconds. It is spent at once, so each step does one piece of work.</summary>
        const float LeastBudget = 0.001f;

        /// <summary>What a load runs. A tiny world has no mesh to draw, and may find no ground.</summary>
        static readonly Type[] LoadPath =
        {
            typeof(WorldRunner), typeof(WorldPeople), typeof(TrackedPoints), typeof(StreamingPace), typeof(ScriptWorld), typeof(ChunkPlanter), typeof(LayerRules),
            typeof(SceneShapes), typeof(PhysicsGround), typeof(SurfaceTable), typeof(Display), typeof(LayerDisplay), typeof(RealObjects), typeof(InstancePool),
            typeof(PlacedObstacles), typeof(PrefabSolids), typeof(NearSwap), typeof(PrefabLevels), typeof(InstancedMesh), typeof(InstanceCell), typeof(Bands), typeof(Eyes),
            typeof(LivingWorld), typeof(ReadySignal), typeof(WorldOrigin), typeof(FloatBlock), typeof(PlacedItem), typeof(PlacementRecord), typeof(Placement),
        };

        /// <summary>Has Mono compile the load's methods, one to a step. Running them would compile hundreds in one frame.</summary>
        public static IEnumerable<bool> Compile()
        {
#if UNITY_EDITOR || !ENABLE_IL2CPP
            const BindingFlags Own = BindingFlags.DeclaredOnly | BindingFlags.Instance | BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic;
            for (var types = new Stack<Type>(LoadPath); types.Count > 0;)
            {
                foreach (MemberInfo member in types.Pop().GetMembers(Own))
                {
                    if (member is Type nested)
                        types.Push(nested);
                    else if (member is MethodBase { IsAbstract: false, ContainsGenericParameters: false, DeclaringType: { ContainsGenericParameters: false } } method)
                    {
                        method.MethodHandle.GetFunctionPointer();
                        yield return true;
                    }
                }
            }
#else
            yield break;
#endif
        }

        /// <summary>Loads two tiny worlds and throws them away.</summary>
        public static IEnumerable<bool> Load()
        {
            // The first has things to show in any scene, and the second casts rays.
            foreach (GroundMode mode in new[] { GroundMode.FlatXZ, GroundMode.Raycast })
            {
                foreach (bool step in LoadOne(mode))
                    yield return step;
            }
        }

        static IEnumerable<bool> LoadOne(GroundMode mode)
        {
            yield return true;
            // Nothing under an inactive object gets a message, or is found by the game's searches.
            var stage = new GameObject("Wildseed rehearsal");
            stage.SetActive(false);
            Object.DontDestroyOnLoad(stage);
            ChunkPlanter planter = stage.AddComponent<ChunkPlanter>();
            try
            {
                (planter.viewDistance, planter.ground.mode) = (1, mode);
                planter.kinds.Add(NewLayer(planter, "first"));
                planter.kinds.Add(NewLayer(planter, "second"));
                planter.Advance(3600);
                // These are parts of the opening's one long step. Each is compiled here in a step of its own.
                Action[] parts =
                {
                    () => RegistrationWait.AreRegistered("", filters: planter.Filters), () => SerializedFields.Of(typeof(Shape)),
                    () => planter.ToWorldRecipe(), () => _ = planter.Runner, () => planter.NewDisplay().Clear(),
                };
                foreach (Action part in parts)
                {
                    yield return true;
                    part();
                }
                yield return true;
                for (int step = 0; step < MostSteps && !planter.Runner.Rehearse(new FrameClock(LeastBudget)); step++)
                    yield return true;
                planter.Runner.Warnings();
                yield return true;
                // Walking on unloads what has loaded, and takes instances from the pool.
                stage.transform.position = new Vector3(100, 0, 100);
                for (int step = 0; step < MostSteps && !planter.Runner.Rehearse(new FrameClock(LeastBudget)); step++)
                    yield return true;
            }
            finally
            {
                planter.EndPlay();
                Object.Destroy(stage);
            }
        }

        static PlantedKind NewLayer(ChunkPlanter planter, string name)
        {
            var prefab = new GameObject(name);
            prefab.transform.SetParent(planter.transform, false);
            PlantKind kind = planter.Own(ScriptableObject.CreateInstance<PlantKind>());
            kind.rules = new PlantRules { name = name, spacing = 2, capPerChunk = 2 };
            kind.rules.variants[0].prefab = prefab;
            return new PlantedKind { kind = kind, source = ChunkSource.Endless, parent = planter.transform };
        }
    }
}
