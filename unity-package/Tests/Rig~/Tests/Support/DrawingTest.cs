using System.Collections.Generic;
using System.Linq;
using NUnit.Framework;
using UnityEngine;
using UnityEngine.Rendering;
using Wildseed.StandIn;

namespace Wildseed.Rig;

/// <summary>For tests of what is drawn instanced.</summary>
public abstract class DrawingTest : FeatureTest
{
    protected static readonly float[] Heights = [0.2f, 0.08f, 0.03f];

    [TearDown]
    public void ResetDevice()
    {
        (SystemInfo.graphicsDeviceType, QualitySettings.lodBias, QualitySettings.maximumLODLevel, LightmapSettings.lightProbes) = (GraphicsDeviceType.Vulkan, 2, 0, null);
        GraphicsSettings.currentRenderPipeline = ScriptableObject.CreateInstance<UnityEngine.Rendering.Universal.UniversalRenderPipelineAsset>();
    }

    protected static List<DrawnInstance> Drawn()
    {
        List<DrawnInstance> drawn = Graphics.Recording = [];
        Engine.Frame();
        Graphics.Recording = null;
        return drawn;
    }

    /// <summary>Gives a prefab a LODGroup of size 4 on a child. Each level's mesh is named by its number, and lies that far up.</summary>
    protected GameObject WithLevels(GameObject prefab)
    {
        LODGroup group = Child(prefab, 0).AddComponent<LODGroup>();
        (group.size, group.localReferencePoint) = (4, Vector3.up * 2);
        group.SetLODs([.. Heights.Select((height, level) => new LOD(height, [Part(Child(group.gameObject, level), $"{level}")]))]);
        return prefab;
    }

    protected static Renderer Part(GameObject item, string mesh)
    {
        item.AddComponent<MeshFilter>().sharedMesh = new Mesh { name = mesh };
        MeshRenderer renderer = item.AddComponent<MeshRenderer>();
        renderer.sharedMaterial = new Material(Shader.Find("Standard")) { enableInstancing = true };
        return renderer;
    }

    protected Camera MainCamera(Vector3 position)
    {
        GameObject item = Empty("Camera", position);
        item.tag = "MainCamera";
        return item.AddComponent<Camera>();
    }

    /// <summary>A baked forest on 300 m of flat ground.</summary>
    protected ResourceSpawner Forest(int count, float realDistance = -1)
    {
        SpawnerLayer trees = Layer("tree", count);
        WithLevels(trees.variants[0].prefab);
        (trees.drawInstanced, trees.realDistance, trees.scale) = (true, realDistance, new FloatRange(0.7f, 1.5f));
        SpawnerSettings settings = Settings(trees);
        (settings.ground.mode, settings.area) = (GroundMode.FlatXZ, [Shape.Rectangle(0, 0, 300, 300)]);
        ResourceSpawner spawner = Spawner(settings);
        (spawner.asset.baked, spawner.frameBudget) = (Scatter(settings), 0);
        return spawner;
    }

    GameObject Child(GameObject parent, float height)
    {
        GameObject child = Empty("Part");
        child.transform.SetParent(parent.transform, false);
        child.transform.localPosition = Vector3.up * height;
        return child;
    }
}
