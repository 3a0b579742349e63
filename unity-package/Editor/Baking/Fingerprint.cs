using System;
using System.Security.Cryptography;
using System.Text;
using UnityEngine;

namespace Wildseed.Editor
{
    /// <summary>A hash of whatever is added to it.</summary>
    internal sealed class Fingerprint : IDisposable
    {
        readonly IncrementalHash hash = IncrementalHash.CreateHash(HashAlgorithmName.SHA256);

        public void Add(string text) => hash.AppendData(Encoding.UTF8.GetBytes(text + "\n"));

        // To the millimetre, since the last bits of a transform can differ between machines.
        public void Add(Vector3 vector)
        {
            for (int axis = 0; axis < 3; axis++)
                hash.AppendData(BitConverter.GetBytes((long)Math.Round(vector[axis] * 1000.0)));
        }

        /// <summary>Adds an array of primitives, of any rank.</summary>
        public void Add(Array numbers)
        {
            var bytes = new byte[Buffer.ByteLength(numbers)];
            Buffer.BlockCopy(numbers, 0, bytes, 0, bytes.Length);
            hash.AppendData(bytes);
        }

        public string Finish() => Convert.ToBase64String(hash.GetHashAndReset(), 0, 15);

        public void Dispose() => hash.Dispose();
    }
}
