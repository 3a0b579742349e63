using System;
using UnityEngine.Experimental.Rendering;

namespace UnityEngine
{
    public enum TextureFormat { RGBA32 = 4 }

    public enum RenderTextureFormat { ARGB32 }

    public enum RenderTextureReadWrite { Linear = 1, sRGB }

    public record struct Color32(byte r, byte g, byte b, byte a)
    {
        public static implicit operator Color32(Color colour) => new((byte)(255 * colour.r), (byte)(255 * colour.g), (byte)(255 * colour.b), (byte)(255 * colour.a));
    }

    /// <summary>Its rows start at the bottom left.</summary>
    public sealed class Texture2D(int wide, int high, TextureFormat format = TextureFormat.RGBA32, bool mipChain = true, bool linear = false) : Object
    {
        internal Color32[] Pixels = format == TextureFormat.RGBA32 ? new Color32[wide * high] : throw new NotSupportedException($"{format}, {mipChain}");

        public static Texture2D whiteTexture => new(4, 4);

        public int width => wide;
        public int height => high;
        public bool isReadable { get; private set; } = true;
        public GraphicsFormat graphicsFormat => linear ? GraphicsFormat.R8G8B8A8_UNorm : GraphicsFormat.R8G8B8A8_SRGB;

        public void SetPixels32(Color32[] colours) => Pixels = colours;
        public Color32[] GetPixels32() => isReadable ? Pixels : throw new ArgumentException("The texture is not readable.");
        public void Apply(bool updateMipmaps, bool makeNoLongerReadable) => isReadable = !makeNoLongerReadable;

        public void ReadPixels(Rect source, int x, int y) =>
            Pixels = (source, x, y) == (new Rect(0, 0, wide, high), 0, 0) ? RenderTexture.active.Pixels : throw new NotSupportedException("A part of a texture.");
    }

    public sealed class RenderTexture : Object
    {
        internal Color32[] Pixels;
        internal bool IsLinear;

        public static RenderTexture active { get; set; }

        public static RenderTexture GetTemporary(int width, int height, int depth, RenderTextureFormat format, RenderTextureReadWrite readWrite) =>
            new() { Pixels = new Color32[width * height], IsLinear = readWrite == RenderTextureReadWrite.Linear };

        public static void ReleaseTemporary(RenderTexture texture) => DestroyImmediate(texture);
    }

    public static partial class Graphics
    {
        /// <summary>It leaves the target active. A new project is in linear colour, where a change of colour space changes the bytes.</summary>
        public static void Blit(Texture2D source, RenderTexture target)
        {
            if (source.Pixels.Length != target.Pixels.Length || GraphicsFormatUtility.IsSRGBFormat(source.graphicsFormat) == target.IsLinear)
                throw new NotSupportedException("A blit that scales, or changes the colour space.");
            (target.Pixels, RenderTexture.active) = (source.Pixels, target);
        }
    }

    public sealed class Sprite : Object
    {
        public Bounds bounds { get; private set; }

        public static Sprite Create(Texture2D texture, Rect rect, Vector2 pivot, float pixelsPerUnit)
        {
            Vector3 size = new Vector3(rect.width, rect.height, 0) / pixelsPerUnit;
            return new() { bounds = new Bounds(Vector3.Scale(size, new Vector3(0.5f - pivot.x, 0.5f - pivot.y, 0)), size) };
        }
    }
}

namespace UnityEngine.Experimental.Rendering
{
#pragma warning disable CA1707 // These are Unity's names.
    public enum GraphicsFormat { R8G8B8A8_SRGB = 4, R8G8B8A8_UNorm = 8 }
#pragma warning restore CA1707

    public static class GraphicsFormatUtility
    {
        public static bool IsSRGBFormat(GraphicsFormat format) => format == GraphicsFormat.R8G8B8A8_SRGB;
    }
}
