using System;
using System.Collections.Generic;
using UnityEngine;

namespace Wildseed
{
    /// <summary>Everything that a scatter depends on, besides the ground. It is a recipe with prefabs.</summary>
    [Serializable]
    public sealed class SpawnerSettings
    {
        [Tooltip("The same seed on the same ground gives the same placements.")]
        public int seed = 1;

        [Tooltip("Where to scatter, in world space.")]
        public List<Shape> area = new List<Shape> { Shape.Rectangle(0, 0, 100, 100) };

        [Tooltip("Shapes that no layer's points stand in.")]
        public List<Shape> exclude = new List<Shape>();

        public GroundSettings ground = new GroundSettings();

        [Tooltip("Earlier layers are placed first, and later ones keep clear of them.")]
        public List<SpawnerLayer> layers = new List<SpawnerLayer> { new SpawnerLayer() };

        [Tooltip("Corrections by hand, applied last.")]
        public List<HandEdit> edits = new List<HandEdit>();

        /// <summary>Reads a recipe file. Layers take their prefabs from those of the same name in <paramref name="replaced"/>.</summary>
        /// <exception cref="WildseedException">The recipe is not valid.</exception>
        public static SpawnerSettings FromRecipe(string recipe, SpawnerSettings replaced = null)
        {
            var settings = JsonUtility.FromJson<SpawnerSettings>(ScriptRuntime.Session.Ask("scatter.importRecipe", text: recipe ?? ""));
            foreach (SpawnerLayer layer in settings.layers)
                layer.Adopt(replaced?.FindLayer(layer.name));
            return settings;
        }

        /// <summary>The text of a recipe file that the command line and the TypeScript API take.</summary>
        /// <exception cref="WildseedException">The settings are not valid.</exception>
        public string ToRecipe() => ScriptRuntime.Session.Ask("scatter.exportRecipe", text: JsonUtility.ToJson(ForScript()));

        /// <summary>Null if there is no such layer.</summary>
        public SpawnerLayer FindLayer(string name) => layers.Find(layer => layer.name == name);

        internal SpawnerSettings ForScript()
        {
            var copy = (SpawnerSettings)MemberwiseClone();
            copy.layers = layers.ConvertAll(layer => (SpawnerLayer)layer.ForScript());
            return copy;
        }

        internal void GiveNewElementsDefaults()
        {
            for (int index = 0; index < layers.Count; index++)
            {
                if (!layers[index].hasDefaults)
                    layers[index] = new SpawnerLayer();
                layers[index].GiveNewVariantsDefaults();
            }
        }
    }
}
