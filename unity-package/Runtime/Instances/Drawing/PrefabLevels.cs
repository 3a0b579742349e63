using System;
using System.Collections.Generic;
using System.Linq;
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
        public static PrefabLevels Of(GameObject prefab, out string obstacle)
        {
            Transform root = prefab.transform;
            Matrix4x4 toPrefab = Matrix4x4.TRS(Vector3.zero, root.localRotation, root.localScale) * root.worldToLocalMatrix;
            Dictionary<Renderer, PrefabPart[]> parts = prefab.GetComponentsInChildren<Renderer>(true)
                .Where(each => each.enabled && IsActiveIn(root, each.transform))
                .ToDictionary(each => each, each => PartsOf(each, toPrefab * each.transform.localToWorldMatrix));
            PrefabPart[] all = parts.Values.SelectMany(each => each).ToArray();
            obstacle = !SystemInfo.supportsInstancing ? "this device has no GPU instancing"
                : all.Length == 0 ? "it has no mesh"
                : all.Any(part => part.Settings.material == null || !part.Settings.material.enableInstancing) ? "a material of it does not have Enable GPU Instancing ticked"
                : null;
            if (obstacle != null)
                return null;

            LODGroup[] groups = prefab.GetComponentsInChildren<LODGroup>(true).Where(each => each.enabled && each.lodCount > 0 && IsActiveIn(root, each.transform)).ToArray();
            PrefabPart[] PartsIn(IEnumerable<Renderer> renderers) => renderers.Where(each => each != null && parts.ContainsKey(each)).SelectMany(each => parts[each]).ToArray();
            (float End, PrefabPart[] Parts)[][] steps = Array.ConvertAll(groups, group => StepsOf(group, toPrefab, PartsIn));
            PrefabPart[] always = PartsIn(parts.Keys.Except(groups.SelectMany(group => group.GetLODs()).SelectMany(level => level.renderers)));
            var read = new PrefabLevels
            {
                Ends = steps.SelectMany(group => group).Select(step => step.End).Where(float.IsFinite).Distinct().OrderBy(end => end).ToArray(),
                Centre = groups.Length > 0 ? (toPrefab * groups[0].transform.localToWorldMatrix).MultiplyPoint3x4(groups[0].localReferencePoint) : Vector3.zero,
            };
            read.Reach = Math.Max(all.Max(ReachOf), read.Centre.magnitude);
            read.Levels = LevelsOf(read.Ends.Prepend(0).Select(start =>
                always.Concat(steps.SelectMany(group => group.Where(step => step.End > start).Take(1)).SelectMany(step => step.Parts)).ToArray()));
            read.Coarsest = Math.Max(Array.FindLastIndex(read.Levels, level => level.Parts.Length > 0), 0);
            return read;
        }

        public static bool IsActiveIn(Transform root, Transform part) => part == root || (part.gameObject.activeSelf && IsActiveIn(root, part.parent));

        static float ReachOf(PrefabPart part) =>
            part.Offset.MultiplyPoint3x4(part.Mesh.bounds.center).magnitude + LargestAxisOf(part.Offset) * part.Mesh.bounds.extents.magnitude;

        static float LargestAxisOf(Matrix4x4 matrix) =>
            new[] { Vector3.right, Vector3.up, Vector3.forward }.Max(axis => matrix.MultiplyVector(axis).magnitude);

        static PrefabPart[] PartsOf(Renderer renderer, Matrix4x4 offset)
        {
            if (!renderer.TryGetComponent(out MeshFilter filter) || filter.sharedMesh == null)
                return Array.Empty<PrefabPart>();
            return renderer.sharedMaterials.Take(filter.sharedMesh.subMeshCount).Select((material, submesh) => new PrefabPart
            {
                Mesh = filter.sharedMesh,
                Submesh = submesh,
                Offset = offset,
                Settings = new RenderParams(material)
                {
                    layer = renderer.gameObject.layer,
                    renderingLayerMask = renderer.renderingLayerMask,
                    rendererPriority = renderer.rendererPriority,
                    shadowCastingMode = renderer.shadowCastingMode,
                    receiveShadows = renderer.receiveShadows,
                    reflectionProbeUsage = renderer.reflectionProbeUsage,
                    // The other two uses need data that belongs to one GameObject.
                    lightProbeUsage = renderer.lightProbeUsage == LightProbeUsage.Off ? LightProbeUsage.Off : LightProbeUsage.BlendProbes,
                },
            }).ToArray();
        }

        static (float End, PrefabPart[] Parts)[] StepsOf(LODGroup group, Matrix4x4 toPrefab, Func<Renderer[], PrefabPart[]> partsIn)
        {
            float size = group.size * LargestAxisOf(toPrefab * group.transform.localToWorldMatrix);
            var steps = new List<(float, PrefabPart[])>();
            PrefabPart[] last = Array.Empty<PrefabPart>();
            foreach (LOD level in group.GetLODs())
            {
                PrefabPart[] parts = partsIn(level.renderers);
                // A billboard has no mesh, so the level before it goes on.
                if (parts.Length > 0 || level.renderers.Length == 0)
                    last = parts;
                float end = size / level.screenRelativeTransitionHeight;
                steps.Add((end * end, last));
            }
            return steps.ToArray();
        }

        static PrefabLevel[] LevelsOf(IEnumerable<PrefabPart[]> partsOfEach)
        {
            var levels = new List<PrefabLevel>();
            foreach (PrefabPart[] parts in partsOfEach)
            {
                Matrix4x4[] own = parts.Select(part => part.Offset).Distinct().ToArray();
                Matrix4x4[] offsets = levels.FindLast(level => !own.Except(level.Offsets).Any())?.Offsets ?? own;
                levels.Add(new PrefabLevel { Parts = parts, Offsets = offsets, Slots = Array.ConvertAll(parts, part => Array.IndexOf(offsets, part.Offset)) });
            }
            return levels.ToArray();
        }
    }
}
