using System;
using System.Collections.Generic;
using System.Globalization;
using UnityEngine;

namespace Wildseed
{
    /// <summary>Adds where a peer is to <paramref name="places"/>, as positions in the scene. It may add none, or several.</summary>
    public delegate void PeerLocator(ulong peer, List<Vector3> places);

    /// <summary>The server's side of a shared world. Make one with <see cref="LivingWorld.Share"/>.</summary>
    public sealed class WorldServer : SharingEnd
    {
        /// <summary>In place of a locator: each client says for itself where it looks.</summary>
        public static readonly PeerLocator TrustPeers = (_, _) => { };

        /// <summary>Metres that a peer moves before the script hears of it.</summary>
        const float Slack = 2;

        readonly Dictionary<ulong, Connection> connections = new Dictionary<ulong, Connection>();
        readonly List<ulong> toLocate = new List<ulong>();
        readonly List<Vector3> places = new List<Vector3>();
        readonly Func<ulong, WorldRequest, bool> allow;
        readonly PeerLocator locate;
        readonly int maxMessageBytes;

        internal WorldServer(LivingWorld world, Func<ulong, WorldRequest, bool> allow, PeerLocator locate, int maxMessageBytes)
            : base(world) => (this.allow, this.locate, this.maxMessageBytes) = (allow, locate, maxMessageBytes);

        public event Action<ulong> Joined;

        /// <summary>Raised with a peer that has another recipe or version, and a sentence that says so.</summary>
        public event Action<ulong, string> Refused;

        /// <summary>Raised with a peer whose message was dropped, and a sentence that says why.</summary>
        public event Action<ulong, string> Faulted;

        /// <summary>Raised with a peer that was disconnected for too many bad messages. End its connection in your transport.</summary>
        public event Action<ulong, string> Dropped;

        public IReadOnlyCollection<ulong> Peers => connections.Keys;

        public bool IsConnected(ulong peer) => connections.ContainsKey(peer);

        /// <summary>Starts a peer's connection, in place of any that it had. Its messages are ASCII, and must arrive in order.</summary>
        public void Connect(ulong peer, Action<string> send)
        {
            if (!IsAlive || send == null)
                throw new WildseedException(IsAlive ? "send is null. Pass what sends a message to this peer." : "The server has ended. Share the world again.");
            if (Handle != null)
                SharingOperations.Connect(Handle, World, Number, TextOf(peer));
            connections[peer] = new Connection { Send = send };
        }

        /// <summary>Takes a message from a peer. A bad one throws nothing: it is reported as a fault, and too many drop the peer.</summary>
        public void Receive(ulong peer, string message)
        {
            Locate(peer);
            // With no script it asks every client to join again when it has one, and so misses nothing.
            if (Handle == null)
                return;
            // One character over the limit is as much as the script needs to refuse it.
            SharingOperations.ReceiveFrom(Handle, TextOf(peer), Printable(message, maxMessageBytes + 1));
            Deliver();
        }

        public void Disconnect(ulong peer)
        {
            if (connections.Remove(peer) && Handle != null)
                SharingOperations.Disconnect(Handle, TextOf(peer));
        }

        internal void LocatePeers()
        {
            // The game's locator may disconnect a peer.
            toLocate.Clear();
            foreach (ulong peer in connections.Keys)
                toLocate.Add(peer);
            foreach (ulong peer in toLocate)
                Locate(peer);
        }

        internal bool Allows(string peer, string request)
        {
            bool isAllowed = false;
            Guarded(() => isAllowed = allow != null && allow(NumberOf(peer), JsonUtility.FromJson<WorldRequest>(request)));
            return isAllowed;
        }

        private protected override void Hear(SharingNews kind, string peer, string text)
        {
            ulong number = NumberOf(peer);
            if (kind == SharingNews.Joined)
                Joined?.Invoke(number);
            else if (kind == SharingNews.Dropped)
            {
                connections.Remove(number);
                Dropped?.Invoke(number, text);
            }
            else if (kind != SharingNews.Send)
                (kind == SharingNews.Refused ? Refused : Faulted)?.Invoke(number, text);
            else if (connections.TryGetValue(number, out Connection connection))
                Send(number, connection.Send, text);
        }

        private protected override ScriptHandle Start() => SharingOperations.Share(World, Number, maxMessageBytes, locate == TrustPeers);

        private protected override void OnStarted()
        {
            foreach (KeyValuePair<ulong, Connection> each in connections)
            {
                each.Value.Places.Points.Clear();
                SharingOperations.Connect(Handle, World, Number, TextOf(each.Key));
            }
        }

        private protected override void Close()
        {
            connections.Clear();
            SharingOperations.Close(Handle);
        }

        private protected override void Forget() => connections.Clear();

        static string TextOf(ulong peer) => peer.ToString(CultureInfo.InvariantCulture);

        static ulong NumberOf(string peer) => ulong.Parse(peer, CultureInfo.InvariantCulture);

        // A peer that the game fails to locate is nowhere.
        void Locate(ulong peer)
        {
            if (locate == TrustPeers || !connections.TryGetValue(peer, out Connection connection))
                return;
            places.Clear();
            try
            {
                locate(peer, places);
            }
            catch (Exception error)
            {
                places.Clear();
                Log(error);
            }
            if (Handle == null || !IsConnected(peer) || !connection.Places.Refresh(places, Slack))
                return;
            World.Session.Bridge.Outgoing.Write(connection.Places.Points);
            SharingOperations.PlacePeer(World, TextOf(peer), places.Count);
        }

        // A message that did not go leaves a gap that nothing later can fill.
        void Send(ulong peer, Action<string> send, string message)
        {
            try
            {
                send(message);
            }
            catch (Exception error)
            {
                Disconnect(peer);
                Faulted?.Invoke(peer, $"Peer \"{peer}\" could not be served: {error.Message}");
            }
        }

        sealed class Connection
        {
            public Action<string> Send { get; set; }

            public TrackedPoints Places { get; } = new TrackedPoints();
        }
    }
}
