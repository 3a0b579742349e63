using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Events;

namespace Wildseed
{
    /// <summary>Spreads rooms apart, joins them into a dungeon, and builds it from prefabs or on a Tilemap.</summary>
    [ManualPage("rooms"), Icon(Icons.Folder + "Dungeon.png")]
    [AddComponentMenu("Wildseed/Dungeon Generator")]
    public sealed partial class DungeonGenerator : MonoBehaviour
    {
        /// <summary>The share of the progress that the script takes. Building takes the rest.</summary>
        const float ScriptShare = 0.8f;

        const string Stopped = "The dungeon was stopped before it was finished.";

        public DungeonSettings settings = new DungeonSettings();
        public DungeonOutput output = new DungeonOutput();

        [Tooltip("The floor below. It generates after this one, with its start under this one's exit. Untick its Generate On Start.")]
        public DungeonGenerator nextFloor;

        [Group("Running")]
        [Tooltip("Generates when play starts, unless the scene already holds a dungeon.")]
        public bool generateOnStart = true;

        [Tooltip("Milliseconds a frame to spend. 0 is no limit.")]
        [Min(0)]
        public float frameBudget = 4;

        [Tooltip("Physics steps a real second, to watch the rooms spread: 50 is life speed. 0 is as fast as the budget allows.")]
        [Min(0)]
        public float stepsPerSecond;

        [Group("Events")]
        [Tooltip("From 0 to 1, once a frame while it generates.")]
        public UnityEvent<float> onProgress = new UnityEvent<float>();

        [Tooltip("Raised when a dungeon is finished and visible.")]
        public UnityEvent<Dungeon> onGenerated = new UnityEvent<Dungeon>();

        [Tooltip("With the message, when generating stops on an error.")]
        public UnityEvent<string> onFailed = new UnityEvent<string>();

        [Tooltip("The name of a handler that your own script has registered.")]
        public string handler = "";

        [SerializeField, HideInInspector] DungeonScenery scenery = new DungeonScenery();

        /// <summary>Set if a script made this generator. It is never saved.</summary>
        internal ScriptRecipe scriptRecipe;

        [NonSerialized] IEnumerator<float> building;
        [NonSerialized] NavMeshPiece navMesh;
        [NonSerialized] double stepsAllowed;
        [NonSerialized] bool isPlayEnding;
        [NonSerialized] RegistrationWait wait;

        /// <summary>The names of the scripts' listeners that wait for the next dungeon.</summary>
        [NonSerialized] readonly List<string> readyListeners = new List<string>();

        public event Action<Dungeon> Generated;

        /// <summary>The finished dungeon. Null if there is none, or while the next is being made.</summary>
        public Dungeon Dungeon => Run == null && scenery.StandsFor(this) ? scenery.dungeon : null;

        public bool IsGenerating => Run != null;

        internal bool IsSideView => settings.gravity.enabled;

        /// <summary>From 0 to 1.</summary>
        public float Progress { get; private set; }

        /// <summary>The names of the handlers that scripts have attached.</summary>
        internal List<string> Listeners { get; } = new List<string>();

        internal DungeonRun Run { get; private set; }

        internal DungeonScenery Scenery => scenery;

        /// <summary>Clears the last dungeon and starts another, over the next frames. Bad settings leave the last one standing.</summary>
        /// <remarks>In edit mode the last one stands until the next is ready, and replacing it is one undo step.</remarks>
        public void Generate()
        {
            try
            {
                Begin();
            }
            catch (WildseedException error)
            {
                Report(error);
            }
        }

        /// <summary>Generates in this call, with no regard to the budget, and then each floor below.</summary>
        /// <exception cref="WildseedException">The settings are not valid, or there is no script host.</exception>
        public Dungeon GenerateNow()
        {
            try
            {
                Begin();
                stepsAllowed = double.PositiveInfinity;
                Work(default, true);
                return Dungeon;
            }
            catch (WildseedException error)
            {
                TellScripts(error.Message);
                throw;
            }
        }

