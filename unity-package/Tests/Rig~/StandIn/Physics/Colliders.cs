using System;
using System.Linq;
using Wildseed.StandIn;

namespace UnityEngine;

public abstract class Collider : Component
{
    [SerializeField] bool trigger;

    /// <summary>Where physics believes the transform is. It lags until a step or SyncTransforms.</summary>
    internal (Vector3 Position, Quaternion Rotation, Vector3 Scale) Synced;
    internal int? Surface;

    public bool enabled { get => Alive(IsEnabled); set => SetEnabled(value); }
    public bool isTrigger { get => trigger; set => Set(ref trigger, value); }
    public Rigidbody attachedRigidbody => GetComponentInParent<Rigidbody>();
    public abstract Bounds bounds { get; }

    internal virtual Vector3 Centre => Synced.Position;
    internal virtual Quaternion Turn => Synced.Rotation;

    /// <summary>The shape, as the engine server takes it. Null for none.</summary>
    internal abstract object Shape();

    internal void Sync() => Synced = (transform.position, transform.rotation, transform.lossyScale);

    internal override void LivenessChanged()
    {
        Sync();
        Changed();
    }

    internal override void Changed() => Physics.Changed.Add(this);

    internal override void Moved() => Physics.Moved.Add(this);
}

public class BoxCollider : Collider
{
    [SerializeField] Vector3 boxSize = Vector3.one;
    [SerializeField] Vector3 boxCentre;

    public Vector3 size { get => boxSize; set => Set(ref boxSize, value); }
    public Vector3 center { get => boxCentre; set => Set(ref boxCentre, value); }

    public override Bounds bounds
    {
        get
        {
            var box = new Bounds(Centre, Vector3.zero);
            for (int corner = 0; corner < 8; corner++)
                box.Encapsulate(Centre + Turn * Vector3.Scale(Size, new Vector3((corner & 1) - 0.5f, (corner >> 1 & 1) - 0.5f, (corner >> 2) - 0.5f)));
            return box;
        }
    }

    internal override Vector3 Centre => Synced.Position + Turn * Vector3.Scale(boxCentre, Synced.Scale);

    Vector3 SignedSize => Vector3.Scale(boxSize, Synced.Scale);

    Vector3 Size => Vector3.Max(SignedSize, -SignedSize);

    internal override void LivenessChanged()
    {
        base.LivenessChanged();
        if (IsLive && SignedSize != Size)
            Debug.LogWarning("BoxCollider does not support negative scale or size.");
    }

    internal override object Shape() => new { kind = "box", size = PhysXWorld.Numbers(Size) };
}

public sealed class SphereCollider : Collider
{
    [SerializeField] float ballRadius = 0.5f;

    public Vector3 center => Vector3.zero;
    public float radius { get => ballRadius; set => Set(ref ballRadius, value); }
    public override Bounds bounds => new(Centre, Vector3.one * (2 * Radius));

    float Radius => ballRadius * Math.Max(Synced.Scale.x, Math.Max(Synced.Scale.y, Synced.Scale.z));

    internal override object Shape() => new { kind = "sphere", radius = Radius };
}

/// <summary>A box stands in for its capsule.</summary>
public sealed class CharacterController : BoxCollider;

public sealed class Rigidbody : Component
{
    public bool isKinematic;
    public bool useGravity = true;
}

public sealed partial class Mesh : Object
{
    public Vector3[] vertices { get; set; } = [];
    public int vertexCount => vertices.Length;
    public bool isReadable { get; private set; } = true;

    public void UploadMeshData(bool markNoLongerReadable) => isReadable &= !markNoLongerReadable;
}

/// <summary>
/// In physics, a box around the origin stands in for its mesh. The rig can give it a terrain file instead, so that the
/// command line can stand on the same ground.
/// </summary>
public sealed class MeshCollider : Collider
{
    [SerializeField] Mesh mesh;
    string file;

    public Mesh sharedMesh { get => mesh; set => Set(ref mesh, value); }
    public string TerrainFile { get => file; set => Set(ref file, value); }
    public override Bounds bounds => new(Centre, mesh == null ? Vector3.zero : Size);

    Vector3 Size => Vector3.Scale(mesh.vertices.Aggregate(Vector3.one * 0.01f, (most, vertex) => Vector3.Max(most, Vector3.Max(vertex, -vertex))) * 2, Synced.Scale);

    internal override object Shape() =>
        file != null ? new { kind = "file", path = file } : mesh != null ? new { kind = "box", size = PhysXWorld.Numbers(Size) } : null;
}

public sealed class TerrainCollider : Collider
{
    [SerializeField] TerrainData data;

    public TerrainData terrainData
    {
        get => data;
        set
        {
            Set(ref data, value);
            value.Edited += Changed;
        }
    }

    public override Bounds bounds => new(Centre + data.size / 2, data.size);

    internal override Quaternion Turn => Quaternion.identity;

    // A headless grid's holes are samples, so a hole here takes the cells around its south-west corner.
    internal override object Shape()
    {
        if (data == null)
            return null;
        int side = data.heightmapResolution;
        float?[] heights = [.. Enumerable.Range(0, side * side).Select(at =>
            data.Solid[Math.Min(at / side, side - 2), Math.Min(at % side, side - 2)] ? data.Heights[at / side, at % side] * data.size.y : (float?)null)];
        return new { kind = "grid", columns = side, rows = side, cellWidth = data.size.x / (side - 1), cellLength = data.size.z / (side - 1), heights };
    }
}
