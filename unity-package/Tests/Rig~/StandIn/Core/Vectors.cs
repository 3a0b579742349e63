using System;

namespace UnityEngine;

[Serializable]
public record struct Vector2
{
    public float x, y;

    public Vector2(float x, float y) => (this.x, this.y) = (x, y);

    public static Vector2 zero => default;
    public static Vector2 one => new(1, 1);
    public readonly float sqrMagnitude => x * x + y * y;
    public readonly float magnitude => MathF.Sqrt(sqrMagnitude);
    public readonly Vector2 normalized => magnitude > 1e-5f ? this / magnitude : zero;

    public static Vector2 operator +(Vector2 a, Vector2 b) => new(a.x + b.x, a.y + b.y);
    public static Vector2 operator -(Vector2 a, Vector2 b) => new(a.x - b.x, a.y - b.y);
    public static Vector2 operator -(Vector2 a) => new(-a.x, -a.y);
    public static Vector2 operator *(Vector2 a, float by) => new(a.x * by, a.y * by);
    public static Vector2 operator /(Vector2 a, float by) => new(a.x / by, a.y / by);
    public static implicit operator Vector2(Vector3 a) => new(a.x, a.y);
    public static implicit operator Vector3(Vector2 a) => new(a.x, a.y, 0);

    public static Vector2 Min(Vector2 a, Vector2 b) => new(Math.Min(a.x, b.x), Math.Min(a.y, b.y));
    public static Vector2 Max(Vector2 a, Vector2 b) => new(Math.Max(a.x, b.x), Math.Max(a.y, b.y));
    public static float Dot(Vector2 a, Vector2 b) => a.x * b.x + a.y * b.y;
    public static float Distance(Vector2 a, Vector2 b) => (a - b).magnitude;
    public static Vector2 MoveTowards(Vector2 from, Vector2 to, float most) => Vector3.MoveTowards(from, to, most);
    public override readonly string ToString() => FormattableString.Invariant($"({x:F2}, {y:F2})");
}

[Serializable]
public record struct Vector3
{
    public float x, y, z;

    public Vector3(float x, float y, float z = 0) => (this.x, this.y, this.z) = (x, y, z);

    public static Vector3 zero => default;
    public static Vector3 one => new(1, 1, 1);
    public static Vector3 up => new(0, 1, 0);
    public static Vector3 down => new(0, -1, 0);
    public static Vector3 right => new(1, 0, 0);
    public static Vector3 forward => new(0, 0, 1);
    public readonly float sqrMagnitude => Dot(this, this);
    public readonly float magnitude => MathF.Sqrt(sqrMagnitude);
    public readonly Vector3 normalized => magnitude > 1e-5f ? this / magnitude : zero;
    public readonly float this[int axis] => axis == 0 ? x : axis == 1 ? y : z;

    public static Vector3 operator +(Vector3 a, Vector3 b) => new(a.x + b.x, a.y + b.y, a.z + b.z);
    public static Vector3 operator -(Vector3 a, Vector3 b) => new(a.x - b.x, a.y - b.y, a.z - b.z);
    public static Vector3 operator -(Vector3 a) => new(-a.x, -a.y, -a.z);
    public static Vector3 operator *(Vector3 a, float by) => new(a.x * by, a.y * by, a.z * by);
    public static Vector3 operator /(Vector3 a, float by) => new(a.x / by, a.y / by, a.z / by);

    public static Vector3 Scale(Vector3 a, Vector3 b) => new(a.x * b.x, a.y * b.y, a.z * b.z);
    public static Vector3 Min(Vector3 a, Vector3 b) => new(Math.Min(a.x, b.x), Math.Min(a.y, b.y), Math.Min(a.z, b.z));
    public static Vector3 Max(Vector3 a, Vector3 b) => -Min(-a, -b);
    public static Vector3 Cross(Vector3 a, Vector3 b) => new(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
    public static float Dot(Vector3 a, Vector3 b) => a.x * b.x + a.y * b.y + a.z * b.z;
    public static float Distance(Vector3 a, Vector3 b) => (a - b).magnitude;
    public static float Angle(Vector3 a, Vector3 b) => MathF.Atan2(Cross(a, b).magnitude, Dot(a, b)) * Mathf.Rad2Deg;

    public static Vector3 MoveTowards(Vector3 from, Vector3 to, float most)
    {
        float distance = Distance(from, to);
        return distance <= most ? to : from + (to - from) * (most / distance);
    }

    public override readonly string ToString() => FormattableString.Invariant($"({x:F2}, {y:F2}, {z:F2})");
}

[Serializable]
public record struct Quaternion
{
    public float x, y, z, w;

    public Quaternion(float x, float y, float z, float w) => (this.x, this.y, this.z, this.w) = (x, y, z, w);

    public static Quaternion identity => new(0, 0, 0, 1);

    public float this[int part]
    {
        readonly get => part == 0 ? x : part == 1 ? y : part == 2 ? z : w;
        set => (part == 0 ? ref x : ref part == 1 ? ref y : ref part == 2 ? ref z : ref w) = value;
    }

    readonly Vector3 Axis => new(x, y, z);

    public static Quaternion operator *(Quaternion a, Quaternion b) =>
        From(b.Axis * a.w + a.Axis * b.w + Vector3.Cross(a.Axis, b.Axis), a.w * b.w - Vector3.Dot(a.Axis, b.Axis));

    public static Vector3 operator *(Quaternion turn, Vector3 point) =>
        point + Vector3.Cross(turn.Axis, Vector3.Cross(turn.Axis, point) + point * turn.w) * 2;

    public static Quaternion Inverse(Quaternion turn) => From(-turn.Axis, turn.w);

    public static Quaternion AngleAxis(float degrees, Vector3 axis) =>
        From(axis.normalized * MathF.Sin(degrees * Mathf.Deg2Rad / 2), MathF.Cos(degrees * Mathf.Deg2Rad / 2));

    public static Quaternion Euler(float x, float y, float z) =>
        AngleAxis(y, Vector3.up) * AngleAxis(x, Vector3.right) * AngleAxis(z, Vector3.forward);

    public static Quaternion LookRotation(Vector3 forward, Vector3 upwards)
    {
        Vector3 ahead = forward.normalized, up = Vector3.Cross(ahead, Vector3.Cross(upwards, ahead)).normalized;
        Quaternion aimed = AngleAxis(MathF.Atan2(ahead.x, ahead.z) * Mathf.Rad2Deg, Vector3.up) * AngleAxis(-MathF.Asin(ahead.y) * Mathf.Rad2Deg, Vector3.right);
        Vector3 own = aimed * Vector3.up;
        return AngleAxis(MathF.Atan2(Vector3.Dot(Vector3.Cross(own, up), ahead), Vector3.Dot(own, up)) * Mathf.Rad2Deg, ahead) * aimed;
    }

    public static Quaternion RotateTowards(Quaternion from, Quaternion to, float maxDegreesDelta)
    {
        Quaternion between = Inverse(from) * to;
        return Angle(from, to) <= maxDegreesDelta ? to : from * AngleAxis(maxDegreesDelta, between.w < 0 ? -between.Axis : between.Axis);
    }

    public static float Angle(Quaternion a, Quaternion b)
    {
        Quaternion between = Inverse(a) * b;
        return 2 * MathF.Atan2(between.Axis.magnitude, Math.Abs(between.w)) * Mathf.Rad2Deg;
    }

    public override readonly string ToString() => FormattableString.Invariant($"({x:F5}, {y:F5}, {z:F5}, {w:F5})");

    static Quaternion From(Vector3 axis, float w) => new(axis.x, axis.y, axis.z, w);
}
