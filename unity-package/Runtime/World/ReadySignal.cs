using System.Collections.Generic;
using System.Threading.Tasks;

namespace Wildseed
{
    /// <summary>Tells those who wait for a world's first load that it has finished, or never will.</summary>
    internal sealed class ReadySignal
    {
        readonly LivingWorld owner;

        /// <summary>The names of the scripts' listeners.</summary>
        readonly List<string> listeners = new List<string>();

        TaskCompletionSource<bool> outcome;
        WildseedException failure;

        public ReadySignal(LivingWorld owner) => this.owner = owner;

        /// <summary>What stopped the world last.</summary>
        public WildseedException Failure => failure ?? new WildseedException("The world did not start. The Console has the cause.");

        public Task WhenReady()
        {
            if (owner.IsReady)
                return Task.CompletedTask;
            if (owner.Runner.HasEnded)
                return Task.FromCanceled(new System.Threading.CancellationToken(true));
            return owner.Runner.HasFailed ? Task.FromException(Failure) : (outcome ??= new TaskCompletionSource<bool>()).Task;
        }

        public void Listen(string listener)
        {
            listeners.Add(listener);
            if (owner.IsReady || owner.Runner.HasFailed)
                TellListeners(owner.IsReady ? "" : Failure.Message);
        }

        public void AnnounceReady()
        {
            owner.RaiseReady();
            TakeOutcome()?.SetResult(true);
            TellListeners("");
        }

        public void AnnounceFailure(WildseedException error)
        {
            failure = error;
            TakeOutcome()?.SetException(error);
            TellListeners(error.Message);
        }

        public void AnnounceEnd()
        {
            TakeOutcome()?.SetCanceled();
            TellListeners("The world was destroyed before it was ready.");
        }

        TaskCompletionSource<bool> TakeOutcome()
        {
            TaskCompletionSource<bool> taken = outcome;
            outcome = null;
            return taken;
        }

        /// <summary>An empty fault means that the world is ready.</summary>
        void TellListeners(string fault) => ScriptHandlers.SendReady(owner, listeners, fault);
    }
}
