using System;
using System.Collections.Generic;
using System.Threading.Tasks;
using UnityEngine;
using UnityEngine.Events;

namespace Wildseed
{
    /// <summary>
    /// Shows placements, and lets the game harvest, plant, block and save them. Disabling it stops its clock, and
    /// destroying it removes all that it placed. Its methods throw a <see cref="WildseedException"/> on bad input.
    /// </summary>
    // This holds the settings and the public methods. WorldRunner does the work, and the build writes the plain actions.
    public abstract partial class LivingWorld : MonoBehaviour
    {
        [Group("Streaming")]
        [Tooltip("Only chunks near these are loaded. Empty: all of a bounded world is.")]
        public List<Transform> viewers = new List<Transform>();

        [Tooltip("Metres from a viewer within which chunks load.")]
        [Min(0)]
        public float viewDistance = 150;

        [Tooltip("Milliseconds a frame to spend on planting and instantiating. It stretches up to 5 times to keep up with a fast viewer. 0 is no limit.")]
        [Min(0)]
        public float frameBudget = 1;

        [Tooltip("Does the first load in one long frame, so that play starts in a full world. Unticked: it keeps to the frame budget, nearest first.")]
        public bool loadAtOnce;

        [Group("Life cycle")]
        [Tooltip("Follows Time.deltaTime, and so pause and time scale. Unticked: only Advance moves the clock.")]
        public bool followsGameTime = true;

        [Tooltip("Nothing appears or grows near these.")]
        public List<Transform> players = new List<Transform>();

        [Tooltip("Metres around each player.")]
        [Min(0)]
        [Needs(nameof(players))]
        public float playerDistance;

        [Tooltip("Physics layers, such as buildings', whose colliders are not ground and keep things from appearing.")]
        [LayerMaskField]
        public int obstacleMask;

        [Group("Events")]
        [Tooltip("Raised once, when the first load has finished.")]
        public UnityEvent onReady = new UnityEvent();

        [Tooltip("Raised when something appears, or grows a stage.")]
        public UnityEvent<WorldEvent> onAppeared = new UnityEvent<WorldEvent>();

        [Tooltip("Raised when something is harvested.")]
        public UnityEvent<WorldEvent> onHarvested = new UnityEvent<WorldEvent>();

        [Tooltip("Anything going, for any cause.")]
        public UnityEvent<WorldEvent> onRemoved = new UnityEvent<WorldEvent>();

        [Tooltip("The name of a handler that your own script has registered.")]
        public string handler = "";

        // An asset cannot refer to a scene's objects, so its shapes name them and the component lists them.
        [Group("Landscape")]
        [Tooltip("Spline Containers and Tilemaps, for the shapes that follow one by its name.")]
        public List<GameObject> shapeObjects = new List<GameObject>();

        [Group("Instancing")]
        [Tooltip("Instanced things become GameObjects near these, as near viewers and players. With none of the three, they do near the cameras.")]
        public List<Transform> realAround = new List<Transform>();

        [Tooltip("The cameras that levels of detail and draw distances follow. The nearest counts. Empty: the main camera.")]
        public List<Camera> cameras = new List<Camera>();

        readonly List<ScriptableObject> ownAssets = new List<ScriptableObject>();

        // Unity carries plain private fields over a recompile in play, and these two let the world go on after one.
        string suspended = "";
        List<GameObject> containers = new List<GameObject>();

        [NonSerialized] WorldRunner runner;

        private protected LivingWorld()
        {
        }

        /// <summary>Raised once the instance is in place.</summary>
        public event Action<WorldEvent> Appeared;

        /// <summary>Raised while the instance is still there.</summary>
        public event Action<WorldEvent> Removed;

        /// <summary>Raised when the health or data of something that shows has changed.</summary>
        public event Action<WorldEvent> Updated;

        /// <summary>Raised with each change that is recorded, loaded or not, as JSON that <see cref="Apply"/> takes.</summary>
        public event Action<string> Changed;

        /// <summary>Raised once, when the first load has finished.</summary>
        public event Action Ready;

        /// <summary>Your own spawn and despawn, in place of the pool. Set it before Start.</summary>
        public IInstanceSource InstanceSource { get; set; }

        /// <summary>The world's clock, in seconds.</summary>
        public double Seconds { get; private set; }

