using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Wildseed.Editor
{
    /// <summary>Changes to the masks of a spawner or a planter. Each shows at once, and can be undone.</summary>
    internal static class MaskCanvas
    {
        /// <summary>Whether any layer or biome has a weight by a mask.</summary>
        public static bool IsFollowed(WorldSettings settings, ImageMask mask) => mask != null
            && LayerRules.WeightsOf(settings.Layers.Select(layer => layer.Rules), settings.Biomes).Any(weight => weight.by == WeightSource.Mask && weight.mask == mask.name);

        /// <summary>Starts a step that can be undone, with its first change. If that fails, nothing has changed.</summary>
        /// <param name="world">The spawner or planter.</param>
        /// <param name="mask">Null makes a new one, over all that the world covers.</param>
        /// <param name="layer">The layer that is to follow the mask, if nothing does yet. -1 is all.</param>
        /// <param name="undoName">What the Edit menu calls the step.</param>
        /// <param name="change">It is told whether the mask is blank, and nothing has followed it until now.</param>
        public static void Begin(LivingWorld world, ImageMask mask, int layer, string undoName, Action<ImageMask, bool> change)
        {
            WorldSettings settings = WorldSettings.Of(world);
            bool isFollowed = IsFollowed(settings, mask);
            mask ??= NewMask(world, settings.Masks);
            Undo.IncrementCurrentGroup();
            // The layers' assets change only when they gain a weight.
            Object[] owners = isFollowed ? new[] { settings.Owner } : settings.Owners.ToArray();
            Undo.RegisterCompleteObjectUndo(owners, undoName);
            change(mask, !isFollowed && mask.bytes == new ImageMask().bytes);
            if (!settings.Masks.Contains(mask))
                settings.Masks.Add(mask);
            foreach (LayerRules rules in settings.Layers.Where((_, index) => !isFollowed && (layer < 0 || index == layer)).Select(each => each.Rules).Distinct())
                rules.weights.Add(new LayerWeight { by = WeightSource.Mask, mask = mask.name });
            Array.ForEach(owners, EditorActions.MarkChanged);
        }

        static ImageMask NewMask(LivingWorld world, List<ImageMask> masks)
        {
            Rect box = WorldSettings.BoxOf(world);
            string name = Enumerable.Range(1, masks.Count + 1).Select(number => $"Mask {number}").First(each => !masks.Exists(mask => mask.name == each));
            return new ImageMask { name = name, x = box.x, z = box.y, width = box.width, length = box.height };
        }
    }
}
