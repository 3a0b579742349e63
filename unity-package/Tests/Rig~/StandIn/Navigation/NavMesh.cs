using System;
using System.Collections.Generic;
using System.Linq;
using Wildseed.StandIn;

namespace UnityEngine.AI;

public enum NavMeshPathStatus { PathComplete, PathPartial, PathInvalid }

public enum NavMeshBuildSourceShape { Mesh, Terrain, Box }

public record struct NavMeshHit(Vector3 position);

public record struct NavMeshBuildSettings(int agentTypeID, float agentRadius);

/// <summary>As in Unity, a new one has an area mask of 0, and finds nothing.</summary>
public record struct NavMeshQueryFilter(int agentTypeID, int areaMask);

public record struct NavMeshBuildSource(NavMeshBuildSourceShape shape, Vector3 size, Matrix4x4 transform, Object sourceObject, Component component);

public sealed class NavMeshPath
{
    public NavMeshPathStatus status { get; internal set; } = NavMeshPathStatus.PathInvalid;
    public Vector3[] corners { get; internal set; } = [];

    public int GetCornersNonAlloc(Vector3[] results) => PhysicsScene.Fill(results, corners);
}

public sealed class NavMeshData : Object
{
    /// <summary>Null while it has no ground.</summary>
    internal int? Mesh;
    internal Vector3[] Corners = [];

    /// <summary>Its position when it was built, and where it was added.</summary>
    internal Vector3 BuiltAt, AddedAt;

    /// <summary>The shapes that are cut out of it, as the engine server takes them.</summary>
    internal float[] Carved = [];

    public NavMeshData(int agentTypeID = 0) => _ = agentTypeID;

    public Vector3 position { get; set; }

    internal Vector3 Moved => AddedAt - BuiltAt;

    /// <summary>For the rig: a mesh over a level file.</summary>
    public static NavMeshData FromFile(string path) => new() { Mesh = NodeProcess.Call<int>("buildNavMesh", path, 0.5) };

    internal void Build(Vector3[] corners, Vector3 at)
    {
        if (at == BuiltAt && corners.SequenceEqual(Corners))
            return;
        (Corners, BuiltAt, Carved) = (corners, at, []);
        Mesh = corners.Length == 0 ? null : NodeProcess.Call<int>("buildNavMesh", corners.SelectMany(PhysXWorld.Numbers), 0.5);
        NavMesh.Changes++;
        NavMeshObstacle.HaveChanged = true;
    }
}

public readonly record struct NavMeshDataInstance
{
    readonly NavMeshData data;

    internal NavMeshDataInstance(NavMeshData data) => this.data = data;

    public void Remove() => NavMesh.Added.Remove(data);
}

public static partial class NavMeshBuilder
{
    internal static readonly List<(NavMeshData Data, Vector3[] Corners, Vector3 At, int Frame, AsyncOperation Operation)> Updates = [];

    /// <summary>For the rig: how many meshes have been built on the main thread.</summary>
    public static int BuiltAtOnce { get; private set; }

    /// <summary>Takes boxes, by their tops, meshes and terrains, in the XZ plane only.</summary>
    public static NavMeshData BuildNavMeshData(NavMeshBuildSettings settings, List<NavMeshBuildSource> sources, Bounds localBounds, Vector3 position, Quaternion rotation)
    {
        if (rotation != Quaternion.identity)
            throw new NotSupportedException("The stand-in builds only in the XZ plane.");
        var data = new NavMeshData(settings.agentTypeID) { position = position };
        data.Build(CornersIn(sources, localBounds, position), position);
        BuiltAtOnce++;
        return data;
    }

    /// <summary>It takes five frames.</summary>
    public static AsyncOperation UpdateNavMeshDataAsync(NavMeshData data, NavMeshBuildSettings settings, List<NavMeshBuildSource> sources, Bounds localBounds)
    {
        _ = settings;
        Updates.Add((data, CornersIn(sources, localBounds, data.position), data.position, Time.frameCount + 5, new AsyncOperation()));
        return Updates[^1].Operation;
    }

    public static void Cancel(NavMeshData data) => Updates.RemoveAll(update => update.Data == data);

    // Unity cuts a triangle at the bounds. This drops it, so that no test gets more ground than Unity gives.
    static Vector3[] CornersIn(List<NavMeshBuildSource> sources, Bounds localBounds, Vector3 position)
    {
        bool IsInside(Vector3 corner) => Vector3.Max(Vector3.Min(corner, localBounds.max + position), localBounds.min + position) == corner;
        return [.. InGroups([.. sources.SelectMany(TrianglesOf)], 3).Where(triangle => Array.TrueForAll(triangle, IsInside)).SelectMany(triangle => triangle)];
    }

    internal static T[][] InGroups<T>(T[] items, int size) => [.. Enumerable.Range(0, items.Length / size).Select(group => items.AsSpan(group * size, size).ToArray())];