        /// <summary>Whether the first load has finished.</summary>
        public bool IsReady { get; internal set; }

        /// <summary>Everything that shows, as the event of its appearing.</summary>
        public IEnumerable<WorldEvent> Standing => Runner.Display?.Standing ?? Array.Empty<WorldEvent>();

        /// <summary>How much of the first load, or of a <see cref="LoadAsync"/>, is done, from 0 to 1.</summary>
        public float Progress => Runner.Progress;

        /// <summary>The <see cref="WorldServer"/> or <see cref="WorldClient"/> that C# has made of it, or null.</summary>
        public SharingEnd Sharing => Runner.Sharing.Current;

        /// <summary>With Reload Scene off, this same object starts the next play, and gets a new one then.</summary>
        internal WorldRunner Runner => runner == null || runner.IsOfAnEarlierPlay ? runner = new WorldRunner(this) : runner;

        /// <summary>The names of the handlers that scripts have attached.</summary>
        internal List<string> Listeners { get; } = new List<string>();

        /// <summary>The same, for changes of health and data.</summary>
        internal List<string> UpdateListeners { get; } = new List<string>();

        /// <summary>The save that the world goes on from when its script next starts. Empty for none.</summary>
        internal string Suspended
        {
            get => suspended ?? "";
            set => suspended = value;
        }

        /// <summary>Whether it has anything to save. A bake that is only shown has not.</summary>
        internal bool HasState => Runner.Script != null || Suspended.Length > 0;

        internal bool HasChangeListeners => Changed != null;

        /// <summary>The baked placements, once <see cref="Prepare"/> is done. Null for none.</summary>
        internal abstract BakedPlacements Placements { get; }

        internal abstract GroundMode Ground { get; }

        /// <summary>Whether anything can happen before the game asks for it.</summary>
        internal abstract bool HasLifeOfItsOwn { get; }

        /// <summary>Whether <see cref="Prepare"/> needs the script.</summary>
        internal virtual bool PreparesInScript => false;

        /// <summary>The names of the filters that starting will call. Null for none.</summary>
        internal abstract IEnumerable<string> Filters { get; }

        /// <summary>Completes when the first load has finished. It faults if the world fails first, and is cancelled if it is destroyed first.</summary>
        public Task WhenReady() => Runner.Readiness.WhenReady();

        /// <summary>Moves the clock on, such as for a night's sleep. The next frames show the result.</summary>
        public void Advance(double seconds) =>
            Seconds += seconds >= 0 && Seconds + seconds <= 1e10
                ? seconds
                : throw new WildseedException($"seconds is {seconds}. Use 0 or more, and keep the clock within 1e10.", "seconds");

        /// <summary>Harvests the thing that a GameObject is, or is part of.</summary>
        public bool Harvest(GameObject part) => IdOf(part) is string id && Harvest(id);

        /// <summary>Takes health from a fully grown thing, and harvests it at 0. Returns what is left, or null if none stands there.</summary>
        public float? Damage(string id, float amount)
        {
            double left = DealDamage(id, amount);
            return left < 0 ? (float?)null : (float)left;
        }

        /// <summary>The id of the thing that a GameObject is, or is part of. Null if it is none of this world's.</summary>
        public string IdOf(GameObject part)
        {
            PlacedItem item = part != null ? part.GetComponentInParent<PlacedItem>() : null;
            return item != null && item.World == this ? item.Placement.Id : null;
        }

        /// <summary>The GameObject of a thing. Null if it does not show, or is drawn instanced now.</summary>
        public GameObject InstanceOf(string id) => id != null ? Runner.Display?.InstanceOf(id) : null;

        /// <summary>Plants something of a player's own, and returns its id. Other things within its radius make way.</summary>
        /// <param name="layer">The layer whose prefabs, stages and respawn time it has.</param>
        /// <param name="position">In the world's coordinates. It stands there whatever <see cref="CanPlant(string, Vector3)"/> says.</param>
        /// <param name="rotation">Default: none.</param>
        /// <param name="scale">Multiplies the prefab's own.</param>
        /// <param name="variant">Default: one drawn by the layer's weights.</param>
        /// <param name="growSeconds">Default: the respawn time if the layer has a stage to grow from, or else 0.</param>
        public string Plant(string layer, Vector3 position, Quaternion? rotation = null, float scale = 1, string variant = null, float? growSeconds = null) =>
            Plant(new Seedling(layer, position, rotation, scale, variant, growSeconds));

