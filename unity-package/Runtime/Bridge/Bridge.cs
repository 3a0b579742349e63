using System.ComponentModel;
using UnityEngine.Scripting;

namespace Wildseed
{
    /// <summary>The one object that the script calls. It is public only so that script hosts can bind it.</summary>
    [Preserve, EditorBrowsable(EditorBrowsableState.Never)]
    public sealed partial class Bridge : IBridge
    {
        string reply;
        WildseedException failure;

        internal Bridge()
        {
        }

        /// <summary>The block that the script sent last.</summary>
        internal FloatBlock Incoming { get; } = new FloatBlock();

        /// <summary>The block that the script receives next.</summary>
        internal FloatBlock Outgoing { get; } = new FloatBlock();

        internal HandleTable Objects { get; } = new HandleTable();

        [Preserve]
        public void Reply(string text) => reply = text;

        [Preserve]
        public void Fail(string field, string message) => failure = new WildseedException(message, field);

        internal string TakeReply()
        {
            string text = reply;
            reply = null;
            return text;
        }

        internal void ThrowIfFailed()
        {
            WildseedException error = failure;
            failure = null;
            if (error != null)
                throw error;
        }
    }
}