        /// <summary>Stops a generation, and removes whatever it had made.</summary>
        public void Cancel()
        {
            bool wasGenerating = IsGenerating;
            Abandon();
            if (wasGenerating)
                TellScripts(Stopped);
        }

        /// <summary>Removes the dungeon, finished or not. In edit mode it can be undone.</summary>
        public void Clear()
        {
            bool wasGenerating = IsGenerating;
            Remove();
            if (wasGenerating)
                TellScripts(Stopped);
        }

        internal void ListenForDungeon(string listener)
        {
            readyListeners.Add(listener);
            if (Dungeon != null)
                TellScripts("");
        }

        /// <summary>A generator that a script made begins in its first frame, which would undo a stop that came before.</summary>
        internal void CancelPendingStart()
        {
            if (!generateOnStart || !scriptRecipe.IsGiven)
                return;
            generateOnStart = false;
            TellScripts(Stopped);
        }

        /// <summary>One frame's work. The Editor calls it in edit mode.</summary>
        internal void Tick(float realSeconds)
        {
            if (Run == null)
                return;
            stepsAllowed = stepsPerSecond > 0 ? Math.Min(stepsAllowed, Run.Bodies.Steps + 1) + realSeconds * stepsPerSecond : double.PositiveInfinity;
            try
            {
                if (Application.isPlaying && Progress == 0 && !wait.IsOver(RegistrationWait.AreRegistered(handler)))
                    return;
                Work(new FrameClock(frameBudget), !Application.isPlaying);
                onProgress.Invoke(Progress);
            }
            catch (WildseedException error)
            {
                Report(error);
            }
        }

        void Awake() => Application.quitting += NotePlayEnding;

        // A disabled generator's dungeon still stands, so it follows the origin until the generator is destroyed.
        void OnEnable()
        {
            WorldOrigin.Moving -= Shift;
            WorldOrigin.Moving += Shift;
            NotePlaces();
        }

        void Start()
        {
            if (Dungeon != null)
            {
                AddNavMesh();
                DoorBarriers.AddTo(scenery, output);
            }
            else if (generateOnStart && Run == null)
                Generate();
        }

        void Update() => Tick(Time.unscaledDeltaTime);

        // Unity sends no message when the game moves it to another scene, as DontDestroyOnLoad does.
        void LateUpdate()
        {
            WorldOrigin.FollowAnchor();
            NotePlaces();
            if (scenery.root != null && scenery.root.TryGetComponent(out DungeonRoot mark) && mark.owner == this)
                SceneMates.KeepWith(this, scenery.root);
        }

        void OnDisable() => Cancel();

        // With Reload Scene off, this same object plays again, and the scene's own dungeon must still be there.
        void OnDestroy()
        {
            Application.quitting -= NotePlayEnding;
            WorldOrigin.Moving -= Shift;
            Cancel();
            RemoveNavMesh();
            if (Application.isPlaying && !isPlayEnding)
                scenery.Clear(this);
            TellScripts(Stopped);
            Listeners.Clear();
            onProgress.RemoveAllListeners();
            onGenerated.RemoveAllListeners();
            onFailed.RemoveAllListeners();
            (Generated, Progress, isPlayEnding) = (null, 0, false);
        }

        void OnValidate() => NewElements.GiveDefaults(settings);

        void NotePlayEnding() => isPlayEnding = true;

        void Begin()
        {
            if (!gameObject.scene.IsValid())
                throw new WildseedException("This generator is a prefab asset, so it has nowhere to build. Generate in a scene.");
            var floors = new HashSet<DungeonGenerator>();
            for (DungeonGenerator floor = this; floor != null; floor = floor.nextFloor)
            {
                if (!floors.Add(floor))
                    throw new WildseedException($"nextFloor leads back to \"{floor.name}\". Leave it empty on the last floor.", "nextFloor");
            }
            var run = new DungeonRun(settings, scriptRecipe, DungeonFrame.Of(this));
            if (Application.isPlaying)
                Remove();
            else
                Abandon();
            (Run, stepsAllowed, Progress, wait) = (run, 0, 0, default);
            NotePlaces();
            run.Session.Ending += Cancel;
        }

