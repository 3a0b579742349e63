using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Events;

namespace Wildseed
{
    /// <summary>A creature that chooses a target, walks there and waits. The script decides, and this moves the body.</summary>
    [DisallowMultipleComponent]
    public abstract partial class Wanderer : MonoBehaviour
    {
        public WanderSettings settings = new WanderSettings();

        [Tooltip("The centre of the leash, which may move, as a herd's leader does. Empty: where it stands when enabled.")]
        [Main(3)]
        public Transform home;

        [Tooltip("Metres from the nearest of Wanderer.Viewers, or from the main camera, beyond which it stands still and costs nothing. 0: it never sleeps.")]
        [Min(0)]
        public float sleepDistance;

        [Tooltip("Raised at each change of state, with its cause.")]
        [Group("Events")]
        public UnityEvent<WanderState, WanderCause> onChanged = new UnityEvent<WanderState, WanderCause>();

        [Tooltip("The name of a handler that your own script has registered.")]
        public string handler = "";

        internal bool IsInAir => this is AirWanderer || settings.ground == WanderGround.Air;

        /// <summary>Set if a script made this wanderer. It is never saved.</summary>
        internal ScriptRecipe scriptRecipe;

        [NonSerialized] internal Sighting Sighting;

        Vector3? ownHome;
        [NonSerialized] RegistrationWait wait;

        private protected Wanderer()
        {
        }

        /// <summary>Raised at each change of <see cref="State"/> or <see cref="Cause"/>, and when an errand takes a new route.</summary>
        public event Action<Wanderer> Changed;

        /// <summary>Milliseconds a frame that all agents' decisions may take. 0 is no limit.</summary>
        public static float FrameBudget { get; set; } = 1;

        /// <summary>Those near whom agents with a sleep distance stay awake. Empty: the main camera.</summary>
        public static List<Transform> Viewers { get; } = new List<Transform>();

        public WanderState State { get; private set; }

        public WanderCause Cause { get; private set; }

        /// <summary>Why its last walk ended or did not start, which the next choice hides from <see cref="Cause"/>.</summary>
        internal WanderCause? LastReason { get; private set; }

        /// <summary>Where it is going, or last went.</summary>
        public Vector3 Target { get; private set; }

        /// <summary>Metres a second, now.</summary>
        public float Speed => Velocity.magnitude;

        /// <summary>The direction in which it moves, or last moved. Its length is 1.</summary>
        public Vector3 Heading => Speed > 0.01f ? Velocity.normalized : LastHeading;

        /// <summary>The centre of the leash. Setting it counts where no home transform is assigned.</summary>
        public Vector3 Home
        {
            get => home != null ? home.position : ownHome ?? transform.position;
            set => ownHome = Math.Max(Math.Abs(value.x), Math.Max(Math.Abs(value.y), Math.Abs(value.z))) <= 1e5f
                ? value
                : throw new WildseedException($"Home is {value}. Keep it within 100000 m of 0.", nameof(Home));
        }

        /// <summary>Its handle in the script. 0 while it has none.</summary>
        [field: NonSerialized]
        internal int Number { get; set; }

        /// <summary>Its place in the <see cref="WatchList"/>, or -1.</summary>
        [field: NonSerialized]
        internal int WatchIndex { get; set; } = -1;

        /// <summary>Where it stood when it last decided, or took a step.</summary>
        internal Vector3 LastSeen { get; set; }

        /// <summary>Whether the script needs to know where it is among the players and viewers.</summary>
        [field: NonSerialized]
        internal bool IsLookout { get; set; }

        /// <summary>Whether the game wants it paused. It outlasts the script, and disabling.</summary>
        internal bool IsPaused { get; private set; }

        /// <summary>The names of the handlers that scripts have attached.</summary>
        internal List<string> Listeners { get; } = new List<string>();

        internal virtual bool MovesInFixedUpdate => false;

        /// <summary>Whether it walks a graph in the XY plane, so that the script has its y and z swapped.</summary>
        internal virtual bool IsUpright => false;

        private protected Vector3 LastHeading { get; set; } = Vector3.forward;

        /// <summary>Metres a second, for the walk that began last.</summary>
        private protected float WalkSpeed { get; private set; }

        private protected abstract Vector3 Velocity { get; }

        /// <summary>Stops it and hands the body back, for the game's own state machine.</summary>
        public void Pause()
        {
            IsPaused = true;
            if (isActiveAndEnabled)
                WanderSystem.Instance.Command(this, WanderOperations.Pause);
        }

        public void Resume()
        {
            IsPaused = false;
            if (isActiveAndEnabled)
                WanderSystem.Instance.Command(this, WanderOperations.Resume);
        }

        /// <summary>Sends it to a point in one try, and in 2D by a straight line, whatever its range and leash, even if paused. It then wanders on.</summary>
        /// <returns>False if there is no way there. It then goes on as it was.</returns>
        public bool Redirect(Vector3 point)
        {
            bool wasPaused = IsPaused;
            IsPaused = false;
            bool isSent = false;
            try
            {
                isSent = isActiveAndEnabled && WanderSystem.Instance.Command(this, (session, agent, time) => WanderOperations.Redirect(session, agent, time, ForScript(point)));
                return isSent;
            }
            finally
            {
                IsPaused |= wasPaused && !isSent;
            }
        }

