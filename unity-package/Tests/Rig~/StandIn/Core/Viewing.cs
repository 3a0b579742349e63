using System.Collections.Generic;

// What a scene is seen with. A camera raises its events, and paints nothing.
namespace UnityEngine
{
    public enum LightType { Spot, Directional }

    public enum CameraType { Game = 1, SceneView = 2, Preview = 4, Reflection = 16 }

    public sealed class Light : Behaviour
    {
        public LightType type { get; set; }
    }

    public sealed class Camera : Behaviour
    {
        public static CameraCallback onPreCull;

        public delegate void CameraCallback(Camera camera);

        public static Camera main { get; private set; }

        public CameraType cameraType { get; set; } = CameraType.Game;
        public RenderTexture targetTexture { get; set; }
        public float fieldOfView { get; set; } = 60;
        public bool orthographic { get; set; }
        public float orthographicSize { get; set; } = 5;

        internal static bool IsRendering { get; private set; }

        /// <summary>Each pipeline raises its own event alone.</summary>
        public void Render()
        {
            IsRendering = true;
            try
            {
                if (Rendering.GraphicsSettings.currentRenderPipeline == null)
                    onPreCull?.Invoke(this);
                else
                    Rendering.RenderPipelineManager.Begin(this);
            }
            finally
            {
                IsRendering = false;
            }
        }

        internal override void LivenessChanged()
        {
            if (Owner.tag == "MainCamera" && (IsLive || ReferenceEquals(main, this)))
                main = IsLive ? this : null;
        }
    }

    public sealed partial class Mesh
    {
        public int[] triangles { get; set; } = [];

        public void RecalculateNormals() { }
    }

    public static class PlayerPrefs
    {
        static readonly Dictionary<string, string> Values = [];

        public static string GetString(string key, string fallback) => Values.GetValueOrDefault(key, fallback);
        public static void SetString(string key, string value) => Values[key] = value;
        public static void DeleteAll() => Values.Clear();
        public static void Save() { }
    }
}

namespace UnityEngine.Rendering
{
    public abstract class RenderPipelineAsset : ScriptableObject
    {
        public virtual Shader defaultShader => null;
    }

    public static class GraphicsSettings
    {
        public static RenderPipelineAsset currentRenderPipeline { get; set; } = ScriptableObject.CreateInstance<Universal.UniversalRenderPipelineAsset>();
    }

    public struct ScriptableRenderContext;

    public static class RenderPipelineManager
    {
        public static event System.Action<ScriptableRenderContext, Camera> beginCameraRendering;

        internal static void Begin(Camera camera) => beginCameraRendering?.Invoke(default, camera);
    }
}

namespace UnityEngine.Rendering.Universal
{
    /// <summary>With its 2D Renderer, whose default shader is for sprites.</summary>
    public sealed class UniversalRenderPipelineAsset : RenderPipelineAsset
    {
        public const string Lit = "Universal Render Pipeline/Lit";

        public override Shader defaultShader => Shader.Find("Sprite-Lit-Default");
    }
}
