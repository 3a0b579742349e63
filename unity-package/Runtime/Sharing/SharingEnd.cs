using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Scripting;

namespace Wildseed
{
    internal enum SharingNews
    {
        Send,
        Joined,
        Refused,
        Fault,
        Answer,
        Dropped,
    }

    /// <summary>
    /// A server's or a client's end of a shared world. The world's own frames drive it, while it is enabled.
    /// It goes on by itself when the script environment is replaced.
    /// </summary>
    public abstract class SharingEnd : IDisposable
    {
        readonly Queue<(SharingNews Kind, string Peer, string Text)> news = new Queue<(SharingNews, string, string)>();
        readonly LivingWorld world;
        bool isDelivering;
        bool hasEnded;

        private protected SharingEnd(LivingWorld world) => this.world = world;

        /// <summary>Raised once, when it is disposed or replaced, or its world ends. Share or join again to go on.</summary>
        public event Action Ended;

        public bool IsAlive => !hasEnded;

        private protected int Number { get; private set; }

        /// <summary>Both are null between one script environment and the next.</summary>
        private protected ScriptHandle Handle { get; private set; }

        private protected ScriptHandle World { get; private set; }

        public void Dispose()
        {
            if (hasEnded)
                return;
            hasEnded = true;
            if (Handle != null && Handle.IsAlive)
                Close();
            Detach();
            Deliver();
            Forget();
            Guarded(() => Ended?.Invoke());
            GC.SuppressFinalize(this);
        }

        /// <summary>Starts its script's side in a world's script: first when it is made, and again in each new environment.</summary>
        internal void Attach(ScriptHandle script)
        {
            World = script;
            Number = World.Session.Bridge.Objects.Add(this);
            try
            {
                Handle = Start();
                OnStarted();
            }
            catch
            {
                Dispose();
                throw;
            }
        }

        internal void Detach()
        {
            Handle?.Dispose();
            World?.Session.Bridge.Objects.Release(Number);
            (Handle, World) = (null, null);
        }

        internal void Take(SharingNews kind, string peer, string text) => news.Enqueue((kind, peer, text));

        /// <summary>For a client that is replaced by one of its own listeners, with answers still to deliver.</summary>
        private protected void PassAnswersTo(SharingEnd heir)
        {
            while (news.TryDequeue(out (SharingNews Kind, string Peer, string Text) next))
            {
                if (next.Kind == SharingNews.Answer)
                    heir.news.Enqueue(next);
            }
        }

        /// <summary>The game's transport and listeners run here, outside the script, and may call back in.</summary>
        internal void Deliver()
        {
            if (isDelivering)
                return;
            isDelivering = true;
            while (news.TryDequeue(out (SharingNews Kind, string Peer, string Text) next))
            {
                try
                {
                    Hear(next.Kind, next.Peer, next.Text);
                }
                catch (Exception error)
                {
                    Log(error);
                }
            }
            isDelivering = false;
        }

        /// <summary>Hosts differ over what other characters become. No message holds a space, so the script refuses it.</summary>
        private protected static string Printable(string message, int longest)
        {
            message = message == null ? "" : message.Substring(0, Math.Min(message.Length, longest));
            foreach (char character in message)
            {
                if (character is < ' ' or > '~')
                    return new string(' ', message.Length);
            }
            return message;
        }

        private protected void Log(Exception error) => Debug.LogException(error, world);

        /// <summary>Starts the world's script now, if that is waiting for a new environment.</summary>
        private protected void RequireScript()
        {
            if (Handle == null)
                world.Runner.RequireScript(false);
        }

        private protected void Guarded(Action listeners)
        {
            try
            {
                listeners();
            }
            catch (Exception error)
            {
                Log(error);
            }
        }

        private protected abstract void Hear(SharingNews kind, string peer, string text);

        private protected abstract ScriptHandle Start();

        private protected virtual void OnStarted()
        {
        }

        /// <summary>Ends its script's side.</summary>
        private protected abstract void Close();

        /// <summary>Drops what it holds on this side.</summary>
        private protected abstract void Forget();
    }

    public sealed partial class Bridge
    {
        [Preserve]
        public void ShareWorld(int world) => Objects.Get<ScriptWorld>(world).IsShared = true;

        [Preserve]
        public void TakeSharingNews(int end, int news, string peer, string text) => Objects.Find<SharingEnd>(end)?.Take((SharingNews)news, peer, text);

        [Preserve]
        public bool AllowRequest(int server, string peer, string request) => Objects.Get<WorldServer>(server).Allows(peer, request);
    }
}
