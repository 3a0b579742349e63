using System;
using System.ComponentModel;
using System.Globalization;
using System.Text;
using UnityEngine.Scripting;

namespace Wildseed.Hosts
{
    /// <summary>Carries a block as its floats' bits, in decimal with spaces between, for hosts that have no float buffer.</summary>
    [Preserve, EditorBrowsable(EditorBrowsableState.Never)]
    public sealed class TextPipe : Pipe
    {
        readonly StringBuilder text = new StringBuilder();

        internal TextPipe(Bridge bridge) : base(bridge)
        {
        }

        [Preserve]
        public void Send(string block)
        {
            ReadOnlySpan<char> rest = block;
            float[] floats = Bridge.Incoming.Begin((rest.Length + 1) / 2);
            int count = 0;
            while (rest.Length > 0)
            {
                int end = rest.IndexOf(' ');
                floats[count++] = BitConverter.Int32BitsToSingle(int.Parse(end < 0 ? rest : rest[..end], NumberStyles.AllowLeadingSign, CultureInfo.InvariantCulture));
                rest = end < 0 ? default : rest[(end + 1)..];
            }
            Bridge.Incoming.Begin(count);
        }

        [Preserve]
        public string Receive()
        {
            FloatBlock block = Bridge.Outgoing;
            text.Clear();
            for (int index = 0; index < block.Count; index++)
                text.Append(index > 0 ? " " : "").Append(BitConverter.SingleToInt32Bits(block.Floats[index]).ToString(CultureInfo.InvariantCulture));
            return text.ToString();
        }
    }
}
