using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Wildseed.Editor
{
    /// <summary>Changes to one mask of a spawner or a planter. Each is a step that can be undone, and one that fails changes nothing.</summary>
    internal sealed class MaskCanvas
    {
        readonly WorldSettings settings;
        readonly LivingWorld world;
        readonly LayerWeight[] followers;
        readonly int layer;

        /// <summary>With no mask at <paramref name="index"/>, the first change makes one. If nothing follows the mask yet, <paramref name="layer"/> will, or all if there is no such layer.</summary>
        public MaskCanvas(LivingWorld world, int index, int layer)
        {
            (this.world, this.layer, settings) = (world, layer, WorldSettings.Of(world));
            Mask = settings.Masks.ElementAtOrDefault(index);
            followers = LayerRules.WeightsOf(settings.Layers.Select(each => each.Rules), settings.Biomes)
                .Where(weight => weight.by == WeightSource.Mask && weight.mask == Mask?.name).ToArray();
        }

        /// <summary>Null if it has yet to be made.</summary>
        public ImageMask Mask { get; }

        /// <summary>Whether any layer or biome has a weight by it.</summary>
        public bool IsFollowed => followers.Length > 0;

        /// <summary>Whether white means fewer things. Painting always adds things, so it then darkens the mask.</summary>
        public bool IsInverted => IsFollowed && followers.All(weight => weight.curve.Count > 0 && weight.curve[0].y > weight.curve[^1].y);

        /// <summary>Starts a stroke.</summary>
        public void Press(MaskBrush brush, Vector2 point, bool erases)
        {
            // A blank mask starts black, as all land beyond a mask is. So a first stroke that erases needs an inverted weight, or that land would be bare.
            bool isBlank = !IsFollowed && (Mask == null || Mask.bytes == new ImageMask().bytes);
            brush.Erases = !isBlank && erases != IsInverted;
            Change("Paint Mask", isBlank && erases, mask =>
            {
                if (isBlank && mask.width > 0 && mask.length > 0)
                    mask.SetGreys(new byte[] { 0 }, 1);
                brush.Press(mask, point);
            });
        }

        /// <summary>Replaces the picture with one in which white means things.</summary>
        public void Fill(string undoName, Action<ImageMask> fill) => Change(undoName, false, mask =>
        {
            fill(mask);
            if (IsInverted)
                mask.SetGreys(Array.ConvertAll(mask.GetGreys(), grey => (byte)(255 - grey)), mask.columns);
        });

        void Change(string undoName, bool inverts, Action<ImageMask> change)
        {
            ImageMask mask = Mask ?? NewMask();
            Undo.IncrementCurrentGroup();
            // The layers' assets change only when they gain a weight.
            Object[] owners = IsFollowed ? new[] { settings.Owner } : settings.Owners.ToArray();
            Undo.RegisterCompleteObjectUndo(owners, undoName);
            change(mask);
            if (Mask == null)
                settings.Masks.Add(mask);
            bool isForAll = layer < 0 || layer >= settings.Layers.Length;
            foreach (LayerRules rules in settings.Layers.Where((_, index) => !IsFollowed && (isForAll || index == layer)).Select(each => each.Rules).Distinct())
                rules.weights.Add(new LayerWeight { by = WeightSource.Mask, mask = mask.name, curve = new List<Vector2> { new Vector2(0, inverts ? 1 : 0), new Vector2(1, inverts ? 0 : 1) } });
            Array.ForEach(owners, EditorActions.MarkChanged);
        }

        /// <summary>It lies over all that the world covers, or for an endless one over what the Scene view shows of it.</summary>
        ImageMask NewMask()
        {
            Rect box = WorldSettings.BoxOf(world);
            var corner = new Vector2(box.x, box.y);
            if (world is ChunkPlanter planter && planter.IsEndless && SceneView.lastActiveSceneView != null)
                corner = SceneShapes.Flatten(SceneView.lastActiveSceneView.pivot, planter.ground.mode) - new Vector2(box.width, box.height) / 2;
            string name = Enumerable.Range(1, settings.Masks.Count + 1).Select(number => $"Mask {number}").First(each => !settings.Masks.Exists(mask => mask.name == each));
            return new ImageMask { name = name, x = corner.x, z = corner.y, width = box.width, length = box.height };
        }
    }
}