    static IEnumerable<Vector3> TrianglesOf(NavMeshBuildSource source)
    {
        if (source.sourceObject is Mesh { isReadable: false } locked)
        {
            Debug.LogError($"RuntimeNavMeshBuilder: Source mesh {locked.name} does not allow read access.");
            return [];
        }
        if (source.sourceObject is Mesh mesh)
            return mesh.triangles.Select(index => source.transform.MultiplyPoint3x4(mesh.vertices[index]));
        (int X, int Z)[] quad = [(0, 0), (0, 1), (1, 1), (0, 0), (1, 1), (1, 0)];
        if (source.sourceObject is not TerrainData terrain)
            return quad.Select(at => source.transform.MultiplyPoint3x4(Vector3.Scale(source.size, new Vector3(at.X - 0.5f, 0.5f, at.Z - 0.5f))));
        int cells = terrain.heightmapResolution - 1;
        return from cell in Enumerable.Range(0, cells * cells)
               from at in quad.Select(corner => (X: cell % cells + corner.X, Z: cell / cells + corner.Z))
               select source.transform.MultiplyPoint3x4(Vector3.Scale(terrain.size, new Vector3((float)at.X / cells, terrain.Heights[at.Z, at.X], (float)at.Z / cells)));
    }
}

/// <summary>Forwards to the headless host's Detour. The mesh that was added last answers.</summary>
public static class NavMesh
{
    public const int AllAreas = -1;

    internal static readonly List<NavMeshData> Added = [];

    internal static NavMeshData Current => Added.Count > 0 && Added[^1].Mesh != null ? Added[^1] : null;

    /// <summary>Any change to a mesh makes every path stale, where Unity spares those that lie elsewhere.</summary>
    internal static int Changes { get; set; }

    public static int GetSettingsCount() => 1;
    public static NavMeshBuildSettings GetSettingsByIndex(int index) => new(index, 0.5f);

    public static NavMeshDataInstance AddNavMeshData(NavMeshData data) => AddNavMeshData(data, data.position, Quaternion.identity);

    public static NavMeshDataInstance AddNavMeshData(NavMeshData data, Vector3 position, Quaternion rotation)
    {
        data.AddedAt = position;
        NavMeshObstacle.HaveChanged = true;
        Added.Add(data);
        return new NavMeshDataInstance(data);
    }

    public static bool SamplePosition(Vector3 source, out NavMeshHit hit, float maxDistance, NavMeshQueryFilter filter) =>
        SamplePosition(source, out hit, maxDistance, filter.agentTypeID == 0 ? filter.areaMask : 0);

    public static bool SamplePosition(Vector3 source, out NavMeshHit hit, float maxDistance, int areaMask)
    {
        float[] found = Current is null || (areaMask & 1) == 0 ? null : NodeProcess.Call<float[]>("nearestOnMesh", Current.Mesh, PhysXWorld.Numbers(source - Current.Moved), maxDistance);
        hit = new NavMeshHit(found == null ? Vector3.one * float.PositiveInfinity : Point(found));
        return found != null;
    }

    /// <summary>As in Unity, it returns true for a partial path too.</summary>
    public static bool CalculatePath(Vector3 source, Vector3 target, int areaMask, NavMeshPath path)
    {
        (path.status, path.corners) = (NavMeshPathStatus.PathInvalid, []);
        if (!SamplePosition(source, out _, 1, areaMask) || !SamplePosition(target, out _, 1, areaMask))
            return false;
        float[][] corners = NodeProcess.Call<float[][]>("pathOnMesh", Current.Mesh, PhysXWorld.Numbers(source - Current.Moved), PhysXWorld.Numbers(target - Current.Moved));
        (path.status, path.corners) = corners == null ? (NavMeshPathStatus.PathPartial, [source, source]) : (NavMeshPathStatus.PathComplete, corners.Select(Point).ToArray());
        return true;
    }

    /// <summary>Builds end, and obstacles carve, only between frames.</summary>
    internal static void BeginFrame()
    {
        while (NavMeshBuilder.Updates.Count > 0 && NavMeshBuilder.Updates[0].Frame <= Time.frameCount)
        {
            (NavMeshData data, Vector3[] corners, Vector3 at, _, AsyncOperation operation) = NavMeshBuilder.Updates[0];
            NavMeshBuilder.Updates.RemoveAt(0);
            data.Build(corners, at);
            operation.isDone = true;
        }
        if (NavMeshObstacle.HaveChanged && Current is { } mesh)
            Carve(mesh);
    }

    static void Carve(NavMeshData mesh)
    {
        float[] shapes = [.. NavMeshObstacle.Live.Where(each => each.carving && !each.carveOnlyStationary).SelectMany(each => each.Numbers(mesh.Moved))];
        NavMeshObstacle.HaveChanged = false;
        if (shapes.SequenceEqual(mesh.Carved))
            return;
        mesh.Carved = shapes;
        NodeProcess.Call("carveMesh", mesh.Mesh, NavMeshBuilder.InGroups(shapes, 8));
        Changes++;
    }

    static Vector3 Point(float[] numbers) => new Vector3(numbers[0], numbers[1], numbers[2]) + Current.Moved;
}
