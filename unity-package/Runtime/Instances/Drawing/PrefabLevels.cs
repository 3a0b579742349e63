using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Rendering;

namespace Wildseed
{
    /// <summary>One submesh of a prefab, with its renderer's settings.</summary>
    internal sealed class PrefabPart
    {
        public Mesh Mesh;
        public int Submesh;
        public Matrix4x4 Offset;
        public RenderParams Settings;
    }

    /// <summary>What a prefab draws over one range of distances.</summary>
    internal sealed class PrefabLevel
    {
        public PrefabPart[] Parts;

        /// <summary>The parts' different offsets. Levels that have the same ones share the array.</summary>
        public Matrix4x4[] Offsets;

        /// <summary>Each part's index among the offsets.</summary>
        public int[] Slots;
    }

    /// <summary>A prefab's meshes, by level of detail. Its LODGroups may be anywhere in it, and what none lists is in every level.</summary>
    // This runs in the middle of a load, where compiling LINQ for each of its value types would take several frames' budgets.
    internal sealed class PrefabLevels
    {
        PrefabLevels()
        {
        }

        /// <summary>For a device that draws nothing.</summary>
        public static PrefabLevels None { get; } = new PrefabLevels
        {
            Levels = new[] { new PrefabLevel { Parts = Array.Empty<PrefabPart>(), Offsets = Array.Empty<Matrix4x4>() } },
        };

        /// <summary>The finest first. One with no parts is culled.</summary>
        public PrefabLevel[] Levels { get; private set; }

        /// <summary>For each level but the last, the square of the group's size over the screen height at which it ends.</summary>
        public float[] Ends { get; private set; } = Array.Empty<float>();

        /// <summary>The coarsest level that is drawn, which is as far as a quality setting can push.</summary>
        public int Coarsest { get; private set; }

        /// <summary>The point whose distance picks the level.</summary>
        public Vector3 Centre { get; private set; }

        /// <summary>How far from its origin anything of it is.</summary>
        public float Reach { get; private set; }

        /// <summary>Null, with the reason, if the prefab cannot be drawn instanced.</summary>
        public static PrefabLevels Of(GameObject prefab, out string obstacle) => Of(prefab, MeshOf, material => material, out obstacle);

        /// <summary>The same, with the caller's choice of each renderer's mesh and of what stands for each material.</summary>
        public static PrefabLevels Of(GameObject prefab, Func<Renderer, Mesh> meshOf, Func<Material, Material> materialFor, out string obstacle)
        {
            Transform root = prefab.transform;
            Matrix4x4 toPrefab = FrameOf(root);
            var parts = new Dictionary<Renderer, PrefabPart[]>();
            var all = new List<PrefabPart>();
            Renderer[] renderers = RenderersOf(prefab);
            foreach (Renderer renderer in renderers)
                all.AddRange(parts[renderer] = PartsOf(renderer, meshOf(renderer), materialFor, toPrefab * renderer.transform.localToWorldMatrix));
            obstacle = !SystemInfo.supportsInstancing ? "this device has no GPU instancing"
                : all.Count == 0 ? "it has no mesh"
                : all.Exists(part => part.Settings.material == null || !part.Settings.material.enableInstancing) ? "a material of it does not have Enable GPU Instancing ticked"
                : null;
            if (obstacle != null)
                return null;

            LODGroup[] groups = Array.FindAll(prefab.GetComponentsInChildren<LODGroup>(true), each => each.enabled && each.lodCount > 0 && IsActiveIn(root, each.transform));
            var unlisted = new List<Renderer>(renderers);
            List<Step>[] steps = Array.ConvertAll(groups, group => StepsOf(group, toPrefab, parts, unlisted));
            var read = new PrefabLevels
            {
                Ends = EndsOf(steps),
                Centre = groups.Length > 0 ? (toPrefab * groups[0].transform.localToWorldMatrix).MultiplyPoint3x4(groups[0].localReferencePoint) : Vector3.zero,
            };
            read.Reach = read.Centre.magnitude;
            foreach (PrefabPart part in all)
                read.Reach = Math.Max(read.Reach, ReachOf(part));
            var levels = new List<PrefabLevel>();
            for (int level = 0; level <= read.Ends.Length; level++)
            {
                float start = level == 0 ? 0 : read.Ends[level - 1];
                List<PrefabPart> drawn = PartsIn(unlisted, parts);
                foreach (List<Step> group in steps)
                {
                    if (group.Find(step => step.End > start) is Step current)
                        drawn.AddRange(current.Parts);
                }
                levels.Add(LevelOf(drawn.ToArray(), levels));
            }
            read.Levels = levels.ToArray();
            read.Coarsest = Math.Max(levels.FindLastIndex(level => level.Parts.Length > 0), 0);
            return read;
        }

        /// <summary>From the world to where a prefab stands when it is placed: at the origin, with its own rotation and scale.</summary>
        public static Matrix4x4 FrameOf(Transform root) => Matrix4x4.TRS(Vector3.zero, root.localRotation, root.localScale) * root.worldToLocalMatrix;

        /// <summary>Those that would show in an instance.</summary>
        public static Renderer[] RenderersOf(GameObject prefab) =>
            Array.FindAll(prefab.GetComponentsInChildren<Renderer>(true), each => each.enabled && IsActiveIn(prefab.transform, each.transform));

