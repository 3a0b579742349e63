namespace UnityEngine;

public enum PrimitiveType { Sphere, Capsule, Cylinder, Cube }

/// <summary>A box stands in for it.</summary>
public sealed class CapsuleCollider : BoxCollider
{
    public float radius => size.x / 2;
    public float height => size.y;
    public int direction => 1;
}

public sealed partial class GameObject
{
    public static GameObject CreatePrimitive(PrimitiveType type)
    {
        var item = new GameObject(type.ToString());
        item.AddComponent<MeshFilter>().sharedMesh = new Mesh { name = $"{type}", bounds = new Bounds(default, new Vector3(1, type is PrimitiveType.Capsule or PrimitiveType.Cylinder ? 2 : 1, 1)) };
        item.AddComponent<MeshRenderer>().sharedMaterial = Material.PipelineDefault;
        if (type == PrimitiveType.Cube)
            item.AddComponent<BoxCollider>();
        else if (type == PrimitiveType.Sphere)
            item.AddComponent<SphereCollider>();
        else
            item.AddComponent<CapsuleCollider>().size = new Vector3(1, 2, 1);
        return item;
    }

    /// <summary>For the rig: makes it a prefab asset, which is in no scene and so never wakes.</summary>
    public void LeaveScenes()
    {
        RootScene = default;
        RefreshActivity();
    }
}
