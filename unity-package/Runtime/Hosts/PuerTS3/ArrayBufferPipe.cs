using System;
using System.ComponentModel;
using Puerts;
using UnityEngine.Scripting;

namespace Wildseed.Hosts
{
    /// <summary>Carries blocks as ArrayBuffers. It is public only so that PuerTS can bind it.</summary>
    [Preserve, EditorBrowsable(EditorBrowsableState.Never)]
    public sealed class ArrayBufferPipe
    {
        // PuerTS throws on a null buffer, and reads a count of 0 as the whole array.
        readonly ArrayBuffer noFloats = new ArrayBuffer(new byte[1]);
        readonly Bridge bridge;
        readonly ArrayBuffer outgoing = new ArrayBuffer(Array.Empty<byte>());

        internal ArrayBufferPipe(Bridge bridge)
        {
            this.bridge = bridge;
        }

        [Preserve]
        public void Send(ArrayBuffer block) => bridge.Incoming.ReadBytes(block?.Bytes, block?.Count ?? 0);

        [Preserve]
        public ArrayBuffer Receive()
        {
            if (bridge.Outgoing.Count == 0)
                return noFloats;
            outgoing.Bytes = bridge.Outgoing.WriteBytes();
            outgoing.Count = bridge.Outgoing.ByteCount;
            return outgoing;
        }
    }
}
