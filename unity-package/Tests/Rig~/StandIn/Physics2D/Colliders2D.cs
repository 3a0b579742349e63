using System;
using System.Linq;
using Wildseed.StandIn;

namespace UnityEngine;

public enum RigidbodyType2D { Dynamic, Kinematic, Static }

public enum RigidbodyConstraints2D { None, FreezeRotation = 4 }

public sealed class Rigidbody2D : Component
{
    [SerializeField] RigidbodyType2D type;
    [SerializeField] float gravity = 1, damping;

    internal bool IsAwake = true;
    internal Vector2? Target;

    public RigidbodyType2D bodyType { get => type; set => Change(ref type, value); }
    public float gravityScale { get => gravity; set => Change(ref gravity, value); }
    public float drag { get => damping; set => Change(ref damping, value); }
    public RigidbodyConstraints2D constraints { get; set; }
    public bool simulated => true;
    public Vector2 position { get => transform.position; set => transform.position = new Vector3(value.x, value.y, transform.position.z); }

    public bool IsSleeping() => !Alive(IsAwake);

    /// <summary>It moves at the next physics step, and only the last call before that counts.</summary>
    public void MovePosition(Vector2 to)
    {
        if (Target == null)
            Physics2D.Moving.Add(this);
        Target = to;
    }

    void Change<T>(ref T field, T value)
    {
        field = value;
        Array.ForEach(GetComponents<Collider2D>(), collider => collider.Changed());
    }
}

/// <summary>Shapes follow their transform's position and scale, and not its rotation.</summary>
public abstract class Collider2D : Behaviour
{
    [SerializeField] bool trigger;
    LayerMask included;

    /// <summary>Where physics believes it is. A moved transform reaches it at a step or SyncTransforms.</summary>
    internal Vector2 Synced;
    internal int? Body;
    internal IPhysicsWorld2D World;
    internal bool HasMoved;

    public bool isTrigger { get => trigger; set => Set(ref trigger, value); }
    public LayerMask includeLayers { get => included; set => Set(ref included, value); }
    public Vector2 offset => Vector2.zero;
    public Rigidbody2D attachedRigidbody => GetComponentInParent<Rigidbody2D>();

    public Bounds bounds
    {
        get
        {
            var box = new Bounds(Synced + Corners()[0], Vector3.zero);
            foreach (Vector2 corner in Corners())
                box.Encapsulate(Synced + corner);
            return box;
        }
    }

    public uint GetShapeHash() => Corners().Aggregate(0u, (hash, corner) => hash * 31 + (uint)BitConverter.SingleToInt32Bits(corner.x + 7 * corner.y));

    /// <summary>The shape, as the engine server takes it.</summary>
    internal abstract object Shape();

    /// <summary>Points whose box is the shape's.</summary>
    internal abstract Vector2[] Corners();

    internal Vector2 Scaled(Vector2 point) => Vector3.Scale(point, transform.lossyScale);

    internal override void LivenessChanged() => Changed();

    internal override void Changed()
    {
        World?.Remove(this);
        World = IsLive ? Owner.scene.Data.World2D ?? Physics2D.World : null;
        if (IsLive)
            Synced = transform.position;
        World?.Add(this);
    }

    internal override void Moved()
    {
        if (!HasMoved && IsLive)
            Physics2D.Moved.Add(this);
        HasMoved = IsLive;
    }
}

public sealed class BoxCollider2D : Collider2D
{
    [SerializeField] Vector2 boxSize = Vector2.one;

    public Vector2 size { get => boxSize; set => Set(ref boxSize, value); }
    public bool usedByComposite { get; set; }

    internal override object Shape() => new { width = Scaled(size).x, height = Scaled(size).y };
    internal override Vector2[] Corners() => [Scaled(size) / 2, -Scaled(size) / 2];
}

public sealed class CircleCollider2D : Collider2D
{
    [SerializeField] float circleRadius = 0.5f;

    public float radius { get => circleRadius; set => Set(ref circleRadius, value); }

    internal override object Shape() => new { radius = Corners()[0].x };
    internal override Vector2[] Corners() => [Scaled(Vector2.one * radius), -Scaled(Vector2.one * radius)];
}

public sealed class PolygonCollider2D : Collider2D
{
    [SerializeField] Vector2[] path = [new(0, 0), new(1, 0), new(0, 1)];

    public Vector2[] points { get => path; set => Set(ref path, value); }

    public int pathCount => 1;

    public Vector2[] GetPath(int index) => index == 0 ? path : throw new ArgumentOutOfRangeException(nameof(index));

    internal override object Shape() => new { points = Corners().Select(point => new[] { point.x, point.y }) };
    internal override Vector2[] Corners() => [.. path.Select(Scaled)];
}

public enum CapsuleDirection2D { Vertical, Horizontal }

/// <summary>These two only give their outlines. They are never in a world.</summary>
public abstract class OutlineCollider2D : Collider2D
{
    internal override object Shape() => throw new NotSupportedException();
    internal override Vector2[] Corners() => throw new NotSupportedException();
    internal override void Changed() { }
}

public sealed class CapsuleCollider2D : OutlineCollider2D
{
    public Vector2 size;
    public CapsuleDirection2D direction;
}

public sealed class EdgeCollider2D : OutlineCollider2D
{
    public Vector2[] points = [];
}

/// <summary>Its geometry is outlines, so it is hollow: a query touches only its rim (ScriptReference, GeometryType.Outlines).</summary>
public sealed class CompositeCollider2D : Collider2D
{
    Vector2[][] paths = [];

    /// <summary>For the rig, in place of the colliders that Unity would merge.</summary>
    public Vector2[][] Paths { get => paths; set => Set(ref paths, value); }

    public int pathCount => Paths.Length;

    /// <summary>Takes the boxes on its own object, and merges nothing.</summary>
    public void GenerateGeometry() => Paths = [.. GetComponents<BoxCollider2D>().Where(box => box.usedByComposite).Select(box => box.size / 2)
        .Select(half => new[] { -half, half with { y = -half.y }, half, half with { x = -half.x } })];

    public int GetPathPointCount(int index) => Paths[index].Length;

    /// <summary>As in Unity, the points are already scaled, and not turned or moved.</summary>
    public int GetPath(int index, Vector2[] points) => PhysicsScene.Fill(points, Paths[index].Select(Scaled));

    internal override object Shape() => new { outlines = paths.Select(path => path.Select(Scaled).Select(point => new[] { point.x, point.y })) };

    internal override Vector2[] Corners() => [.. paths.SelectMany(path => path).Select(Scaled).DefaultIfEmpty()];
}