        public static Mesh MeshOf(Renderer renderer) => renderer.TryGetComponent(out MeshFilter filter) ? filter.sharedMesh : null;

        public static bool IsActiveIn(Transform root, Transform part) => part == root || (part.gameObject.activeSelf && IsActiveIn(root, part.parent));

        static float ReachOf(PrefabPart part) =>
            part.Offset.MultiplyPoint3x4(part.Mesh.bounds.center).magnitude + LargestAxisOf(part.Offset) * part.Mesh.bounds.extents.magnitude;

        static float LargestAxisOf(Matrix4x4 matrix) =>
            Math.Max(matrix.MultiplyVector(Vector3.right).magnitude, Math.Max(matrix.MultiplyVector(Vector3.up).magnitude, matrix.MultiplyVector(Vector3.forward).magnitude));

        static PrefabPart[] PartsOf(Renderer renderer, Mesh mesh, Func<Material, Material> materialFor, Matrix4x4 offset)
        {
            if (mesh == null)
                return Array.Empty<PrefabPart>();
            Material[] materials = renderer.sharedMaterials;
            var parts = new PrefabPart[Math.Min(materials.Length, mesh.subMeshCount)];
            for (int submesh = 0; submesh < parts.Length; submesh++)
                parts[submesh] = new PrefabPart { Mesh = mesh, Submesh = submesh, Offset = offset, Settings = SettingsOf(renderer, materialFor(materials[submesh])) };
            return parts;
        }

        static RenderParams SettingsOf(Renderer renderer, Material material) => new RenderParams(material)
        {
            layer = renderer.gameObject.layer,
            renderingLayerMask = renderer.renderingLayerMask,
            rendererPriority = renderer.rendererPriority,
            shadowCastingMode = renderer.shadowCastingMode,
            receiveShadows = renderer.receiveShadows,
            reflectionProbeUsage = renderer.reflectionProbeUsage,
            // The other two uses need data that belongs to one GameObject.
            lightProbeUsage = renderer.lightProbeUsage == LightProbeUsage.Off ? LightProbeUsage.Off : LightProbeUsage.BlendProbes,
        };

        static List<PrefabPart> PartsIn(IEnumerable<Renderer> renderers, Dictionary<Renderer, PrefabPart[]> parts)
        {
            var found = new List<PrefabPart>();
            foreach (Renderer renderer in renderers)
            {
                if (renderer != null && parts.TryGetValue(renderer, out PrefabPart[] own))
                    found.AddRange(own);
            }
            return found;
        }

        /// <summary>It takes each renderer that the group lists out of <paramref name="unlisted"/>.</summary>
        static List<Step> StepsOf(LODGroup group, Matrix4x4 toPrefab, Dictionary<Renderer, PrefabPart[]> parts, List<Renderer> unlisted)
        {
            float size = group.size * LargestAxisOf(toPrefab * group.transform.localToWorldMatrix);
            var steps = new List<Step>();
            var last = new List<PrefabPart>();
            foreach (LOD level in group.GetLODs())
            {
                List<PrefabPart> own = PartsIn(level.renderers, parts);
                // A billboard has no mesh, so the level before it goes on.
                if (own.Count > 0 || level.renderers.Length == 0)
                    last = own;
                float end = size / level.screenRelativeTransitionHeight;
                steps.Add(new Step { End = end * end, Parts = last });
                foreach (Renderer renderer in level.renderers)
                    unlisted.Remove(renderer);
            }
            return steps;
        }

        /// <summary>Where any group changes level, in order.</summary>
        static float[] EndsOf(List<Step>[] groups)
        {
            var ends = new List<float>();
            foreach (List<Step> group in groups)
            {
                foreach (Step step in group)
                {
                    int at = 0;
                    while (at < ends.Count && ends[at] < step.End)
                        at++;
                    if (float.IsFinite(step.End) && (at == ends.Count || ends[at] != step.End))
                        ends.Insert(at, step.End);
                }
            }
            return ends.ToArray();
        }

        static PrefabLevel LevelOf(PrefabPart[] parts, List<PrefabLevel> finer)
        {
            Matrix4x4[] offsets = finer.FindLast(level => Array.TrueForAll(parts, part => IndexIn(level.Offsets, part) >= 0))?.Offsets ?? OffsetsOf(parts);
            var slots = new int[parts.Length];
            for (int index = 0; index < parts.Length; index++)
                slots[index] = IndexIn(offsets, parts[index]);
            return new PrefabLevel { Parts = parts, Offsets = offsets, Slots = slots };
        }

        static Matrix4x4[] OffsetsOf(PrefabPart[] parts)
        {
            PrefabPart[] firsts = Array.FindAll(parts, part => part == Array.Find(parts, other => other.Offset.Equals(part.Offset)));
            var offsets = new Matrix4x4[firsts.Length];
            for (int index = 0; index < offsets.Length; index++)
                offsets[index] = firsts[index].Offset;
            return offsets;
        }

        static int IndexIn(Matrix4x4[] offsets, PrefabPart part)
        {
            int index = offsets.Length - 1;
            while (index >= 0 && !offsets[index].Equals(part.Offset))
                index--;
            return index;
        }

        /// <summary>One level of one LODGroup.</summary>
        sealed class Step
        {
            public float End;
            public List<PrefabPart> Parts;
        }
    }
}
