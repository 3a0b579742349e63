using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Wildseed
{
    /// <summary>Serves every wanderer: one Update for all, and a call into the script only when something is due.</summary>
    [AddComponentMenu("")]
    internal sealed class WanderSystem : MonoBehaviour
    {
        const int MostSignalsToACall = 64;

        /// <summary>From this many agents, a frame's few decisions would each find the script's code gone from the cache.</summary>
        const int Crowd = 200;

        /// <summary>Seconds between a crowd's batches of decisions: three frames at 60 a second.</summary>
        const double BatchInterval = 0.045;

        static WanderSystem instance;

        readonly HashSet<Wanderer> members = new HashSet<Wanderer>();
        /// <summary>Those that the game has paused, and so may carry anywhere.</summary>
        readonly HashSet<Wanderer> carried = new HashSet<Wanderer>();
        readonly Queue<Wanderer> joining = new Queue<Wanderer>();
        readonly Lookouts lookouts = new Lookouts();
        readonly WatchList watched = new WatchList();
        readonly Queue<(int Agent, WanderSignal Signal)> signals = new Queue<(int, WanderSignal)>();
        readonly Queue<(Wanderer Agent, int Number, WanderState State, WanderCause Cause)> changes = new Queue<(Wanderer, int, WanderState, WanderCause)>();
        readonly HashSet<string> logged = new HashSet<string>();
        [NonSerialized] ScriptSession session;
        [NonSerialized] double seconds;
        [NonSerialized] double nextDue;
        [NonSerialized] double nextBatch;
        [NonSerialized] bool isAnnouncing;

        /// <summary>Returns the time of the script's next work, or -1 if the script turned it down.</summary>
        public delegate double Operation(ScriptSession session, int agent, double time);

        public static WanderSystem Instance
        {
            get
            {
                if (instance != null)
                    return instance;
                instance = new GameObject("Wildseed wander").AddComponent<WanderSystem>();
                DontDestroyOnLoad(instance.gameObject);
                return instance;
            }
        }

        public BodyClaims Claims { get; } = new BodyClaims();

        public BodyClaims AirClaims { get; } = new BodyClaims();

        /// <summary>Whether decisions were left over for the next frame.</summary>
        public bool IsBehind => signals.Count + joining.Count > 0 || (session != null && (lookouts.DueCount > 0 || nextDue <= seconds));

        /// <summary>Makes no system, since it is called while scenes close.</summary>
        public static void Leave(Wanderer agent)
        {
            if (instance == null || !instance.members.Remove(agent) || agent.Number == 0)
                return;
            int number = instance.Drop(agent);
            instance.nextDue = WanderOperations.Remove(instance.session, number, instance.seconds);
        }

        /// <summary>Tells of each wanderer that is awake. It makes no system.</summary>
        public static void VisitAwake(Action<Wanderer> visit)
        {
            if (instance == null)
                return;
            foreach (Wanderer agent in instance.members)
            {
                if (agent.Cause != WanderCause.Asleep)
                    visit(agent);
            }
        }

        /// <summary>Follows the origin.</summary>
        public static void Shift(Vector3 lost, bool onlyWildlife)
        {
            if (instance == null)
                return;
            // One that rides on another is moved with it, so parents go first.
            foreach (Wanderer agent in instance.members.Where(each => !onlyWildlife || each.Wild != null).OrderBy(each => DepthOf(each.transform)).ToArray())
                agent.Shift(lost);
        }

        static int DepthOf(Transform item) => item.parent == null ? 0 : DepthOf(item.parent) + 1;

        /// <summary>The script hears of it in the next Update, so that code can set it up after AddComponent.</summary>
        public void Join(Wanderer agent)
        {
            if (members.Add(agent))
                joining.Enqueue(agent);
        }

        /// <summary>Returns false if the script turned it down.</summary>
        public bool Command(Wanderer agent, Operation operation)
        {
            Admit(agent, false);
            if (agent.Number == 0)
                return false;
            double answer = operation(session, agent.Number, seconds);
            if (answer >= 0)
                nextDue = answer;
            Announce();
            return answer >= 0;
        }

        public void SetWatched(Wanderer agent, bool isWatched) => watched.Set(agent, isWatched);

        public void TakeChange(Wanderer agent, WanderState state, WanderCause cause)
        {
            if (state == WanderState.Paused && cause != WanderCause.Asleep)
                carried.Add(agent);
            else
                carried.Remove(agent);
            changes.Enqueue((agent, agent.Number, state, cause));
            if (state != WanderState.Paused)
                lookouts.Queue(agent);
        }

        /// <summary>For a fault that a whole crowd shares.</summary>
        public void LogOnce(string fault, Wanderer agent)
        {
            if (logged.Add(fault))
                Debug.LogError($"Wildseed: {fault}", agent);
        }

        void OnEnable()
        {
            // After a recompile in play, this one is left over and the agents may have made another.
            if (instance != null && instance != this)
                Destroy(gameObject);
            else
                instance = this;
        }

        void OnDestroy()
        {
            if (session == null)
                return;
            foreach (Wanderer agent in new List<Wanderer>(members))
                Leave(agent);
            lookouts.Clear();
            session.Ending -= Forget;
        }

        void FixedUpdate()
        {
            WorldOrigin.FollowAnchor();
            watched.Watch(true, Time.deltaTime, signals);
        }

        void Update()
        {
            seconds += Time.deltaTime;
            WorldOrigin.FollowAnchor();
            watched.Watch(false, Time.deltaTime, signals);
            foreach (Wanderer agent in carried)
                agent.LastSeen = agent.transform.position;
            lookouts.FindDue();
            if (!IsBehind || (seconds < nextBatch && joining.Count == 0))
                return;
            var clock = new FrameClock(Wanderer.FrameBudget);
            for (int left = joining.Count; left > 0; left--)
            {
                Admit(joining.Dequeue(), true);
                if (clock.IsSpent)
                    break;
            }
            // A look that changes an agent's state makes it due again, which waits for the next frame.
            for (int left = lookouts.DueCount; left > 0 && session != null; left -= Lookouts.MostToACall)
            {
                nextDue = lookouts.Send(session, seconds);
                if (clock.IsSpent)
                    break;
            }
            while (session != null && (signals.Count > 0 || nextDue <= seconds))
            {
                Step();
                if (clock.IsSpent)
                    break;
            }
            nextBatch = members.Count >= Crowd && Time.deltaTime > 0 && !IsBehind ? seconds + BatchInterval : 0;
            Announce();
        }

        void Step()
        {
            float[] block = session.Bridge.Outgoing.Begin(2 * MostSignalsToACall);
            int count = 0;
            while (count < MostSignalsToACall && signals.TryDequeue(out (int Agent, WanderSignal Signal) next))
            {
                // One that has been sent somewhere since is watched again, and its old news would end the new walk.
                if (session.Bridge.Objects.Find<Wanderer>(next.Agent) is not Wanderer agent || watched.IsWatched(agent))
                    continue;
                (block[2 * count], block[2 * count + 1]) = (next.Agent, (int)next.Signal);
                count++;
            }
            session.Bridge.Outgoing.Begin(2 * count);
            nextDue = WanderOperations.Step(session, count, seconds);
        }

        void Admit(Wanderer agent, bool canWait)
        {
            if (agent.Number != 0 || !members.Contains(agent))
                return;
            try
            {
                if (canWait && ((session == null && ScriptWarmup.IsWorthWaiting()) || agent.IsWaitingForScripts()))
                {
                    joining.Enqueue(agent);
                    return;
                }
                AgentRequest request = agent.Prepare();
                if (session == null)
                    (session = ScriptRuntime.Session).Ending += Forget;
                agent.Restart();
                agent.Number = session.Bridge.Objects.Add(agent);
                // JSON has no infinity.
                float sleepDistance = agent.sleepDistance > 0 ? Math.Min(agent.sleepDistance, float.MaxValue) : 0;
                nextDue = WanderOperations.Add(session, agent.Number, seconds, JsonUtility.ToJson(request), agent.scriptRecipe.TextFor(request.settings), sleepDistance);
                lookouts.Add(agent);
                agent.Wild?.Adopt(agent, lookouts);
                if (agent.IsPaused)
                    nextDue = WanderOperations.Pause(session, agent.Number, seconds);
            }
            catch (WildseedException error)
            {
                if (agent.Number != 0)
                    Drop(agent);
                members.Remove(agent);
                Debug.LogError($"Wildseed: {error.Message}", agent);
                agent.Announce(WanderState.Paused, WanderCause.Failed);
            }
        }

        /// <summary>Returns the number that it had.</summary>
        int Drop(Wanderer agent)
        {
            int number = agent.Number;
            agent.LetGo();
            agent.Number = 0;
            watched.Remove(agent);
            carried.Remove(agent);
            session.Bridge.Objects.Release(number);
            return number;
        }

        // The agents join the next environment.
        void Forget()
        {
            foreach (Wanderer agent in members)
            {
                if (agent.Number == 0)
                    continue;
                Drop(agent);
                joining.Enqueue(agent);
            }
            signals.Clear();
            changes.Clear();
            session = null;
        }

        void Announce()
        {
            if (isAnnouncing)
                return;
            isAnnouncing = true;
            while (changes.TryDequeue(out (Wanderer Agent, int Number, WanderState State, WanderCause Cause) change))
            {
                if (change.Agent.Number == change.Number)
                    change.Agent.Announce(change.State, change.Cause);
            }
            isAnnouncing = false;
        }
    }
}
