using System;
using System.Collections.Concurrent;
using System.Threading;
using System.Threading.Tasks;

namespace Wildseed.Hosts
{
    /// <summary>One start of a script host on a worker thread.</summary>
    internal sealed class WorkerStart : IDisposable
    {
        /// <summary>Parsing the bundle recurses deeply, and a thread's default stack can be as small as 512 kB.</summary>
        const int StackBytes = 8 << 20;

        /// <summary>Set on the worker alone.</summary>
        [ThreadStatic] static WorkerStart running;

        /// <summary>What the worker waits for the main thread to do. It is completed as the worker ends.</summary>
        readonly BlockingCollection<Action> requests = new BlockingCollection<Action>();
        readonly Thread worker;
        ScriptSession session;

        public WorkerStart(ScriptHosts.Entry host)
        {
            worker = new Thread(() => Run(host.Name, host.OnWorker), StackBytes) { Name = "Wildseed start", IsBackground = true };
            worker.Start();
        }

        /// <summary>Runs something that only the main thread may. On the worker, it waits for the next <see cref="Serve"/>.</summary>
        public static T OnMainThread<T>(Func<T> work)
        {
            if (running == null)
                return work();
            var answer = new TaskCompletionSource<T>();
            running.requests.Add(() =>
            {
                try
                {
                    answer.SetResult(work());
                }
                catch (Exception error)
                {
                    answer.SetException(error);
                }
            });
            return answer.Task.GetAwaiter().GetResult();
        }

        /// <summary>Does what the worker has asked for, and returns whether the worker is done.</summary>
        public bool Serve()
        {
            while (requests.TryTake(out Action request))
                request();
            return requests.IsCompleted;
        }

        /// <summary>Waits for the worker, and gives its environment. Null if it has left none for the main thread.</summary>
        public ScriptSession Finish()
        {
            foreach (Action request in requests.GetConsumingEnumerable())
                request();
            worker.Join();
            return Take();
        }

        /// <summary>An engine cannot be stopped half way through its start, so this waits for it.</summary>
        public void Dispose()
        {
            Finish()?.Dispose();
            requests.Dispose();
        }

        ScriptSession Take() => Interlocked.Exchange(ref session, null);

        void Run(string name, WorkerHost host)
        {
            running = this;
            bool isUsable = false;
            try
            {
                session = new ScriptSession(name, host.Create());
                SessionOperations.Rehearse(session);
                isUsable = host.CanChangeThreads;
            }
            catch (Exception)
            {
                // The main thread then starts the host itself, and reports the fault if that fails too.
            }
            try
            {
                if (!isUsable)
                    Take()?.Dispose();
            }
            finally
            {
                requests.CompleteAdding();
            }
        }
    }
}
