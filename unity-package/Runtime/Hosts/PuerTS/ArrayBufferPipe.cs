using System;
using System.ComponentModel;
using Puerts;
using UnityEngine.Scripting;

namespace Wildseed.Hosts
{
    /// <summary>Carries blocks as ArrayBuffers. It is public only so that PuerTS can bind it.</summary>
    [Preserve, EditorBrowsable(EditorBrowsableState.Never)]
    public sealed class ArrayBufferPipe : Pipe
    {
        // PuerTS throws on a null buffer, and reads a count of 0 as the whole array.
        readonly ArrayBuffer noFloats = new ArrayBuffer(new byte[1]);
        readonly ArrayBuffer outgoing = new ArrayBuffer(Array.Empty<byte>());

        internal ArrayBufferPipe(Bridge bridge) : base(bridge)
        {
        }

        [Preserve]
        public void Send(ArrayBuffer block) => Bridge.Incoming.ReadBytes(block?.Bytes, block?.Count ?? 0);

        [Preserve]
        public ArrayBuffer Receive()
        {
            if (Bridge.Outgoing.Count == 0)
                return noFloats;
            outgoing.Bytes = Bridge.Outgoing.WriteBytes();
            outgoing.Count = Bridge.Outgoing.ByteCount;
            return outgoing;
        }
    }
}
