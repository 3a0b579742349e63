using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Wildseed.Editor
{
    /// <summary>The things that a preview draws. A new set replaces the last by its differences alone, so nothing flickers.</summary>
    internal sealed class PreviewScenery : IDisposable
    {
        const int ThingsToAStep = 512;

        readonly Dictionary<ThingKey, Shown> shown = new Dictionary<ThingKey, Shown>();
        readonly Dictionary<int, PreviewModel> models = new Dictionary<int, PreviewModel>();
        readonly InstancedCopies materials = new InstancedCopies();
        readonly Eyes eyes = new Eyes();
        int round;
        bool hasNews;

        public int Count => shown.Count;

        public void Draw(Camera camera, List<Camera> seeing)
        {
            eyes.Refresh(seeing, camera);
            foreach (PreviewModel model in models.Values)
                model.Mesh?.Draw(eyes);
        }

        public void FollowMaterials() => materials.Follow();

        /// <summary>
        /// Each step yields whether anything has changed yet. It may be abandoned at any step, and the next call then puts all right.
        /// Layers go by name, and one that the settings no longer have is left out, as it is in play.
        /// </summary>
        public IEnumerable<bool> Show(LayerRules[] layers, BakedPlacements placements)
        {
            (round, hasNews) = (round + 1, false);
            int index = 0;
            foreach (BakedLayer source in placements.layers)
            {
                (int layer, int end) = (Array.FindIndex(layers, each => each.name == source.name), index + source.count);
                PreviewModel[] variants = layer >= 0 ? ModelsOf(layers[layer], source) : null;
                for (Shown last = null; variants != null && index < end; index++)
                {
                    // Placements mostly follow each other as they did, and comparing their bytes is much faster than reading them.
                    Shown next = last?.Next;
                    if (next != null && placements.BitsOf(index) == next.Bits && next.Variant < variants.Length && next.Model == variants[next.Variant])
                        next.Round = round;
                    else
                        (next = Put(layer, placements[index], variants)).Bits = placements.BitsOf(index);
                    if (last != null)
                        last.Next = next;
                    last = next;
                    if (index % ThingsToAStep == 0)
                        yield return hasNews;
                }
                index = end;
            }
            foreach (bool step in RemoveOthers())
                yield return step;
        }

        /// <summary>The same for things that each come with the index of their layer.</summary>
        public IEnumerable<bool> Show(LayerRules[] layers, IEnumerable<WorldChange> things)
        {
            (round, hasNews) = (round + 1, false);
            var variants = new PreviewModel[layers.Length][];
            int seen = 0;
            foreach (WorldChange thing in things)
            {
                Put(thing.Layer, new Placement(thing.Header, thing.Record), variants[thing.Layer] ??= ModelsOf(layers[thing.Layer], thing.Header));
                if (++seen % ThingsToAStep == 0)
                    yield return hasNews;
            }
            foreach (bool step in RemoveOthers())
                yield return step;
        }

        public void Dispose()
        {
            foreach (Shown thing in shown.Values.Where(each => each.Sprites is not null))
                Object.DestroyImmediate(thing.Sprites);
            shown.Clear();
            models.Clear();
            materials.Dispose();
        }

        PreviewModel[] ModelsOf(LayerRules layer, BakedLayer source) => source.variants.Select((variant, index) =>
        {
            GameObject prefab = layer.PrefabOf(variant, index);
            int key = PreviewModel.HashOf(prefab, layer);
            return models.TryGetValue(key, out PreviewModel model) ? model : models[key] = new PreviewModel(prefab, layer, materials);
        }).ToArray();

        Shown Put(int layer, in Placement placement, PreviewModel[] variants)
        {
            PreviewModel model = variants[placement.Record.Variant];
            var key = new ThingKey(layer, placement.Record);
            if (!shown.TryGetValue(key, out Shown thing) || thing.Model != model || !thing.Placement.Record.LooksLike(placement.Record))
            {
                if (thing != null)
                    Remove(thing);
                shown.Add(key, thing = new Shown { Layer = layer, Variant = placement.Record.Variant, Placement = placement, Model = model });
                (thing.Sprites, hasNews) = (model.Add(thing), true);
            }
            thing.Round = round;
            return thing;
        }

        IEnumerable<bool> RemoveOthers()
        {
            var others = new List<Shown>();
            foreach (Shown thing in shown.Values)
            {
                if (thing.Round != round)
                    others.Add(thing);
            }
            for (int index = 0; index < others.Count; index++)
            {
                Remove(others[index]);
                if (index % ThingsToAStep == 0)
                    yield return true;
            }
            foreach (int unused in models.Where(model => model.Value.Count == 0).Select(model => model.Key).ToArray())
                models.Remove(unused);
        }

        void Remove(Shown thing)
        {
            shown.Remove(new ThingKey(thing.Layer, thing.Placement.Record));
            thing.Model.Remove(thing, thing.Sprites);
            (thing.Model, thing.Next) = (null, null);
        }

        sealed class Shown : ShownThing
        {
            public int Layer, Variant;

            /// <summary>Null once it has been removed.</summary>
            public PreviewModel Model;
            public GameObject Sprites;
            public (long, long, long, long) Bits;

            /// <summary>What came after it in its layer, the last time.</summary>
            public Shown Next;

            /// <summary>The last call of Show that had it.</summary>
            public int Round;
        }
    }
}
