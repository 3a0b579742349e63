using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEngine;
using Wildseed.Hosts;
using Wildseed.StandIn;

namespace Wildseed.Rig.Bench;

/// <summary>16 clients, 400 m apart, join a server of the streaming scene in the same frame.</summary>
static class Joining
{
    const int Count = 16;

    public static object Run()
    {
        Releases.Warmup();
        ChunkPlanter host = Loading.Scene();
        host.loadAtOnce = false;
        while (!host.IsReady)
            Engine.Frame();
        static Vector3 PlaceOf(ulong peer) => new(400 * (peer + 1), 0, 0);
        WorldServer server = Releases.Share(host, PlaceOf);
        var toServer = new Queue<(ulong Peer, string Message)>();
        var toClients = new Queue<(WorldClient Client, string Message)>();
        MoveToNewEnvironment();
        ChunkPlanter[] guests = [.. Enumerable.Range(0, Count).Select(index =>
        {
            ChunkPlanter guest = Loading.Scene();
            ulong peer = (ulong)index;
            (guest.transform.position, guest.loadAtOnce, guest.frameBudget) = (PlaceOf(peer), false, 0);
            WorldClient client = guest.Join(message => toServer.Enqueue((peer, message)));
            server.Connect(peer, message => toClients.Enqueue((client, message)));
            return guest;
        })];

        var frames = new List<double>();
        // The server's Update is called by hand, so that it is timed apart from the clients'.
        MethodInfo update = typeof(LivingWorld).GetMethod("Update", BindingFlags.Instance | BindingFlags.NonPublic);
        host.enabled = false;
        while (!guests.All(guest => guest.IsReady))
        {
            while (toClients.TryDequeue(out (WorldClient Client, string Message) next))
                next.Client.Receive(next.Message);
            Engine.Frame();
            // The clients' garbage is not the server's.
            System.GC.Collect(0);
            frames.Add(Measure.Milliseconds(() =>
            {
                while (toServer.TryDequeue(out (ulong Peer, string Message) next))
                    server.Receive(next.Peer, next.Message);
                update.Invoke(host, null);
            }));
        }
        return new { worst = frames.Max(), mean = frames.Average(), frames = frames.Count };
    }

    // A world keeps the environment that it started in, so the clients' heap is then not the server's.
    static void MoveToNewEnvironment() =>
        typeof(ScriptRuntime).GetField("session", BindingFlags.Static | BindingFlags.NonPublic).SetValue(null, ScriptHosts.Start());
}
