using System;
using System.Collections.Generic;
using System.Runtime.ExceptionServices;
using UnityEngine;

namespace Wildseed
{
    /// <summary>Runs a <see cref="LivingWorld"/> for one play: it opens the world, gives it each frame's work, and ends it.</summary>
    internal sealed class WorldRunner
    {
        /// <summary>A load of more things than this in one frame is a freeze that players see.</summary>
        const int ManyThings = 10_000;

        readonly LivingWorld owner;
        readonly StreamingPace pace;
        IEnumerator<bool> opening;
        Phase phase;
        RegistrationWait wait;
        bool hasWarnedOfFreeze, hasLoadedAll;

        /// <summary>The play in which OnDestroy came, and the save that was made as the script ended before it.</summary>
        (int Play, string Save)? ending;

        public WorldRunner(LivingWorld owner)
        {
            this.owner = owner;
            pace = new StreamingPace(owner);
            People = new WorldPeople(owner);
            Readiness = new ReadySignal(owner);
            Saves = new WorldSaves(owner, this);
            Sharing = new WorldSharing(owner, this);
        }

        enum Phase
        {
            /// <summary>The opening has steps left, or has not begun.</summary>
            Opening,

            /// <summary>A step of the opening is on the stack.</summary>
            InOpeningStep,
            Running,

            /// <summary>An error has stopped the clock, until a save is loaded.</summary>
            Failed,
        }

        public WorldPeople People { get; }

        public ReadySignal Readiness { get; }

        public WorldSaves Saves { get; }

        public WorldSharing Sharing { get; }

        /// <summary>Null until the opening has made it.</summary>
        public Display Display { get; private set; }

        /// <summary>Null while no script runs, as for a bake that is only shown.</summary>
        public ScriptWorld Script { get; private set; }

        /// <summary>Null while no script runs.</summary>
        public WorldWildlife Wildlife { get; private set; }

        /// <summary>True from OnDestroy on. Other scripts' OnDestroy can come before the world equals null.</summary>
        public bool HasEnded => ending != null || owner == null;

        public bool IsOfAnEarlierPlay => ending != null && ending.Value.Play != PlayCount.Current;

        public bool HasFailed => phase == Phase.Failed;

        /// <summary>The save that was made as the script ended. Empty while it runs.</summary>
        public string LastSave => HasEnded ? ending?.Save ?? "" : owner.Suspended;

        /// <summary>The part of <see cref="Progress"/> that comes before anything shows: scattering, or reading a save.</summary>
        public float Prepared { get; set; }

        public float Progress
        {
            get
            {
                if (owner.IsReady && !Saves.IsLoading)
                    return ShareWithGround();
                float shown = Saves.IsReading ? 0 : Script != null ? (float)WorldOperations.Progress(Script.Handle) : Display?.Progress ?? 0;
                return Prepared + (1 - Prepared) * shown;
            }
        }

        bool IsBudgeted => owner.frameBudget > 0 && (owner.IsReady || !owner.loadAtOnce);

        /// <summary>A bake that is only shown does not.</summary>
        bool RunsInScript => owner.HasLifeOfItsOwn || owner.viewers.Count > 0 || owner.obstacleMask != 0 || owner.Suspended.Length > 0;

        public void Update()
        {
            WorldOrigin.FollowAnchor();
            var clock = new FrameClock(IsBudgeted ? owner.frameBudget : 0);
            float stretched = pace.NextBudget();
            bool isDone = !HasFailed && Live(new FrameClock(IsBudgeted ? stretched : 0));
            pace.EndFrame(!isDone && !HasFailed && Script != null);
            Saves.Step(clock, isDone);
            Display?.FollowAgents(clock);
        }

        /// <summary>A frame's loading, with no clock, events or warnings. Returns whether all is loaded.</summary>
        public bool Rehearse(FrameClock clock) => Open(clock) && Work(clock);

        public void End()
        {
            // A filter can destroy the world in the middle of a step of its opening, which then ends that itself.
            if (phase != Phase.InOpeningStep)
                opening?.Dispose();
            ending = (PlayCount.Current, owner.Suspended);
            Sharing.End();
            EndScript();
            Display?.Clear();
            (Display, Prepared) = (null, 0);
        }

