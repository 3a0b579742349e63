using System;
using System.Collections.Generic;
using UnityEngine;

namespace Wildseed
{
    /// <summary>A client's side of a shared world. Make one with <see cref="LivingWorld.Join"/>.</summary>
    public sealed class WorldClient : SharingEnd
    {
        readonly Action<string> send;
        Queue<Action<WorldAnswer>> waiting = new Queue<Action<WorldAnswer>>();
        bool isReplaced;

        /// <summary>It takes over the requests that the <paramref name="earlier"/> client still waits with, and ends that one.</summary>
        internal WorldClient(LivingWorld world, Action<string> send, WorldClient earlier)
            : base(world)
        {
            this.send = send;
            if (earlier == null)
                return;
            (waiting, earlier.waiting, earlier.isReplaced) = (earlier.waiting, waiting, true);
            earlier.PassAnswersTo(this);
            earlier.Dispose();
        }

        public event Action Joined;

        /// <summary>Raised if the server has another recipe or version, with a sentence that names what differs.</summary>
        public event Action<string> Refused;

        /// <summary>Raised with a sentence that says why a message was dropped, or why it has waited 5 s for the server or for land.</summary>
        public event Action<string> Faulted;

        public bool HasJoined { get; private set; }

        /// <summary>Takes a message from the server. A bad one throws nothing: it is reported as a fault.</summary>
        public void Receive(string message)
        {
            // With no script it joins again when it has one, and so misses nothing.
            if (Handle == null)
                return;
            SharingOperations.Receive(Handle, Printable(message, int.MaxValue));
            Deliver();
        }

        /// <summary>
        /// Asks the server for a change. <paramref name="onAnswer"/> is called once, after the world shows the result. If the
        /// connection is lost first, that is after the world has joined again.
        /// </summary>
        /// <exception cref="WildseedException">The request is not valid.</exception>
        public void Request(WorldRequest request, Action<WorldAnswer> onAnswer = null)
        {
            if (!IsAlive)
            {
                onAnswer?.Invoke(new WorldAnswer { refusal = Refusal.Disconnected });
                return;
            }
            RequireScript();
            SharingOperations.Ask(Handle, World, request ?? throw new WildseedException("request is null. Pass one such as WorldRequest.Harvest(id)."));
            waiting.Enqueue(onAnswer);
            Deliver();
        }

        private protected override void Hear(SharingNews kind, string peer, string text)
        {
            if (kind == SharingNews.Send)
                send(text);
            else if (kind == SharingNews.Answer)
            {
                if (waiting.TryDequeue(out Action<WorldAnswer> onAnswer))
                    onAnswer?.Invoke(JsonUtility.FromJson<WorldAnswer>(text));
            }
            else if (kind == SharingNews.Joined)
            {
                HasJoined = true;
                Joined?.Invoke();
            }
            else if ((kind == SharingNews.Refused ? Refused : Faulted) is Action<string> listeners)
                listeners(text);
            else
                Debug.LogError($"Wildseed: {text}");
        }

        private protected override ScriptHandle Start()
        {
            HasJoined = false;
            return SharingOperations.Join(World, Number);
        }

        private protected override void Close()
        {
            if (!isReplaced)
                SharingOperations.Leave(Handle);
        }

        private protected override void Forget()
        {
            HasJoined = false;
            while (waiting.TryDequeue(out Action<WorldAnswer> onAnswer))
                Guarded(() => onAnswer?.Invoke(new WorldAnswer { refusal = Refusal.Disconnected }));
        }
    }
}
