using System;

namespace Wildseed
{
    /// <summary>A world's part in a shared game, as a server's or a client's.</summary>
    internal sealed class WorldSharing
    {
        readonly LivingWorld owner;
        readonly WorldRunner runner;
        SharingEnd end;

        public WorldSharing(LivingWorld owner, WorldRunner runner) => (this.owner, this.runner) = (owner, runner);

        public SharingEnd Current => end != null && end.IsAlive ? end : null;

        /// <summary>A client is not ready until the server has told it of all that is in view.</summary>
        public bool IsCaughtUp => runner.Script is not { IsShared: true } world || WorldOperations.Progress(world.Handle) >= 1;

        public WorldServer Share(Func<ulong, WorldRequest, bool> allow, int maxMessageBytes)
        {
            var server = new WorldServer(owner, runner.RequireScript(false).Handle, allow, maxMessageBytes);
            end = server;
            return server;
        }

        public WorldClient Join(Action<string> send)
        {
            if (send == null)
                throw new WildseedException("send is null. Pass what sends a message to the server.", nameof(send));
            (end as WorldClient)?.Dispose();
            var client = new WorldClient(owner, runner.RequireScript(false).Handle, send);
            end = client;
            return client;
        }

        public void ExchangeMessages()
        {
            if (runner.Script is not { IsShared: true } world)
                return;
            world.Refresh();
            world.IsShared = SharingOperations.Exchange(world.Handle, owner.Seconds, owner.frameBudget);
            end?.Deliver();
        }

        public void End()
        {
            end?.Dispose();
            end = null;
        }
    }
}
