using System;

namespace UnityEngine;

public sealed class TerrainLayer : Object;

/// <summary>Every array is indexed [y, x], and a true hole sample means solid ground.</summary>
public sealed class TerrainData : Object
{
    internal float[,] Heights;
    internal bool[,] Solid;
    float[,,] paint;

    public TerrainData() => heightmapResolution = 33;

    internal event Action Edited;

    public Vector3 size { get; set; } = Vector3.one;
    public TerrainLayer[] terrainLayers { get; set; } = [];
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
