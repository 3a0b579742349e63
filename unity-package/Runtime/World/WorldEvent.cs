using UnityEngine;

namespace Wildseed
{
    /// <summary>Why something appeared or went.</summary>
    public enum WorldCause
    {
        /// <summary>It appeared because its chunk was loaded.</summary>
        Loaded,

        /// <summary>A wave or a player planted it.</summary>
        Planted,

        Respawned,

        /// <summary>One stage gave way to the next.</summary>
        Grew,

        Unblocked,
        Harvested,
        Removed,
        Blocked,

        /// <summary>The ground under it changed.</summary>
        Ground,

        Unloaded,

        /// <summary>It went because a save was loaded, or the world ended.</summary>
        Restored,

        /// <summary>It went because its land was planted again by today's rules.</summary>
        Regenerated,
    }

    /// <summary>What the game has done to a thing that still stands.</summary>
    internal readonly struct Marks
    {
        public Marks(float health, string data) => (Health, Data) = (health, data);

        /// <summary>Negative for a thing that is not grown, or is undamaged in a layer whose health is 1.</summary>
        public float Health { get; }

        public string Data { get; }

        public static Marks OfUntouched(LayerRules rules) => new Marks(rules.health.enabled && rules.health.value != 1 ? rules.health.value : -1, null);
    }

    /// <summary>Something has appeared or gone. A change of stage is one going and then one appearing.</summary>
    public readonly struct WorldEvent
    {
        internal WorldEvent(Placement placement, string stage, WorldCause cause, GameObject prefab, GameObject instance, Marks marks)
        {
            Placement = placement;
            Stage = stage;
            Cause = cause;
            Prefab = prefab;
            Instance = instance;
            Marks = marks;
        }

        /// <summary>Its id and transform.</summary>
        public Placement Placement { get; }

        /// <summary>The name of the stage that it shows. Null once it is fully grown.</summary>
        public string Stage { get; }

        public WorldCause Cause { get; }

        /// <summary>The prefab of its variant or stage, if one is assigned.</summary>
        public GameObject Prefab { get; }

        /// <summary>Null while it is drawn instanced, or if it has no prefab, or the game has destroyed it.</summary>
        public GameObject Instance { get; }

        /// <summary>What it has left. It is 0 until it is fully grown.</summary>
        public float Health => Stage != null ? 0 : Marks.Health < 0 ? 1 : Marks.Health;

        /// <summary>The JSON that SetData gave it. Null for none.</summary>
        public string Data => Marks.Data;

        internal Marks Marks { get; }
    }
}