        /// <summary>The same where a GameObject or a component is.</summary>
        public string Plant(string layer, WorldPoint at, Quaternion? rotation = null, float scale = 1, string variant = null, float? growSeconds = null) =>
            Plant(layer, at.Position, rotation, scale, variant, growSeconds);

        /// <summary>Keeps an area bare of some layers only, as a mine hides the trees and not the ore.</summary>
        public void Block(string id, Shape area, BlockOptions options) => BlockLayers(id, new[] { area }, options);

        /// <summary>Clamped settings, layers with little or no room to grow, and saved things that have no place.</summary>
        public IReadOnlyList<string> Warnings() => WorldOperations.Warnings(Runner.RequireScript().Handle, Seconds);

        /// <summary>Takes an animal out of the wild for good. Its GameObject is then yours, and wanders on until you say otherwise.</summary>
        /// <exception cref="WildseedException">It has no GameObject now, or this world follows a server.</exception>
        public GameObject Tame(string id)
        {
            Runner.BeginAction();
            GameObject animal = Runner.Wildlife.Tame(id);
            Runner.EndAction();
            return animal;
        }

        /// <summary>Says how one id stands and why, loaded or not: when it was harvested, when it is back, and what covers it.</summary>
        public Inspection Inspect(string id)
        {
            Inspection answer = LandOperations.Inspect(Runner.BeginAction(), Seconds, id);
            Runner.EndAction();
            return answer;
        }

        /// <summary>How much land has been seen for each layer, and how much of that keeps older rules.</summary>
        public LayerLand[] SeenLand() => LandOperations.SeenLand(Runner.RequireScript().Handle, Seconds);

        /// <summary>Plants the seen land in an area by today's rules. What a player changed or planted stays.</summary>
        /// <param name="area">In world space.</param>
        /// <param name="layer">The one layer, which takes the rest of its place with it. Default: all.</param>
        public void Regenerate(Shape area, string layer = null) => Regenerate(new[] { area }, layer);

        /// <summary>The seed, the clock, the seen land and the changes, as JSON that Node reads too.</summary>
        public string Save() => Runner.Saves.Save();

        /// <summary>The same as a short text, at about 2 bytes a seen thing and 12 a harvest. Once the script environment has ended, it is the JSON.</summary>
        public string SavePacked() => Runner.Saves.SavePacked();

        /// <summary>
        /// As <see cref="SavePacked"/>, under the frame budget, while play goes on. The save is of this moment. It
        /// advances while the component is enabled, and finishes at once if the world ends.
        /// </summary>
        public Task<string> SaveAsync() => Runner.Saves.SaveAsync();

        /// <summary>Replaces the world's state with a save's, at once. A world that stopped on an error goes on. Returns a message for each thing that has no place now.</summary>
        /// <param name="save">As JSON, or packed.</param>
        /// <param name="onlyDifferences">All that the save has too keeps its instance and raises no event.</param>
        /// <exception cref="WildseedException">The save is damaged or from a later release. The world is untouched.</exception>
        public IReadOnlyList<string> Load(string save, bool onlyDifferences = false) => Runner.Saves.Load(save, onlyDifferences);

        /// <summary>
        /// Loads only the differences, under the frame budget, and completes when they show. Play goes on in the old
        /// state until the save has been read. A damaged one faults the task, with the world untouched. Another load,
        /// or the world's end, cancels it.
        /// </summary>
        public Task<IReadOnlyList<string>> LoadAsync(string save) => Runner.Saves.LoadAsync(save);

        /// <summary>Makes this the world that its players' worlds follow. The game carries the messages.</summary>
        /// <param name="allow">Return true to let a peer's request be done. With null, none is.</param>
        /// <param name="locate">Says where a peer is, in each frame. It hears only of land near there. Or pass <see cref="WorldServer.TrustPeers"/>.</param>
        /// <param name="maxMessageBytes">The longest message, in either direction. It is at least 64.</param>
        public WorldServer Share(Func<ulong, WorldRequest, bool> allow, PeerLocator locate, int maxMessageBytes = 1200) => Runner.Sharing.Share(allow, locate, maxMessageBytes);

