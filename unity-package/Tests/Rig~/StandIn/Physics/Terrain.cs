using System;

namespace UnityEngine;

public record struct RectInt(int x, int y, int width, int height);

public sealed class Terrain : Behaviour
{
    public static Terrain[] activeTerrains => Array.FindAll(Resources.FindObjectsOfTypeAll<Terrain>(), terrain => terrain.IsLive);

    public TerrainData terrainData
    {
        get;
        set
        {
            field?.Edited -= Tell;
            field = value;
            field?.Edited += Tell;
        }
    }

    void Tell() => TerrainCallbacks.Raise(this);
}

/// <summary>As in Unity's TerrainCallbacks.cs, an edit is told for each Terrain that uses the data, and so not for a bare collider.</summary>
public static class TerrainCallbacks
{
    public static event Action<Terrain, RectInt, bool> heightmapChanged;

    public static event Action<Terrain, string, RectInt, bool> textureChanged { add { } remove { } }

    internal static void Raise(Terrain terrain) => heightmapChanged?.Invoke(terrain, default, true);
}