        void Work(FrameClock clock, bool isAtOnce)
        {
            try
            {
                while (building == null && (Run.Bodies.Count == 0 || Run.Bodies.Steps + 1 <= stepsAllowed))
                {
                    Progress = Run.Step() * ScriptShare;
                    if (Progress >= ScriptShare)
                        building = scenery.Build(this, Run).GetEnumerator();
                    else if (clock.IsSpent)
                        break;
                }
                Run.ShowPreviews(output.bodyPreview);
                if (building == null)
                    return;
                while (building.MoveNext())
                {
                    Progress = Math.Max(Progress, ScriptShare + (0.99f - ScriptShare) * building.Current);
                    // In edit mode, neither a save nor an undo may come upon half a dungeon.
                    if (clock.IsSpent && Application.isPlaying)
                        return;
                }
                AddNavMesh();
                if (Application.isPlaying)
                    DoorBarriers.AddTo(scenery, output);
            }
            catch (Exception error)
            {
                Abandon();
                if (error is WildseedException)
                    throw;
                throw new WildseedException($"Building the dungeon failed: {error.Message}", "", error);
            }
            Finish();
            if (nextFloor != null && Dungeon != null)
                StartNextFloor(isAtOnce);
        }

        void Finish()
        {
            EndRun();
            Progress = 1;
            Dungeon dungeon = scenery.dungeon;
            RootOrder.KeepFromJanitor(scenery.root);
            scenery.Show(this);
            foreach (string warning in dungeon.report.warnings)
                Debug.LogWarning($"Wildseed: {warning}", this);
            TellScripts("");
            Tell(() => Generated?.Invoke(dungeon));
            Tell(() => onGenerated.Invoke(dungeon));
            if (Application.isPlaying)
                ScriptHandlers.SendDungeonEvent(this);
        }

        void StartNextFloor(bool isAtOnce)
        {
            UndoableEdits.BeforeChanging(nextFloor, "Generate Dungeon");
            Vector2Int under = DungeonFrame.Of(nextFloor).TileAt(scenery.exit);
            nextFloor.settings.startAt = new Optional<Vector2>(new Vector2(under.x, under.y), true);
            if (isAtOnce)
                nextFloor.GenerateNow();
            else
                nextFloor.Generate();
        }

        // A listener's fault is not the dungeon's, and must not keep the news from the others.
        void Tell(Action listeners)
        {
            try
            {
                listeners();
            }
            catch (Exception error)
            {
                Debug.LogException(error, this);
            }
        }

        void AddNavMesh()
        {
            if (output.buildNavMesh && Application.isPlaying)
                navMesh ??= DungeonNavMesh.Of(scenery, this);
        }

        void RemoveNavMesh()
        {
            navMesh?.Dispose();
            navMesh = null;
        }

        void Abandon()
        {
            if (building != null)
                Remove();
            else if (Run != null)
            {
                EndRun();
                Progress = 0;
            }
        }

        void Remove()
        {
            EndRun();
            RemoveNavMesh();
            scenery.Clear(this);
            Progress = 0;
        }

        /// <summary>An empty fault means that the dungeon is finished.</summary>
        void TellScripts(string fault) => ScriptHandlers.SendReady(this, readyListeners, fault);

        void EndRun()
        {
            if (Run == null)
                return;
            Run.Session.Ending -= Cancel;
            Run.Dispose();
            (Run, building) = (null, null);
        }

        void Report(WildseedException error)
        {
            Debug.LogError($"Wildseed: {error.Message}", this);
            TellScripts(error.Message);
            onFailed.Invoke(error.Message);
        }
    }
}