        /// <summary>Starts the script if only baked placements have been shown so far. Their instances stay.</summary>
        public ScriptWorld RequireScript(bool loads = true)
        {
            if (!Application.isPlaying)
                throw new WildseedException("A world lives only in play mode.");
            if (HasEnded)
                throw new WildseedException("This world has been destroyed. Drop your reference to it.");
            if (Script != null)
                return Script;
            if (!Open(default) || Display == null)
                throw new WildseedException("The world did not start. The Console has the cause.");
            if (Script == null)
                StartScript();
            if (loads)
                Work(default);
            return Script ?? throw new WildseedException("The world or its script environment was ended while it started. Try again.");
        }

        /// <summary>Brings the script's players and ground up to date, before the game or its script acts on the world.</summary>
        public ScriptHandle BeginAction()
        {
            WorldOrigin.FollowAnchor();
            ScriptWorld world = RequireScript();
            world.WatchChanges(owner.HasChangeListeners);
            People.Tell(world, true);
            world.Refresh();
            return world.Handle;
        }

        public void EndAction() => Show(default);

        /// <summary>Runs a query, and describes each thing that it found as the event of its loading would.</summary>
        public List<WorldEvent> Ask(Func<WorldEvent, bool> test, Action<ScriptHandle> query)
        {
            ScriptHandle world = BeginAction();
            ExceptionDispatchInfo fault = Script.Query(test, () => query(world));
            // A listener may ask too, so the answers are taken before any runs.
            var found = new List<WorldChange>(Script.Found);
            Script.Found.Clear();
            Display shown = Display;
            EndAction();
            fault?.Throw();
            return found.ConvertAll(thing => shown.Describe(thing));
        }

        public string[] Warnings() => Script != null ? WorldOperations.Warnings(Script.Handle, owner.Seconds) : Array.Empty<string>();

        /// <summary>Shows, at once, a world that the script has just restored.</summary>
        public void ShowRestored(bool onlyDifferences)
        {
            if (!onlyDifferences)
                HideAllForRestore();
            Revive();
            Work(default);
            if (!onlyDifferences)
                WarnOfFreeze("Use LoadAsync, or startRestore in a script.");
        }

        /// <summary>Lets a world that an error stopped go on.</summary>
        public void Revive()
        {
            if (HasFailed)
                phase = Phase.Running;
        }

        /// <summary>A world is ready without the chunks that wait for their ground, but its first load is whole only with them.</summary>
        float ShareWithGround()
        {
            float share = hasLoadedAll || Script == null ? 1 : (float)WorldOperations.Progress(Script.Handle);
            hasLoadedAll = share >= 1;
            return share;
        }

        /// <summary>Returns whether all that is due has been done and shown.</summary>
        bool Live(FrameClock clock)
        {
            bool isDone = false;
            if (owner.followsGameTime && owner.IsReady)
                owner.SetClock(owner.Seconds + Time.deltaTime);
            try
            {
                isDone = !HasEnded && !IsWaitingForScripts() && Open(clock) && Work(clock);
                Sharing.ExchangeMessages();
                if (isDone && !owner.IsReady && Sharing.IsCaughtUp)
                    BecomeReady();
            }
            catch (WildseedException error)
            {
                Fail(error);
            }
            return isDone;
        }

        /// <summary>Asks only before the opening, and before going on in a new environment.</summary>
        bool IsWaitingForScripts()
        {
            bool isStarting = phase == Phase.Opening ? opening == null : Script == null && owner.Suspended.Length > 0;
            if (!isStarting)
                return false;
            bool startsHost = RunsInScript || owner.PreparesInScript || !string.IsNullOrEmpty(owner.handler);
            return (IsBudgeted && startsHost && ScriptWarmup.IsWorthWaiting()) || !wait.IsOver(RegistrationWait.AreRegistered(owner.handler, filters: owner.Filters));
        }

        /// <summary>Returns whether the opening is over.</summary>
        bool Open(FrameClock clock)
        {
            if (phase == Phase.InOpeningStep)
                throw new WildseedException("A filter called into the world while it starts. Only listeners may.");
            while (phase == Phase.Opening && !HasEnded)
            {
                if (StepOpening() && clock.IsSpent)
                    return false;
            }
            return !HasEnded;
        }

