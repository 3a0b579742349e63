using System.Collections.Generic;
using Mirror;
using UnityEngine;

namespace Wildseed.Samples
{
    /// <summary>
    /// Shares a world over Mirror. Put it on a GameObject with no NetworkIdentity. It sends plain messages, which also reach
    /// a client that is not ready or has no player object.
    /// </summary>
    public sealed class MirrorWorld : MonoBehaviour
    {
        static readonly List<MirrorWorld> All = new List<MirrorWorld>();

        [Tooltip("A spawner or a planter, with the same name and settings on every machine.")]
        public LivingWorld world;

        [Tooltip("What any player may ask for. A real game also checks reach and tools, in Allows.")]
        public List<RequestType> allowed = new List<RequestType> { RequestType.Harvest, RequestType.Damage };

        WorldServer server;
        WorldClient client;
        NetworkConnection joinedOver;

        /// <summary>Call it on any machine, such as when the player swings an axe.</summary>
        public void Harvest(string id)
        {
            if (client != null)
                client.Request(WorldRequest.Harvest(id), answer => Debug.Log(answer.IsDone ? "Got it." : $"Refused: {answer.refusal}."));
            else
                world.Harvest(id);
        }

        /// <summary>After a lost connection the world waits for the next, with its requests. This frees it to be played alone.</summary>
        public void Leave()
        {
            client?.Dispose();
            client = null;
        }

        static ulong PeerOf(NetworkConnectionToClient connection) => (uint)connection.connectionId;

        static MirrorWorld Find(WorldMessage message) => All.Find(each => each.world.name == message.world);

        static void Kick(ulong peer, string reason)
        {
            if (NetworkServer.connections.TryGetValue((int)peer, out NetworkConnectionToClient connection))
                connection.Disconnect();
        }

        void OnEnable() => All.Add(this);

        void OnDisable()
        {
            All.Remove(this);
            StopServing();
            Leave();
            joinedOver = null;
        }

        void Update()
        {
            if (!NetworkServer.active)
                StopServing();
            else if (server == null)
                Serve();
            // A host's player has the server's own world.
            if (!NetworkServer.active && NetworkClient.isConnected && NetworkClient.connection.isAuthenticated && NetworkClient.connection != joinedOver)
                Join();
        }

        // Mirror forgets its handlers when a session ends.
        void Serve()
        {
            Leave();
            server = world.Share(Allows, Locate);
            server.Faulted += (_, fault) => Debug.LogWarning(fault, this);
            server.Dropped += Kick;
            NetworkServer.OnDisconnectedEvent += Forget;
            NetworkServer.UnregisterHandler<WorldMessage>();
            NetworkServer.RegisterHandler<WorldMessage>((sender, message) => Find(message)?.Receive(sender, message.text));
        }

        void StopServing()
        {
            if (server == null)
                return;
            NetworkServer.OnDisconnectedEvent -= Forget;
            server.Dispose();
            server = null;
        }

        void Join()
        {
            joinedOver = NetworkClient.connection;
            NetworkClient.UnregisterHandler<WorldMessage>();
            NetworkClient.RegisterHandler<WorldMessage>(message => Find(message)?.client?.Receive(message.text));
            client = world.Join(text =>
            {
                // A request that is lost here is sent again over the next connection.
                if (NetworkClient.isConnected && NetworkClient.connection == joinedOver)
                    NetworkClient.Send(MessageOf(text));
            });
        }

        bool Allows(ulong peer, WorldRequest request) => allowed.Contains(request.type);

        void Locate(ulong peer, List<Vector3> places)
        {
            if (!NetworkServer.connections.TryGetValue((int)peer, out NetworkConnectionToClient connection) || connection.identity == null)
                return;
            Transform player = connection.identity.transform;
            places.Add(player.position);
            // The server's players keep things from growing back beside them, for everyone.
            if (world.players.Contains(player))
                return;
            world.players.RemoveAll(each => each == null);
            world.players.Add(player);
        }

        void Forget(NetworkConnectionToClient connection) => server.Disconnect(PeerOf(connection));

        WorldMessage MessageOf(string text) => new WorldMessage { world = world.name, text = text };

        void Receive(NetworkConnectionToClient sender, string text)
        {
            if (server != null && !server.IsConnected(PeerOf(sender)))
                server.Connect(PeerOf(sender), reply => sender.Send(MessageOf(reply)));
            server?.Receive(PeerOf(sender), text);
        }
    }

    /// <summary>One of Wildseed's messages, with the name of its world.</summary>
    public struct WorldMessage : NetworkMessage
    {
        public string world;
        public string text;
    }
}
