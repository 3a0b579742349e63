using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;
using Wildseed.Samples;
using Object = UnityEngine.Object;

namespace Wildseed.Editor
{
    /// <summary>How one prefab is drawn in a preview. None of its scripts or colliders is ever made.</summary>
    internal sealed class PreviewModel
    {
        /// <summary>Sprites need GameObjects, so only this many of a prefab show.</summary>
        public const int MostSprites = 5000;

        readonly GameObject prefab;
        readonly SpriteRenderer[] sprites;
        int spriteCount;

        public PreviewModel(GameObject prefab, LayerRules layer, InstancedCopies materials)
        {
            this.prefab = prefab;
            sprites = prefab != null ? PrefabLevels.RenderersOf(prefab).OfType<SpriteRenderer>().ToArray() : Array.Empty<SpriteRenderer>();
            PrefabLevels levels = (prefab != null ? LevelsOf(prefab, materials) : null) ?? (sprites.Length == 0 ? StandInFor(prefab, materials) : null);
            if (levels != null)
                Mesh = new InstancedMesh(layer.drawInstanced ? new Bands(levels, layer.drawDistance, layer.shadowDistance) : new Bands(levels, 0, 0));
        }

        /// <summary>Null if it has only sprites, or the device draws nothing.</summary>
        public InstancedMesh Mesh { get; }

        public int Count { get; private set; }

        /// <summary>A number that changes with anything in these layers' prefabs that changes the picture.</summary>
        public static int HashOf(IEnumerable<LayerRules> layers) =>
            layers.SelectMany(layer => layer.variants.Select(variant => HashOf(variant.prefab, layer))).Aggregate(0, HashCode.Combine);

        public static int HashOf(GameObject prefab, LayerRules layer)
        {
            int hash = layer.drawInstanced ? HashCode.Combine(layer.drawDistance, layer.shadowDistance) : 0;
            return prefab == null ? hash : PartsOf(prefab).Aggregate(hash, HashCode.Combine);
        }

        /// <summary>The mesh that a renderer shows. A skinned one is in its rest pose.</summary>
        public static Mesh MeshOf(Renderer renderer) => renderer is SkinnedMeshRenderer skinned ? skinned.sharedMesh : PrefabLevels.MeshOf(renderer);

        /// <summary>Returns the hidden object that shows its sprites, or null.</summary>
        public GameObject Add(ShownThing thing)
        {
            Count++;
            Mesh?.Add(thing);
            if (sprites.Length == 0 || spriteCount == MostSprites || prefab == null)
                return null;
            spriteCount++;
            Transform model = prefab.transform, root = Hidden(null).transform;
            foreach (SpriteRenderer source in sprites.Where(each => each != null))
                Copy(source, model, root);
            root.SetPositionAndRotation(thing.Placement.Position, thing.Placement.Rotation * model.localRotation);
            root.localScale = Vector3.Scale(model.localScale, thing.Placement.ScaleOf(model.localRotation));
            return root.gameObject;
        }

        public void Remove(ShownThing thing, GameObject itsSprites)
        {
            Count--;
            Mesh?.Remove(thing);
            if (itsSprites is null)
                return;
            spriteCount--;
            Object.DestroyImmediate(itsSprites);
        }

        static IEnumerable<object> PartsOf(GameObject prefab)
        {
            yield return prefab;
            foreach (Renderer each in PrefabLevels.RenderersOf(prefab))
            {
                yield return (MeshOf(each), each.transform.localToWorldMatrix, each.shadowCastingMode, each.sharedMaterials.Aggregate(0, HashCode.Combine));
                if (each is SpriteRenderer sprite)
                    yield return (sprite.sprite, sprite.color, sprite.flipX, sprite.flipY, sprite.sortingOrder);
            }
            foreach (LODGroup group in prefab.GetComponentsInChildren<LODGroup>(true))
                yield return (group.size, group.GetLODs().Select(level => (level.screenRelativeTransitionHeight, level.renderers.Length)).Aggregate(0, HashCode.Combine));
        }

        static PrefabLevels LevelsOf(GameObject model, InstancedCopies materials) => PrefabLevels.Of(model, MeshOf, materials.Of, out _);

        /// <summary>A box, for a variant that has no prefab yet or whose prefab makes its looks in play. A sample's prop says what it will be.</summary>
        static PrefabLevels StandInFor(GameObject prefab, InstancedCopies materials)
        {
            GameObject model = Hidden(null);
            Prop[] props = prefab != null ? prefab.GetComponents<Prop>() : Array.Empty<Prop>();
            Array.ForEach(props, prop => prop.AddTo(model));
            if (props.Length == 0)
                model.With(PrimitiveType.Cube, Vector3.one, Vector3.up / 2, Props.Stone);
            PrefabLevels levels = LevelsOf(model, materials);
            Object.DestroyImmediate(model);
            return levels;
        }

        static GameObject Hidden(Transform parent)
        {
            GameObject item = EditorUtility.CreateGameObjectWithHideFlags("Wildseed preview", HideFlags.HideAndDontSave);
            item.transform.SetParent(parent, false);
            return item;
        }

        /// <summary>Gives a copy the same chain of transforms under <paramref name="root"/> as the sprite has under its prefab.</summary>
        static void Copy(SpriteRenderer source, Transform model, Transform root)
        {
            Transform Mirror(Transform part)
            {
                if (part == model)
                    return root;
                Transform mirror = Hidden(Mirror(part.parent)).transform;
                (mirror.localPosition, mirror.localRotation, mirror.localScale) = (part.localPosition, part.localRotation, part.localScale);
                return mirror;
            }
            SpriteRenderer copy = Mirror(source.transform).gameObject.AddComponent<SpriteRenderer>();
            (copy.sprite, copy.color, copy.flipX, copy.flipY) = (source.sprite, source.color, source.flipX, source.flipY);
            (copy.sharedMaterial, copy.sortingLayerID, copy.sortingOrder) = (source.sharedMaterial, source.sortingLayerID, source.sortingOrder);
        }
    }
}
