using System;
using UnityEngine;

namespace Wildseed
{
    /// <summary>A world's part in a shared game, as a server's or a client's.</summary>
    internal sealed class WorldSharing
    {
        readonly LivingWorld owner;
        readonly WorldRunner runner;
        SharingEnd end;

        public WorldSharing(LivingWorld owner, WorldRunner runner) => (this.owner, this.runner) = (owner, runner);

        /// <summary>What its script must remember of requests in the next environment. Null while a script runs.</summary>
        public string Suspended { get; set; }

        public SharingEnd Current => end != null && end.IsAlive ? end : null;

        /// <summary>A client is not ready until the server has told it of all that is in view.</summary>
        public bool IsCaughtUp => runner.Script is not { IsShared: true } world || WorldOperations.Progress(world.Handle) >= 1;

        public WorldServer Share(Func<ulong, WorldRequest, bool> allow, PeerLocator locate, int maxMessageBytes)
        {
            if (locate == null)
                throw new WildseedException("locate is null. Pass what says where a peer is, or WorldServer.TrustPeers.", nameof(locate));
            var server = new WorldServer(owner, allow, locate, maxMessageBytes);
            server.Attach(runner.RequireScript(false).Handle);
            end = server;
            return server;
        }

        public WorldClient Join(Action<string> send)
        {
            if (send == null)
                throw new WildseedException("send is null. Pass what sends a message to the server.", nameof(send));
            ScriptHandle script = runner.RequireScript(false).Handle;
            var client = new WorldClient(owner, send, Current as WorldClient);
            client.Attach(script);
            end = client;
            return client;
        }

        public void ExchangeMessages()
        {
            (Current as WorldServer)?.LocatePeers();
            if (runner.Script is not { IsShared: true } world)
                return;
            world.Refresh();
            world.IsShared = SharingOperations.Exchange(world.Handle, owner.Seconds, owner.frameBudget, Time.unscaledDeltaTime);
            end?.Deliver();
        }

        /// <summary>Call it as the script's environment ends.</summary>
        public void Suspend(ScriptWorld world)
        {
            Suspended = SharingOperations.Suspend(world.Handle);
            Current?.Detach();
        }

        /// <summary>Call it once a new script has the world's save.</summary>
        public void Resume(ScriptWorld world)
        {
            Current?.Attach(world.Handle);
            if (Suspended != null)
                SharingOperations.Resume(world.Handle, Suspended);
            Suspended = null;
        }

        public void End()
        {
            end?.Dispose();
            end = null;
        }
    }
}
