using System.Collections.Generic;
using System.Text;
using Unity.Collections;
using Unity.Netcode;
using UnityEngine;

namespace Wildseed.Samples
{
    /// <summary>Shares a world over Netcode for GameObjects. Put it on a NetworkObject in the scene.</summary>
    public sealed class NetcodeWorld : NetworkBehaviour
    {
        [Tooltip("A spawner or a planter, with the same settings on every machine.")]
        public LivingWorld world;

        [Tooltip("What any player may ask for. A real game also checks reach and tools, in Allows.")]
        public List<RequestType> allowed = new List<RequestType> { RequestType.Harvest, RequestType.Damage };

        WorldServer server;
        WorldClient client;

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

        public override void OnNetworkSpawn()
        {
            NetworkManager.CustomMessagingManager.RegisterNamedMessageHandler(Channel, Receive);
            if (!IsServer)
            {
                client = world.Join(message => Send(NetworkManager.ServerClientId, message));
                client.Faulted += fault => Debug.LogError(client.HasJoined ? fault : $"{fault} With Distributed Authority there is no server to answer.", this);
                return;
            }
            Leave();
            // The usual 1,200 bytes and Netcode's headers fit its 1,296.
            server = world.Share(Allows, Locate);
            server.Faulted += (_, fault) => Debug.LogWarning(fault, this);
            server.Dropped += (peer, _) => NetworkManager.DisconnectClient(peer);
            NetworkManager.OnClientDisconnectCallback += server.Disconnect;
        }

        public override void OnNetworkDespawn()
        {
            NetworkManager.CustomMessagingManager?.UnregisterNamedMessageHandler(Channel);
            if (server != null)
                NetworkManager.OnClientDisconnectCallback -= server.Disconnect;
            server?.Dispose();
            server = null;
        }

        string Channel => $"Wildseed {NetworkObjectId}";

        bool Allows(ulong peer, WorldRequest request) => allowed.Contains(request.type);

        void Locate(ulong peer, List<Vector3> places)
        {
            if (!NetworkManager.ConnectedClients.TryGetValue(peer, out NetworkClient connection) || connection.PlayerObject == null)
                return;
            Transform player = connection.PlayerObject.transform;
            places.Add(player.position);
            // The server's players keep things from growing back beside them, for everyone.
            if (world.players.Contains(player))
                return;
            world.players.RemoveAll(each => each == null);
            world.players.Add(player);
        }

        void Send(ulong peer, string message)
        {
            // A request that is lost here is sent again after the next spawn.
            if (this == null || !IsSpawned)
                return;
            byte[] bytes = Encoding.ASCII.GetBytes(message);
            using var writer = new FastBufferWriter(bytes.Length, Allocator.Temp);
            writer.WriteBytesSafe(bytes);
            NetworkManager.CustomMessagingManager.SendNamedMessage(Channel, peer, writer, NetworkDelivery.ReliableSequenced);
        }

        void Receive(ulong peer, FastBufferReader reader)
        {
            byte[] bytes = new byte[reader.Length - reader.Position];
            if (bytes.Length > 0)
                reader.ReadBytesSafe(ref bytes, bytes.Length);
            string message = Encoding.ASCII.GetString(bytes);
            if (server != null && !server.IsConnected(peer))
                server.Connect(peer, reply => Send(peer, reply));
            server?.Receive(peer, message);
            client?.Receive(message);
        }
    }
}
