using System;

namespace UnityEngine;

public record struct Vector4(float x, float y, float z, float w);

/// <summary>Three axes and an origin, which is all that a transform's matrix holds, in Unity's 64 bytes.</summary>
public record struct Matrix4x4
{
    public Vector3 X, Y, Z;
    public float m03, m13, m23;
    public Vector4 LastRow;

    public Matrix4x4(Vector3 x, Vector3 y, Vector3 z, Vector3 origin) => (X, Y, Z, m03, m13, m23) = (x, y, z, origin.x, origin.y, origin.z);

    public static Matrix4x4 identity => new(Vector3.right, Vector3.up, Vector3.forward, Vector3.zero);

    public readonly Vector3 Origin => new(m03, m13, m23);

    public static Matrix4x4 TRS(Vector3 position, Quaternion turn, Vector3 scale) =>
        new(turn * Vector3.right * scale.x, turn * Vector3.up * scale.y, turn * Vector3.forward * scale.z, position);

    public static Matrix4x4 operator *(Matrix4x4 a, Matrix4x4 b) =>
        new(a.MultiplyVector(b.X), a.MultiplyVector(b.Y), a.MultiplyVector(b.Z), a.MultiplyPoint3x4(b.Origin));

    public readonly Vector3 MultiplyVector(Vector3 vector) => X * vector.x + Y * vector.y + Z * vector.z;
    public readonly Vector3 MultiplyPoint3x4(Vector3 point) => Origin + MultiplyVector(point);

    internal static Matrix4x4 Of(Func<Vector3, Vector3> map) =>
        new(map(Vector3.right) - map(default), map(Vector3.up) - map(default), map(Vector3.forward) - map(default), map(default));
}
