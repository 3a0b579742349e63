using System;
using System.Collections.Generic;
using UnityEngine;

namespace Wildseed
{
    public enum Separation
    {
        /// <summary>Rigidbody2D boxes push each other apart until they sleep.</summary>
        Physics,

        /// <summary>No physics. Faster, and the same on every host, so that players can share a seed.</summary>
        Solver,
    }

    public enum StartRegion
    {
        Disc,
        Ellipse,
        Strip,

        /// <summary>Within 5 tiles of the origin.</summary>
        SmallSquare,
    }

    /// <summary>A wall tile, from a floor's least corner. (-1, 2) is in the west wall.</summary>
    [Serializable]
    public struct DoorPosition
    {
        [Tooltip("Tiles from the floor's least corner. -1 or the width is a side wall.")]
        public int x;

        [Tooltip("Tiles from the floor's least corner. -1 or the height is an end wall.")]
        public int y;
    }

    /// <summary>A room that the designer made.</summary>
    [Serializable]
    public sealed class RoomTemplate
    {
        [Tooltip("What recipes and listed rooms call it. Leave it empty to use the prefab's name.")]
        public string name = "";

        [Tooltip("Placed at the floor's centre, in place of floor tiles. One unit of it is one tile.")]
        public GameObject prefab;

        [Tooltip("The floor's tiles along x.")]
        public int width = 7;

        [Tooltip("The floor's tiles along the other axis.")]
        public int height = 7;

        [Tooltip("Its share is this weight over the sum of the weights.")]
        [Min(0)]
        public float weight = 1;

        [Tooltip("The fewest that a dungeon has.")]
        [Min(0)]
        public int least;

        [Tooltip("The most that a dungeon has.")]
        public Optional<int> most = new Optional<int>(1, false);

        [Tooltip("The only wall tiles that may be doors, from the floor's least corner: (-1, 2) is in the west wall. Empty: any.")]
        public List<DoorPosition> doors = new List<DoorPosition>();

        // False in an element that the Inspector has just added, which starts as all zeros.
        [SerializeField, HideInInspector]
        internal bool hasDefaults = true;

        internal string Name => string.IsNullOrEmpty(name) && prefab != null ? prefab.name : name;

        internal RoomTemplate ForScript()
        {
            var copy = (RoomTemplate)MemberwiseClone();
            (copy.name, copy.prefab) = (Name, null);
            return copy;
        }
    }

    /// <summary>A room with a place of its own, in tiles from the generator.</summary>
    [Serializable]
    public struct GivenRoom
    {
        [Tooltip("A template's name. Empty: the width and height below.")]
        public string template;

        [Tooltip("Its floor's least x, in tiles.")]
        public int x;

        [Tooltip("Its floor's least y, in tiles.")]
        public int y;

        [Tooltip("Its floor's width in tiles, if it has no template.")]
        public int width;

        [Tooltip("Its floor's height in tiles, if it has no template.")]
        public int height;

        [Tooltip("It stays exactly here. Otherwise this is only where it starts.")]
        public bool pinned;
    }

    /// <summary>Everything that a dungeon depends on. Lengths are in tiles.</summary>
    [Serializable]
    public sealed class DungeonSettings
    {
        [Tooltip("Unticked: a new one each time, which the result gives.")]
        public Optional<int> seed = new Optional<int>(1, false);

        [Header("Rooms")]
        [Tooltip("How many rooms, the listed ones included.")]
        public int count = 30;

        [Tooltip("A floor's side, in tiles, where there are no templates.")]
        public IntRange size = new IntRange(4, 11);

        [Tooltip("Rooms to choose from, in place of the size.")]
        public List<RoomTemplate> templates = new List<RoomTemplate>();

        [Tooltip("Rooms with a place of their own.")]
        public List<GivenRoom> rooms = new List<GivenRoom>();

        [Header("Separation")]
        [Tooltip("Physics pushes bodies apart. The solver is faster, and the same on every host.")]
        public Separation separation;

        [Tooltip("The least gap between floors, in tiles. Unticked: the corridor's width and two walls.")]
        public Optional<int> padding = new Optional<int>(3, false);

        [Tooltip("Where rooms start. All but the small square are sized to the rooms.")]
        public StartRegion start;

        [Tooltip("An ellipse's or a strip's width over its height. Unticked: 2 and 5.")]
        public Optional<float> aspect = new Optional<float>(2, false);

        [Tooltip("Physics steps after which the solver finishes the job. Unticked: 1,000 and 15 for each room.")]
        public Optional<int> stepLimit = new Optional<int>(2000, false);

        [Header("Corridors")]
        [Tooltip("Unticked: the rooms are only separated.")]
        public bool connect = true;

        [Tooltip("Tiles.")]
        [Range(1, 16)]
        public int corridorWidth = 1;

        [Tooltip("The share of other neighbouring pairs that get a corridor, beyond those that must.")]
        [Range(0, 1)]
        public float loops = 0.15f;

        [Tooltip("How many locks lie between the start and the exit.")]
        [Min(0)]
        public int locks;

        /// <summary>Reads a recipe file. Templates take their prefabs from those of the same name in <paramref name="replaced"/>.</summary>
        /// <exception cref="WildseedException">The recipe is not valid.</exception>
        public static DungeonSettings FromRecipe(string recipe, DungeonSettings replaced = null)
        {
            var settings = JsonUtility.FromJson<DungeonSettings>(ScriptRuntime.Session.Ask("rooms.importRecipe", text: recipe ?? ""));
            foreach (RoomTemplate template in settings.templates)
                (template.hasDefaults, template.prefab) = (true, replaced?.PrefabOf(template.name));
            return settings;
        }

        /// <summary>The text of a recipe file that the command line and the TypeScript API take.</summary>
        /// <exception cref="WildseedException">The settings are not valid.</exception>
        public string ToRecipe() => ScriptRuntime.Session.Ask("rooms.exportRecipe", text: ToScriptText());

        internal GameObject PrefabOf(string template) => templates.Find(each => each.Name == template)?.prefab;

        internal string ToScriptText()
        {
            var copy = (DungeonSettings)MemberwiseClone();
            copy.templates = templates.ConvertAll(template => template.ForScript());
            return JsonUtility.ToJson(copy);
        }

        internal void GiveNewElementsDefaults()
        {
            for (int index = 0; index < templates.Count; index++)
            {
                if (!templates[index].hasDefaults)
                    templates[index] = new RoomTemplate { prefab = templates[index].prefab };
            }
        }
    }
}
