using UnityEngine;
using UnityEngine.Experimental.Rendering;
using UnityEngine.Rendering;

namespace Wildseed
{
    internal static class TextureReader
    {
        /// <summary>Row by row from the bottom. A texture without Read/Write, as most are imported, is read back from the GPU.</summary>
        /// <exception cref="WildseedException">It has no Read/Write, and there is no GPU.</exception>
        public static Color32[] PixelsOf(Texture2D texture)
        {
            if (texture.isReadable)
                return texture.GetPixels32();
            if (SystemInfo.graphicsDeviceType == GraphicsDeviceType.Null)
                throw new WildseedException($"The texture \"{texture.name}\" cannot be read without graphics. Tick Read/Write in its import settings.", nameof(texture));
            // A target in the texture's own colour space gives back the stored bytes.
            bool isLinear = !GraphicsFormatUtility.IsSRGBFormat(texture.graphicsFormat);
            RenderTexture before = RenderTexture.active;
            RenderTexture target = RenderTexture.GetTemporary(texture.width, texture.height, 0, RenderTextureFormat.ARGB32, isLinear ? RenderTextureReadWrite.Linear : RenderTextureReadWrite.sRGB);
            var copy = new Texture2D(texture.width, texture.height, TextureFormat.RGBA32, false, isLinear);
            try
            {
                Graphics.Blit(texture, target);
                RenderTexture.active = target;
                copy.ReadPixels(new Rect(0, 0, texture.width, texture.height), 0, 0);
                return copy.GetPixels32();
            }
            finally
            {
                RenderTexture.active = before;
                RenderTexture.ReleaseTemporary(target);
                Object.DestroyImmediate(copy);
            }
        }
    }
}
