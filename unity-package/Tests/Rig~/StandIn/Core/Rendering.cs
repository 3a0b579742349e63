using System;
using System.Collections.Generic;

namespace UnityEngine.Rendering
{
    public enum ShadowCastingMode { Off, On, TwoSided, ShadowsOnly }

    public enum LightProbeUsage { Off, BlendProbes, UseProxyVolume, CustomProvided = 4 }

    public enum ReflectionProbeUsage { Off, BlendProbes }

    public enum IndexFormat { UInt16, UInt32 }

    public enum GraphicsDeviceType { Null = 4, Vulkan = 21 }

    /// <summary>For the rig, the light is the point at which it was taken.</summary>
    public record struct SphericalHarmonicsL2(Vector3 TakenAt);
}

namespace UnityEngine
{
    public sealed class Shader : Object
    {
        static readonly Dictionary<string, Shader> Found = [];

        /// <summary>For the rig: the shaders that the project or the player has.</summary>
        public static string[] Present { get; set; } = [Rendering.Universal.UniversalRenderPipelineAsset.Lit, "Standard"];

        public static Shader Find(string name)
        {
            if (Array.IndexOf(Present, name) < 0)
                return null;
            return Found.TryGetValue(name, out Shader shader) ? shader : Found[name] = new Shader { name = name };
        }
    }

    public sealed class Material : Object
    {
        public Material(Shader shader) => (this.shader, name) = (shader, shader.name);
        public Material(Material source) => (shader, name, color, enableInstancing) = (source.shader, source.name, source.color, source.enableInstancing);

        public Shader shader { get; set; }
        public bool enableInstancing { get; set => field = Writable(value); }
        public Color color { get; set => field = Writable(value); }

        /// <summary>URP's, which a new primitive has. It lies in a package, and has instancing off.</summary>
        internal static Material PipelineDefault => field ??= new(new Shader { name = Rendering.Universal.UniversalRenderPipelineAsset.Lit }) { IsPipelineDefault = true };

        internal bool IsPipelineDefault { get; private set; }

        public void CopyPropertiesFromMaterial(Material source) => (color, enableInstancing) = (source.color, source.enableInstancing);

        T Writable<T>(T value) => IsPipelineDefault ? throw new InvalidOperationException("The pipeline's default material is read-only.") : value;
    }

    public sealed partial class Mesh
    {
        public Rendering.IndexFormat indexFormat { get; set; }
        public int subMeshCount => 1;
        public Bounds bounds { get; set; } = new(Vector3.zero, Vector3.one);
    }

    public class Renderer : Component
    {
        [SerializeField] Material material;

        public bool enabled { get => IsEnabled; set => SetEnabled(value); }
        public Material sharedMaterial { get => material; set => material = value; }
        public Material[] sharedMaterials => [material];
        public Rendering.ShadowCastingMode shadowCastingMode { get; set; } = Rendering.ShadowCastingMode.On;
        public bool receiveShadows { get; set; } = true;
        public uint renderingLayerMask { get; set; } = 1;
        public int rendererPriority { get; set; }
        public Rendering.LightProbeUsage lightProbeUsage { get; set; } = Rendering.LightProbeUsage.BlendProbes;
        public Rendering.ReflectionProbeUsage reflectionProbeUsage { get; set; } = Rendering.ReflectionProbeUsage.BlendProbes;
    }

    public sealed class MeshRenderer : Renderer;

    public sealed class SkinnedMeshRenderer : Renderer
    {
        public Mesh sharedMesh;
    }

    public sealed class SpriteRenderer : Renderer
    {
        public Sprite sprite;
        public Color color = Color.white;
        public bool flipX, flipY;
        public int sortingLayerID, sortingOrder;
    }

    public sealed class MeshFilter : Component
    {
        public Mesh sharedMesh;
    }

    public record struct LOD(float screenRelativeTransitionHeight, Renderer[] renderers);

    public sealed class LODGroup : Component
    {
        LOD[] levels = [];

        public bool enabled { get => IsEnabled; set => SetEnabled(value); }
        public float size { get; set; } = 1;
        public Vector3 localReferencePoint { get; set; }
        public int lodCount => levels.Length;

        public LOD[] GetLODs() => levels;
        public void SetLODs(LOD[] lods) => levels = lods;
    }
}