        /// <summary>Call it after changing the settings, the sleep distance or a confiner in play. It starts its wandering afresh.</summary>
        public void ApplySettings()
        {
            if (!isActiveAndEnabled || !Application.isPlaying)
                return;
            WanderSystem.Leave(this);
            WanderSystem.Instance.Join(this);
        }

        /// <summary>Looks at its other components, and says how the script should treat it.</summary>
        /// <exception cref="WildseedException">Something that it needs is missing.</exception>
        internal abstract AgentRequest Prepare();

        /// <summary>Whether its handler or its score may yet be registered. Ask once a frame.</summary>
        internal bool IsWaitingForScripts() => !wait.IsOver(RegistrationWait.AreRegistered(handler, settings.score));

        /// <summary>Returns false if it cannot walk yet.</summary>
        internal abstract bool Locate(out Vector3 position);

        /// <summary>How far a ball gets among its obstacles: 0 if it starts on one, and -1 if it gets all the way.</summary>
        internal virtual float CastBall(Vector3 from, Vector3 to, float ballRadius) => throw new NotSupportedException();

        /// <summary>How much of the way from a point up to another lies under water. -1 for none.</summary>
        internal virtual float WaterOver(Vector3 point, Vector3 top) => throw new NotSupportedException();

        /// <summary>A point of the scene, as the script has it.</summary>
        internal virtual Vector3 ForScript(Vector3 point) => WorldOrigin.ToAbsolute(point);

        internal virtual Vector3 FromScript(double x, double y, double z) => WorldOrigin.ToScene(x, y, z);

        internal void Walk(Vector3 target, float speed)
        {
            (Target, WalkSpeed) = (target, speed);
            Vector3 way = target - transform.position;
            LastHeading = way.sqrMagnitude > 0 ? way.normalized : LastHeading;
            StartWalking();
        }

        internal abstract void Stop();

        /// <summary>Called each frame while it walks or waits for a path.</summary>
        internal abstract WanderSignal Watch(float seconds);

        /// <summary>Stops the body and hands it back. A fault in the game's own mover is logged, so that the caller's work goes on.</summary>
        internal void LetGo()
        {
            try
            {
                if (State != WanderState.Paused)
                    Stop();
                HandBack();
            }
            catch (Exception error)
            {
                Debug.LogException(error, this);
            }
        }

        internal void Announce(WanderState state, WanderCause cause)
        {
            (State, Cause) = (state, cause);
            if (cause is not (WanderCause.Chose or WanderCause.Started or WanderCause.Returning))
                LastReason = cause;
            if (state == WanderState.Paused)
                LetGo();
            // One creature's listener must not stop the others.
            try
            {
                Changed?.Invoke(this);
                onChanged.Invoke(state, cause);
                if (ScriptHandlers.AreAny(handler, Listeners))
                    ScriptHandlers.SendWanderEvent(this);
            }
            catch (Exception error)
            {
                Debug.LogException(error, this);
            }
        }

        internal void Restart()
        {
            ownHome ??= transform.position;
            LastSeen = transform.position;
            (State, Cause) = (WanderState.Waiting, WanderCause.Started);
        }

        /// <summary>Follows the origin. The body is moved too, unless the game or its world has done that.</summary>
        internal virtual void Shift(Vector3 lost)
        {
            Vector3 now = transform.position;
            LastSeen = WorldOrigin.WasShifted(now - LastSeen, lost) ? now : now - lost;
            (Target, ownHome, markedPoint) = (Target - lost, ownHome - lost, markedPoint - lost);
            Teleport(LastSeen);
        }

        /// <summary>Puts a body that has not set out yet on another spot.</summary>
        internal void MoveTo(Vector3 position) => Teleport(LastSeen = position);

        private protected virtual void Teleport(Vector3 position) => transform.position = position;

        private protected abstract void StartWalking();

        /// <summary>Undoes whatever it changed on the game's other components.</summary>
        private protected virtual void HandBack()
        {
        }

        private protected void OnValidate() => NewElements.GiveDefaults(settings);

        private protected void OnEnable()
        {
            LastSeen = transform.position;
            WanderSystem.Instance.Join(this);
        }

        // Statics outlive a play when domain reload is off.
        [RuntimeInitializeOnLoadMethod(RuntimeInitializeLoadType.SubsystemRegistration)]
        static void ForgetLastPlay()
        {
            FrameBudget = 1;
            Viewers.Clear();
            Players.Clear();
        }

        // A pooled creature that is placed somewhere else makes its home there.
        private protected void OnDisable()
        {
            WanderSystem.Leave(this);
            (ownHome, wait) = (null, default);
        }

        // With Reload Scene off, the Editor uses this same object in the next play.
        private protected virtual void OnDestroy()
        {
            (State, Cause, LastReason, IsPaused) = (WanderState.Waiting, WanderCause.Started, null, false);
            (Target, LastHeading, ownHome) = (Vector3.zero, Vector3.forward, null);
            Changed = null;
            onChanged.RemoveAllListeners();
            Listeners.Clear();
        }
    }
}
