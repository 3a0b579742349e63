using System;
using System.Collections.Generic;
using UnityEngine;

namespace Wildseed
{
    /// <summary>Where a layer's things may stand, how they are posed, and how they return.</summary>
    [Serializable]
    public class LayerRules
    {
        const int IgnoreRaycast = 1 << 2;
        const int Water = 1 << 4;

        [Tooltip("Unique among the layers. It seeds the layer and starts its ids, so renaming a layer moves its points.")]
        public string name = "Layer";

        [Tooltip("The prefabs to choose from.")]
        public List<Variant> variants = new List<Variant> { new Variant() };

        [Header("Arrangement")]
        [Tooltip("The least distance between two of this layer's points, seen from above, in metres.")]
        public float spacing = 2;

        [Tooltip("Change it for another arrangement of this layer alone.")]
        public int seed;

        [Tooltip("Blue noise is even with no visible pattern. A grid stands in rows.")]
        public Sampler sampler;

        [Tooltip("Grid only: the most that a point moves along each axis, in metres. Unticked: a quarter of the spacing.")]
        public Optional<float> jitter = new Optional<float>(0.5f, false);

        [Tooltip("Keeps the layer to groves or veins.")]
        public Optional<Clumps> clumps = new Optional<Clumps>(new Clumps(40), false);

        [Tooltip("Shapes that this layer stays out of.")]
        public List<Shape> exclude = new List<Shape>();

        [Tooltip("The footprint, in metres. Two layers stay the sum of their radii apart. Unticked: half the spacing.")]
        public Optional<float> radius = new Optional<float>(1, false);

        [Tooltip("Distances from earlier layers, in place of the sum of the radii.")]
        public List<Avoidance> avoid = new List<Avoidance>();

        [Header("Ground")]
        [Tooltip("The physics layers that count as ground.")]
        [LayerMaskField]
        public int layerMask = ~(IgnoreRaycast | Water);

        [Tooltip("Where surfaces lie above each other, as under a roof, the one that counts.")]
        public Surface surface;

        [Tooltip("Physics layers that rule out the ground beneath them, triggers included.")]
        [LayerMaskField]
        public int blockingMask = Water;

        [Tooltip("The ground must have one of these tags. Empty: any.")]
        [TagField]
        public List<string> tags = new List<string>();

        [Tooltip("Degrees from level, 0 to 90.")]
        public FloatRange slope = new FloatRange(0, 90);

        [Tooltip("The lowest ground, in metres.")]
        public Optional<float> minHeight = new Optional<float>(0, false);

        [Tooltip("The highest ground, in metres.")]
        public Optional<float> maxHeight = new Optional<float>(100, false);

        [Tooltip("Names of terrain layers that must be painted here. Empty: any ground.")]
        public List<string> terrainLayers = new List<string>();

        [Tooltip("The least sum of those layers' weights.")]
        [Range(0, 1)]
        public float minTerrainWeight = 0.5f;

        [Tooltip("How far the footprint's rim may lie from the plane of its centre, in metres.")]
        public Optional<float> maxUnevenness = new Optional<float>(0.25f, false);

        [Tooltip("The name of a filter that your own script has registered.")]
        public string filter = "";

        [Header("Pose")]
        [Tooltip("Degrees about the up axis. Unticked: any, or none in the XY plane.")]
        public Optional<FloatRange> yaw = new Optional<FloatRange>(new FloatRange(0, 360), false);

        [Tooltip("Multiplies the prefab's own scale.")]
        public FloatRange scale = new FloatRange(1, 1);

        [Tooltip("0 stands upright, and 1 follows the ground's normal.")]
        [Range(0, 1)]
        public float tilt;

        [Tooltip("Metres pushed into the ground.")]
        public float sink;

        [Header("After a harvest")]
        [Tooltip("Seconds until it is back. Unticked: it never returns.")]
        public Optional<FloatRange> respawn = new Optional<FloatRange>(new FloatRange(60, 60), false);

        [Tooltip("Where it returns.")]
        public RespawnPlace respawnIn;

        [Tooltip("What shows while it regrows, earliest first.")]
        public List<Stage> stages = new List<Stage>();

        [Header("Instances")]
        [Tooltip("Draws the prefabs' meshes with GPU instancing and makes no GameObjects. For dense kinds, such as grass.")]
        public bool drawInstanced;

        [Tooltip("How many instances of each prefab to make at the start, so that none is made during play.")]
        [Min(0)]
        public int prewarm;

        // False in an element that the Inspector has just added, which starts as all zeros.
        [SerializeField, HideInInspector]
        internal bool hasDefaults = true;

        /// <summary>The prefab that a variant's name stands for. <paramref name="index"/> settles ties and renames.</summary>
        internal GameObject PrefabOf(string variant, int index)
        {
            Variant inPlace = index < variants.Count ? variants[index] : null;
            Variant match = inPlace?.NameIn(this) == variant ? inPlace : variants.Find(other => other.NameIn(this) == variant);
            return (match ?? inPlace)?.prefab;
        }

        /// <summary>A copy in which names stand for the prefabs.</summary>
        internal LayerRules ForScript()
        {
            var copy = (LayerRules)MemberwiseClone();
            copy.variants = variants.ConvertAll(variant => new Variant { name = variant.NameIn(this), weight = variant.weight });
            copy.drawInstanced = false;
            copy.prewarm = 0;
            copy.stages = stages.ConvertAll(stage => new Stage { name = stage.Name, from = stage.from });
            return copy;
        }

        /// <summary>Finishes rules that came from a recipe, which has no prefabs, from those that they replace.</summary>
        internal void Adopt(LayerRules replaced)
        {
            hasDefaults = true;
            drawInstanced = replaced?.drawInstanced ?? false;
            prewarm = replaced?.prewarm ?? 0;
            for (int index = 0; index < variants.Count; index++)
            {
                variants[index].hasDefaults = true;
                variants[index].prefab = replaced?.PrefabOf(variants[index].name, index);
            }
            for (int index = 0; replaced != null && index < stages.Count; index++)
            {
                Stage stage = stages[index];
                stage.prefab = replaced.stages.Find(other => other.Name == stage.name).prefab;
                stages[index] = stage;
            }
        }

        internal void GiveNewVariantsDefaults()
        {
            for (int index = 0; index < variants.Count; index++)
            {
                if (!variants[index].hasDefaults)
                    variants[index] = new Variant { prefab = variants[index].prefab };
            }
        }
    }
}
