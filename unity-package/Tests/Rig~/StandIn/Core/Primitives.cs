namespace UnityEngine;

public enum PrimitiveType { Sphere, Capsule, Cylinder, Cube }

public sealed partial class GameObject
{
    /// <summary>A box stands in for each shape's collider.</summary>
    public static GameObject CreatePrimitive(PrimitiveType type)
    {
        var item = new GameObject(type.ToString());
        item.AddComponent<MeshFilter>().sharedMesh = new Mesh();
        item.AddComponent<MeshRenderer>();
        item.AddComponent<BoxCollider>().size = new Vector3(1, type is PrimitiveType.Capsule or PrimitiveType.Cylinder ? 2 : 1, 1);
        return item;
    }

    /// <summary>For the rig: makes it a prefab asset, which is in no scene and so never wakes.</summary>
    public void LeaveScenes()
    {
        RootScene = default;
        RefreshActivity();
    }
}
