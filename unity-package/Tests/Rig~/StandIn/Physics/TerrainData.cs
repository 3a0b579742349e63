using System;
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine;

public sealed class TerrainLayer : Object;

public sealed class TreePrototype
{
    public GameObject prefab { get; set; }
}

public struct TreeInstance
{
    /// <summary>From 0 to 1 across the terrain.</summary>
    public Vector3 position;
    public float widthScale, heightScale, rotation;
    public Color32 color, lightmapColor;
    public int prototypeIndex;
}

/// <summary>Every array is indexed [y, x], and a true hole sample means solid ground.</summary>
public sealed class TerrainData : Object
{
    internal float[,] Heights;
    internal bool[,] Solid;
    float[,,] paint;
    TreeInstance[] trees = [];

    public TerrainData() => heightmapResolution = 33;

    internal event Action Edited;

    public Vector3 size { get; set; } = Vector3.one;
    public TerrainLayer[] terrainLayers { get; set; } = [];
    public TreePrototype[] treePrototypes { get; set; } = [];
    public TreeInstance[] treeInstances => [.. trees];
    public int treeInstanceCount => trees.Length;
    public int alphamapResolution { get; set; } = 512;
    public int alphamapWidth => alphamapResolution;
    public int alphamapHeight => alphamapResolution;
    public int holesResolution => heightmapResolution - 1;

    public int heightmapResolution
    {
        get => Heights.GetLength(0);
        set
        {
            (Heights, Solid) = (new float[value, value], new bool[value - 1, value - 1]);
            for (int at = 0; at < Solid.Length; at++)
                Solid[at / (value - 1), at % (value - 1)] = true;
        }
    }

    float[,,] Paint => paint ??= new float[alphamapResolution, alphamapResolution, terrainLayers.Length];

    public float[,] GetHeights(int x, int y, int width, int height) => Read(Heights, x, y, new float[height, width]);
    public bool[,] GetHoles(int x, int y, int width, int height) => Read(Solid, x, y, new bool[height, width]);
    public float[,,] GetAlphamaps(int x, int y, int width, int height) => Read(Paint, x, y, new float[height, width, terrainLayers.Length]);
    public void SetHeights(int x, int y, float[,] heights) => Write(Heights, x, y, heights);
    public void SetHoles(int x, int y, bool[,] holes) => Write(Solid, x, y, holes);
    public void SetAlphamaps(int x, int y, float[,,] map) => Write(Paint, x, y, map);

    public float GetHeight(int x, int y) => Heights[y, x] * size.y;

    /// <summary>Bilinear, which differs most from the collider's triangles. Unity does not say which it uses.</summary>
    public float GetInterpolatedHeight(float x, float y)
    {
        int cells = heightmapResolution - 1;
        (int column, int row) = (Math.Clamp((int)(x * cells), 0, cells - 1), Math.Clamp((int)(y * cells), 0, cells - 1));
        float Along(int at) => GetHeight(column, at) + (GetHeight(column + 1, at) - GetHeight(column, at)) * (x * cells - column);
        return Along(row) + (Along(row + 1) - Along(row)) * (y * cells - row);
    }

    public void SetTreeInstances(TreeInstance[] instances, bool snapToHeightmap)
    {
        trees = Array.TrueForAll(instances, tree => tree.prototypeIndex >= 0 && tree.prototypeIndex < treePrototypes.Length)
            ? [.. instances] : throw new ArgumentException("A tree has no prototype.");
        for (int index = 0; snapToHeightmap && index < trees.Length; index++)
            trees[index].position.y = GetInterpolatedHeight(trees[index].position.x, trees[index].position.z) / size.y;
        Edited?.Invoke();
    }

    /// <summary>The box of each painted tree whose prefab has a collider, from the terrain's corner.</summary>
    internal IEnumerable<Bounds> Trunks() =>
        from tree in trees
        let trunk = treePrototypes[tree.prototypeIndex].prefab.GetComponent<BoxCollider>()
        where trunk != null
        select new Bounds(Vector3.Scale(tree.position, size), Vector3.Scale(trunk.size, new Vector3(tree.widthScale, tree.heightScale, tree.widthScale)));

    static T Read<T>(T whole, int x, int y, T part) where T : class
    {
        EachRow(whole as Array, x, y, part as Array, (inWhole, inPart, length) => Array.Copy(whole as Array, inWhole, part as Array, inPart, length));
        return part;
    }

    static void EachRow(Array whole, int x, int y, Array part, Action<int, int, int> copy)
    {
        (int rows, int columns, int depth) = (part.GetLength(0), part.GetLength(1), part.Rank == 3 ? part.GetLength(2) : 1);
        if (x < 0 || y < 0 || x + columns > whole.GetLength(1) || y + rows > whole.GetLength(0))
            throw new ArgumentException("Trying to access out-of-bounds terrain information.");
        for (int row = 0; row < rows; row++)
            copy(((y + row) * whole.GetLength(1) + x) * depth, row * columns * depth, columns * depth);
    }

    void Write(Array whole, int x, int y, Array part)
    {
        EachRow(whole, x, y, part, (inWhole, inPart, length) => Array.Copy(part, inPart, whole, inWhole, length));
        Edited?.Invoke();
    }
}
