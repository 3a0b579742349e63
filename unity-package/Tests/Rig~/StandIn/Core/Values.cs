using System;

namespace UnityEngine;

public static class Mathf
{
    public const float PI = MathF.PI;
    public const float Deg2Rad = PI / 180;
    public const float Rad2Deg = 180 / PI;

    public static float Sin(float radians) => MathF.Sin(radians);
    public static float Cos(float radians) => MathF.Cos(radians);
    public static float Sqrt(float value) => MathF.Sqrt(value);
    public static int RoundToInt(float value) => (int)Math.Round(value);
    public static int FloorToInt(float value) => (int)Math.Floor(value);
    public static int Clamp(int value, int least, int most) => value < least ? least : value > most ? most : value;
    public static float Clamp(float value, float least, float most) => value < least ? least : value > most ? most : value;
}

public struct Bounds(Vector3 centre, Vector3 fullSize)
{
    public Vector3 center { get; set; } = centre;
    public Vector3 size { get; set; } = fullSize;
    public readonly Vector3 extents => size / 2;
    public readonly Vector3 min => center - extents;
    public readonly Vector3 max => center + extents;

    public void SetMinMax(Vector3 least, Vector3 most) => (center, size) = ((least + most) / 2, most - least);
    public readonly bool Intersects(Bounds other) => Vector3.Max(min, other.min) == Vector3.Min(Vector3.Max(min, other.min), Vector3.Min(max, other.max));
    public void Encapsulate(Vector3 point) => SetMinMax(Vector3.Min(min, point), Vector3.Max(max, point));
    public void Encapsulate(Bounds other) => SetMinMax(Vector3.Min(min, other.min), Vector3.Max(max, other.max));
}

public record struct Rect(float x, float y, float width, float height)
{
    public readonly float xMax => x + width;
    public readonly float yMax => y + height;

    public readonly bool Contains(Vector2 point) => point.x >= x && point.x < xMax && point.y >= y && point.y < yMax;
}

[Serializable]
public record struct Color
{
    public float r, g, b, a;

    public Color(float r, float g, float b, float a = 1) => (this.r, this.g, this.b, this.a) = (r, g, b, a);

    public static Color white => new(1, 1, 1);
    public static Color red => new(1, 0, 0);

    public static Color HSVToRGB(float hue, float saturation, float value)
    {
        float Channel(float offset)
        {
            float sector = (offset + hue * 6) % 6;
            return value * (1 - saturation * Mathf.Clamp(Math.Min(sector, 4 - sector), 0, 1));
        }
        return new Color(Channel(5), Channel(3), Channel(1));
    }
}

public record struct LayerMask(int value)
{
    public static implicit operator int(LayerMask mask) => mask.value;
    public static implicit operator LayerMask(int value) => new(value);
}