        /// <summary>
        /// Makes this world follow a server's, which has the same settings. From now on it changes only by request.
        /// What shows already stays until the server has said what differs. After a lost connection, call it again.
        /// </summary>
        public WorldClient Join(Action<string> send) => Runner.Sharing.Join(send);

        /// <summary>Checks the settings and does any slow work, a piece for each step.</summary>
        internal abstract IEnumerable<bool> Prepare();

        internal abstract WorldScriptRecipes ScriptRecipesFor(WorldRecipe recipe);

        /// <summary>Makes an asset that was made for it at run time go when it does.</summary>
        internal T Own<T>(T asset) where T : ScriptableObject
        {
            ownAssets.Add(asset);
            return asset;
        }

        internal WorldRecipe ToWorldRecipe()
        {
            var recipe = new WorldRecipe { viewDistance = viewDistance, playerDistance = playerDistance, obstacleMask = obstacleMask };
            Describe(recipe);
            return recipe;
        }

        /// <summary>Settings for the script, with the present shapes of the objects that they follow.</summary>
        internal T WithSceneShapes<T>(T forScript, GroundSettings ground) =>
            SceneShapes.Resolve(forScript, shape => SceneShapes.Followed(shape, shapeObjects, ground.mode));

        internal void SetClock(double time) => Seconds = time;

        /// <summary>It takes the place of whatever showed before a recompile.</summary>
        internal Display NewDisplay()
        {
            DestroyContainers();
            return new Display(this, Layers(), containers);
        }

        internal void Raise(in WorldEvent change, bool hasAppeared)
        {
            // A listener's fault must not leave the world half shown.
            try
            {
                (hasAppeared ? Appeared : Removed)?.Invoke(change);
                (hasAppeared ? onAppeared : onRemoved).Invoke(change);
                if (!hasAppeared && change.Cause == WorldCause.Harvested)
                    onHarvested.Invoke(change);
                if (ScriptHandlers.AreAny(handler, Listeners))
                    ScriptHandlers.SendPlantEvent(this, change, hasAppeared);
            }
            catch (Exception error)
            {
                Debug.LogException(error, this);
            }
        }

        internal void RaiseUpdated(in WorldEvent thing)
        {
            Tell(Updated, thing);
            if (UpdateListeners.Count > 0)
                ScriptHandlers.SendPlantUpdate(this, thing);
        }

        internal void RaiseChanged(string change) => Tell(Changed, change);

        // A listener's fault must not keep the news from the others.
        internal void RaiseReady()
        {
            Tell(listeners => listeners?.Invoke(), Ready);
            Tell(listeners => listeners.Invoke(), onReady);
        }

        /// <summary>Frees all that it has made. A world that was never active gets no OnDestroy to do it.</summary>
        internal void EndPlay()
        {
            Runner.End();
            ownAssets.ForEach(Destroy);
            ownAssets.Clear();
            DestroyContainers();
        }

        /// <summary>Each layer's rules and parent, in the script's order.</summary>
        internal abstract IEnumerable<(LayerRules Rules, Transform Parent)> Layers();

        private protected abstract void Describe(WorldRecipe recipe);

        private protected void Update() => Runner.Update();

        // Unity sends no message when the game moves it to another scene, as DontDestroyOnLoad does.
        private protected void LateUpdate()
        {
            foreach (GameObject container in containers)
                SceneMates.KeepWith(this, container);
            Runner.Display?.EndFirstFrame();
        }

        private protected virtual void OnDestroy()
        {
            EndPlay();
            Runner.Readiness.AnnounceEnd();

            // With Reload Scene off, this same object starts the next play.
            (suspended, Seconds, IsReady) = ("", 0, false);
            (Appeared, Removed, Updated, Changed, Ready, InstanceSource) = (null, null, null, null, null, null);
            Listeners.Clear();
            UpdateListeners.Clear();
            onReady.RemoveAllListeners();
            onAppeared.RemoveAllListeners();
            onHarvested.RemoveAllListeners();
            onRemoved.RemoveAllListeners();
        }

        void Tell<T>(Action<T> listeners, T news)
        {
            try
            {
                listeners?.Invoke(news);
            }
            catch (Exception error)
            {
                Debug.LogException(error, this);
            }
        }

        void DestroyContainers()
        {
            foreach (GameObject container in containers)
                Destroy(container);
            containers.Clear();
        }
    }
}
