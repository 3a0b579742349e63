using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine.Rendering;

namespace UnityEngine;

public static class SystemInfo
{
    public static bool supportsInstancing => graphicsDeviceType != GraphicsDeviceType.Null;
    public static GraphicsDeviceType graphicsDeviceType { get; set; } = GraphicsDeviceType.Vulkan;
}

public static class QualitySettings
{
    public static float lodBias { get; set; } = 2;
    public static int maximumLODLevel { get; set; }
}

public static class LightmapSettings
{
    public static LightProbes lightProbes { get; set; }
}

public sealed class LightProbes : Object
{
    public int count => 8;

    public static void CalculateInterpolatedLightAndOcclusionProbes(List<Vector3> positions, List<SphericalHarmonicsL2> lightProbes, List<Vector4> occlusionProbes)
    {
        lightProbes.AddRange(positions.Select(point => new SphericalHarmonicsL2(point)));
        occlusionProbes.AddRange(new Vector4[positions.Count]);
    }
}

public sealed class MaterialPropertyBlock
{
    public SphericalHarmonicsL2[] Lights { get; private set; }

    public void Clear() => Lights = null;
    public void CopyProbeOcclusionArrayFrom(List<Vector4> occlusionProbes) { }

    /// <summary>An array keeps its first length.</summary>
    public void CopySHCoefficientArraysFrom(List<SphericalHarmonicsL2> lightProbes) => Lights = [.. lightProbes.Take(Lights?.Length ?? int.MaxValue)];
}

/// <summary>As in Unity, shadows and both kinds of probe start off.</summary>
public struct RenderParams(Material shown)
{
    public Material material = shown;
    public Camera camera;
    public int layer, rendererPriority;
    public uint renderingLayerMask;
    public ShadowCastingMode shadowCastingMode;
    public bool receiveShadows;
    public Bounds worldBounds;
    public LightProbeUsage lightProbeUsage;
    public ReflectionProbeUsage reflectionProbeUsage;
    public MaterialPropertyBlock matProps;
}

public record struct DrawnInstance(Matrix4x4 Matrix, Mesh Mesh, RenderParams Settings, SphericalHarmonicsL2? Light)
{
    public Bounds Bounds => Settings.worldBounds;
}

public static partial class Graphics
{
    /// <summary>While a test sets it, each instance that is drawn is added.</summary>
    public static List<DrawnInstance> Recording { get; set; }

    /// <summary>While a benchmark sets it, each call is added.</summary>
    public static List<(RenderParams Settings, Mesh Mesh, Matrix4x4[] Data, int Count, int Start)> Calls { get; set; }

    public static void RenderMeshInstanced(in RenderParams settings, Mesh mesh, int submeshIndex, Matrix4x4[] instanceData, int instanceCount, int startInstance = 0)
    {
        if (!SystemInfo.supportsInstancing || !settings.material.Alive(true) || !settings.material.enableInstancing || instanceCount > 511 || submeshIndex >= mesh.subMeshCount)
            throw new InvalidOperationException("The device and the material must allow instancing, and a call draws at most 511.");
        // Outside a frame, Unity would keep a draw for all cameras until the next frame, and so show it many times over.
        if (Camera.IsRendering && settings.camera == null)
            throw new NotSupportedException("A draw from a camera's callback that names no camera.");
        Calls?.Add((settings, mesh, instanceData, instanceCount, startInstance));
        for (int index = 0; Recording != null && index < instanceCount; index++)
            Recording.Add(new(instanceData[startInstance + index], mesh, settings, settings.matProps?.Lights[index]));
    }
}
