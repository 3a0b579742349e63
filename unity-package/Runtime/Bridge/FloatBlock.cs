using System;
using System.Collections.Generic;
using UnityEngine;

namespace Wildseed
{
    /// <summary>A reusable run of floats that crosses the bridge in one piece.</summary>
    internal sealed class FloatBlock
    {
        byte[] bytes = Array.Empty<byte>();

        /// <summary>May be longer than <see cref="Count"/>.</summary>
        public float[] Floats { get; private set; } = Array.Empty<float>();

        public int Count { get; private set; }

        public int ByteCount => Count * sizeof(float);

        /// <summary>Starts a block of this length, whose contents the caller fills in.</summary>
        public float[] Begin(int count)
        {
            if (Floats.Length < count)
                Floats = new float[Math.Max(count, Floats.Length * 2)];
            Count = count;
            return Floats;
        }

        public void Write(List<Vector3> points)
        {
            float[] floats = Begin(points.Count * 3);
            for (int index = 0; index < points.Count; index++)
                (floats[index * 3], floats[index * 3 + 1], floats[index * 3 + 2]) = (points[index].x, points[index].y, points[index].z);
        }

        public void ReadBytes(byte[] source, int byteCount)
        {
            Begin(byteCount / sizeof(float));
            if (Count > 0)
                Buffer.BlockCopy(source, 0, Floats, 0, ByteCount);
        }

        /// <summary>A shared array whose first <see cref="ByteCount"/> bytes are the block.</summary>
        public byte[] WriteBytes()
        {
            if (bytes.Length < ByteCount)
                bytes = new byte[Floats.Length * sizeof(float)];
            Buffer.BlockCopy(Floats, 0, bytes, 0, ByteCount);
            return bytes;
        }
    }
}
