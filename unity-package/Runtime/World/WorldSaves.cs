using System.Collections.Generic;
using System.Threading.Tasks;

namespace Wildseed
{
    /// <summary>Saves and loads a world, at once or under the frame budget.</summary>
    internal sealed class WorldSaves
    {
        /// <summary>About a quarter of a millisecond on QuickJS.</summary>
        const int JobStep = 100;

        readonly LivingWorld owner;
        readonly WorldRunner runner;
        readonly Queue<(ScriptHandle Job, TaskCompletionSource<string> Outcome)> saves = new Queue<(ScriptHandle, TaskCompletionSource<string>)>();

        /// <summary>The job is null once the script has taken the save, and only showing it is left.</summary>
        (ScriptHandle Job, TaskCompletionSource<IReadOnlyList<string>> Outcome) loading;

        public WorldSaves(LivingWorld owner, WorldRunner runner) => (this.owner, this.runner) = (owner, runner);

        public bool IsLoading => loading.Outcome != null;

        /// <summary>Whether a load is still reading its save, and shows nothing yet.</summary>
        public bool IsReading => loading.Job != null;

        public string Save() => runner.LastSave.Length > 0 ? runner.LastSave : WorldOperations.Save(runner.RequireScript().Handle, owner.Seconds);

        public string SavePacked()
        {
            if (runner.LastSave.Length > 0)
                return runner.LastSave;
            using ScriptHandle job = StartSave();
            return WorldOperations.FinishSave(job);
        }

        public Task<string> SaveAsync()
        {
            if (runner.LastSave.Length > 0)
                return Task.FromResult(runner.LastSave);
            var outcome = new TaskCompletionSource<string>();
            saves.Enqueue((StartSave(), outcome));
            return outcome.Task;
        }

        public IReadOnlyList<string> Load(string save, bool onlyDifferences)
        {
            WorldOperations.Restore(runner.RequireScript().Handle, onlyDifferences, save);
            ShowRestored(onlyDifferences);
            return runner.Warnings();
        }

        public Task<IReadOnlyList<string>> LoadAsync(string save)
        {
            ScriptHandle job;
            try
            {
                job = WorldOperations.StartRestore(runner.RequireScript().Handle, save);
            }
            catch (WildseedException error)
            {
                return Task.FromException<IReadOnlyList<string>>(error);
            }
            var outcome = new TaskCompletionSource<IReadOnlyList<string>>();
            TaskCompletionSource<IReadOnlyList<string>> earlier = TakeLoading();
            (loading, runner.Prepared) = ((job, outcome), 0);
            earlier?.SetCanceled();
            return outcome.Task;
        }

        /// <summary>Shows a world that the script has just restored, and cancels a load that was under way.</summary>
        public void ShowRestored(bool onlyDifferences)
        {
            TaskCompletionSource<IReadOnlyList<string>> earlier = TakeLoading();
            runner.ShowRestored(onlyDifferences);
            earlier?.SetCanceled();
        }

        /// <summary>Each job takes a step even in a frame that is spent. The tasks' continuations run inside this.</summary>
        public void Step(FrameClock clock, bool isAllShown)
        {
            if (loading.Outcome != null)
                StepLoading(clock, isAllShown);
            if (saves.Count > 0)
                StepSave(clock);
        }

        /// <summary>For a script that is about to end. A save that the game asked for must not be lost.</summary>
        public void EndJobs()
        {
            while (saves.Count > 0)
                StepSave(default);
            TakeLoading()?.SetCanceled();
        }

        ScriptHandle StartSave() => WorldOperations.StartSave(runner.RequireScript().Handle, owner.Seconds);

        void StepLoading(FrameClock clock, bool isAllShown)
        {
            try
            {
                if (loading.Job == null && runner.HasFailed)
                    TakeLoading().SetException(runner.Readiness.Failure);
                else if (loading.Job == null && isAllShown)
                {
                    string[] warnings = runner.Warnings();
                    TakeLoading().SetResult(warnings);
                }
                else if (loading.Job is ScriptHandle job && StepWithin(job, clock, true) && loading.Job == job)
                {
                    job.Dispose();
                    loading.Job = null;
                    runner.Revive();
                }
            }
            catch (WildseedException error)
            {
                TakeLoading()?.SetException(error);
            }
        }

        bool StepWithin(ScriptHandle job, FrameClock clock, bool isLoad = false)
        {
            double done;
            do
                done = JobOperations.Step(job, JobStep);
            while (done < 1 && !clock.IsSpent);
            if (isLoad)
                runner.Prepared = (float)done / 2;
            return done >= 1;
        }

        TaskCompletionSource<IReadOnlyList<string>> TakeLoading()
        {
            (ScriptHandle job, TaskCompletionSource<IReadOnlyList<string>> outcome) = loading;
            loading = default;
            job?.Dispose();
            return outcome;
        }

        /// <summary>Works on the oldest save, and completes its task if that ends it.</summary>
        void StepSave(FrameClock clock)
        {
            (ScriptHandle job, TaskCompletionSource<string> outcome) = saves.Peek();
            (string save, WildseedException fault) = (null, null);
            try
            {
                if (!StepWithin(job, clock))
                    return;
                save = WorldOperations.FinishSave(job);
            }
            catch (WildseedException error)
            {
                fault = error;
            }
            saves.Dequeue();
            job.Dispose();
            if (fault == null)
                outcome.SetResult(save);
            else
                outcome.SetException(fault);
        }
    }
}