        /// <summary>Returns whether steps are left.</summary>
        bool StepOpening()
        {
            IEnumerator<bool> steps = opening ??= Opening().GetEnumerator();
            bool hasMore = false;
            phase = Phase.InOpeningStep;
            try
            {
                hasMore = steps.MoveNext() && !HasEnded;
            }
            finally
            {
                if (!hasMore)
                {
                    steps.Dispose();
                    opening = null;
                }
                if (phase == Phase.InOpeningStep)
                    phase = hasMore ? Phase.Opening : Display != null ? Phase.Running : Phase.Failed;
            }
            return hasMore;
        }

        IEnumerable<bool> Opening()
        {
            foreach (bool step in owner.Prepare())
                yield return step;
            Display = owner.NewDisplay();
            foreach (bool step in Display.Prewarm())
                yield return step;
            if (RunsInScript)
                StartScript();
            else
                Display.Queue(new BakeQueue(owner.Placements, People.LoadCentres()));
            // That was a long step, so loading may have to wait for the next frame.
            yield return true;
        }

        void Fail(WildseedException error)
        {
            phase = Phase.Failed;
            Debug.LogError($"Wildseed: {error.Message}", owner);
            Readiness.AnnounceFailure(error);
        }

        void BecomeReady()
        {
            owner.IsReady = true;
            ShareWithGround();
            if (owner.loadAtOnce)
                WarnOfFreeze("Untick Load At Once, and wait for On Ready.");
            foreach (string warning in Warnings())
                Debug.LogWarning($"Wildseed: {warning}", owner);
            Readiness.AnnounceReady();
        }

        void WarnOfFreeze(string fix)
        {
            if (hasWarnedOfFreeze || Display == null || Display.Count <= ManyThings)
                return;
            hasWarnedOfFreeze = true;
            Debug.LogWarning($"Wildseed: {Display.Count} things were loaded in one frame. {fix}", owner);
        }

        void StartScript()
        {
            WorldRecipe recipe = owner.ToWorldRecipe();
            Script = new ScriptWorld(owner, recipe, owner.ScriptRecipesFor(recipe), owner.Placements);
            Script.Handle.Session.Ending += Suspend;
            Wildlife = new WorldWildlife(owner, Script.Handle);
            People.Forget();
            if (owner.Suspended.Length > 0)
            {
                WorldOperations.Restore(Script.Handle, false, owner.Suspended);
                HideAllForRestore();
            }
            owner.Suspended = "";
            Sharing.Resume(Script);
        }

        void HideAllForRestore()
        {
            Script.Changes.Clear();
            Display.HideAll();
        }

        void Suspend()
        {
            if (Script == null)
                return;
            try
            {
                owner.Suspended = WorldOperations.Save(Script.Handle, owner.Seconds);
                Sharing.Suspend(Script);
            }
            catch (WildseedException error)
            {
                Sharing.End();
                Fail(error);
            }
            EndScript();
        }

        void EndScript()
        {
            Saves.EndJobs();
            if (Script == null)
                return;
            Wildlife?.End();
            Script.Handle.Session.Ending -= Suspend;
            Script.Dispose();
            (Script, Wildlife) = (null, null);
        }

        /// <summary>Returns whether all that is due has been done and shown.</summary>
        bool Work(FrameClock clock)
        {
            if (Script == null && owner.Suspended.Length > 0)
                StartScript();
            if (Script == null)
                return Show(clock);
            Script.WatchChanges(owner.HasChangeListeners);
            People.Tell(Script, false);
            for (bool isFirst = true; Show(clock) && Script != null; isFirst = false)
            {
                if (Script.NextDue > owner.Seconds)
                    return true;
                if (!isFirst && clock.IsSpent)
                    return false;
                if (isFirst)
                {
                    People.Tell(Script, true);
                    Script.Refresh();
                }
                Step(Script, clock);
            }
            return false;
        }

        void Step(ScriptWorld world, FrameClock clock)
        {
            try
            {
                WorldOperations.Step(world.Handle, clock.IsUnlimited, owner.Seconds);
            }
            catch (WildseedException) when (Script != world)
            {
                // A filter ended the world or its environment, and the rest of the step found no ground.
            }
        }

        /// <summary>Returns whether nothing is left to show.</summary>
        bool Show(FrameClock clock)
        {
            while (Script != null && Script.Recorded.Count > 0)
                owner.RaiseChanged(Script.Recorded.Dequeue());
            return Display != null && Display.Show(clock);
        }
    }
}
