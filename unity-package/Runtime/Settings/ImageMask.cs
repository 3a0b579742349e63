using System;
using UnityEngine;

namespace Wildseed
{
    /// <summary>The part of a texture that a mask takes.</summary>
    public enum MaskChannel
    {
        /// <summary>The texture has to be grey.</summary>
        Grey,
        Red,
        Green,
        Blue,
        Alpha,

        /// <summary>Red, green and blue as the eye weighs them.</summary>
        Brightness,
    }

    public sealed partial class ImageMask
    {
        /// <summary>Levels by which red, green and blue may differ in a grey texture, as compression leaves them.</summary>
        const int GreySlack = 8;

        /// <summary>One byte to a pixel, row by row from the south, with <see cref="columns"/> to a row.</summary>
        /// <exception cref="WildseedException">The stored bytes are damaged.</exception>
        public byte[] GetGreys() => TryGetGreys(out byte[] greys)
            ? greys
            : throw new WildseedException($"The pixels of the mask \"{name}\" are damaged. Fill it, or copy a texture into it.", nameof(bytes));

        /// <summary>Replaces the pixels. 0 is black and 255 is white.</summary>
        public void SetGreys(byte[] greys, int pixelsToARow) => (bytes, columns) = (Convert.ToBase64String(greys), pixelsToARow);

        /// <summary>Replaces the pixels with a grey texture's, north at its top. What is transparent is black.</summary>
        /// <exception cref="WildseedException">The texture is not grey, or nothing can read it.</exception>
        public void CopyFrom(Texture2D texture) => CopyFrom(texture, MaskChannel.Grey);

        /// <summary>The same with one part of any texture, such as a channel of a splat map.</summary>
        public void CopyFrom(Texture2D texture, MaskChannel channel) => CopyFrom(texture, channel, int.MaxValue);

        /// <summary>The same with at most this many pixels along the longer side. Each is the mean of those that it covers.</summary>
        public void CopyFrom(Texture2D texture, MaskChannel channel, int mostAcross)
        {
            if (mostAcross < 1)
                throw new WildseedException($"mostAcross is {mostAcross}. Use 1 or more.", nameof(mostAcross));
            Color32[] pixels = TextureReader.PixelsOf(texture);
            if (channel == MaskChannel.Grey && !IsGrey(pixels))
                throw new WildseedException($"The texture \"{texture.name}\" is not grey. Name the channel to read: red, green, blue, alpha or brightness.", nameof(channel));
            (int wide, int high) = (texture.width, texture.height);
            double share = Math.Min((double)mostAcross / Math.Max(wide, high), 1);
            (int across, int up) = (Math.Max((int)Math.Round(wide * share), 1), Math.Max((int)Math.Round(high * share), 1));
            var sums = new (long Sum, int Count)[across * up];
            for (int at = 0; at < pixels.Length; at++)
            {
                ref (long Sum, int Count) cell = ref sums[at / wide * up / high * across + at % wide * across / wide];
                cell = (cell.Sum + PartOf(pixels[at], channel), cell.Count + 1);
            }
            SetGreys(Array.ConvertAll(sums, cell => (byte)((cell.Sum + cell.Count / 2) / cell.Count)), across);
        }

        internal bool TryGetGreys(out byte[] greys)
        {
            greys = new byte[bytes.Length * 3 / 4];
            bool isWhole = Convert.TryFromBase64String(bytes, greys, out int count) && columns > 0 && count > 0 && count % columns == 0;
            Array.Resize(ref greys, count);
            return isWhole;
        }

        /// <summary>One that is black with a picture in its alpha is not.</summary>
        static bool IsGrey(Color32[] pixels) =>
            Array.TrueForAll(pixels, pixel => Math.Max(pixel.r, Math.Max(pixel.g, pixel.b)) - Math.Min(pixel.r, Math.Min(pixel.g, pixel.b)) <= GreySlack)
            && (Array.Exists(pixels, pixel => pixel.r + pixel.g + pixel.b > 0) || Array.TrueForAll(pixels, pixel => pixel.a == pixels[0].a));

        static byte PartOf(Color32 pixel, MaskChannel channel) => channel switch
        {
            MaskChannel.Red => pixel.r,
            MaskChannel.Green => pixel.g,
            MaskChannel.Blue => pixel.b,
            MaskChannel.Alpha => pixel.a,
            _ => (byte)((0.2126 * pixel.r + 0.7152 * pixel.g + 0.0722 * pixel.b) * pixel.a / 255 + 0.5),
        };
    }
}
