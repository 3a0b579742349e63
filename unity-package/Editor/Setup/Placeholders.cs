using System;
using UnityEngine;
using Wildseed.Samples;
using Object = UnityEngine.Object;

namespace Wildseed.Editor
{
    /// <summary>Simple prefabs to start with. Each has materials of its own, since a pipeline's default one is read-only and cannot be instanced.</summary>
    internal sealed class Placeholders
    {
        readonly Func<Object, Object> keep;

        /// <summary><paramref name="keep"/> stores a prefab or a material, and returns what to refer to.</summary>
        public Placeholders(Func<Object, Object> keep) => this.keep = keep;

        public static GameObject Part(GameObject owner, PrimitiveType shape, Vector3 size, float height)
        {
            GameObject part = GameObject.CreatePrimitive(shape);
            part.transform.SetParent(owner.transform, false);
            (part.transform.localScale, part.transform.localPosition) = (size, Vector3.up * height);
            return part;
        }

        public GameObject For(LayerPreset preset) => preset switch
        {
            LayerPreset.Forest => Tree(),
            LayerPreset.Grass => Prefab("Grass", PrimitiveType.Cube, new Vector3(0.5f, 0.6f, 0.05f), 0.3f, Props.Meadow, isSolid: false),
            LayerPreset.Ore => Prefab("Ore", PrimitiveType.Cube, Vector3.one * 0.9f, 0.3f, Props.Gold),
            LayerPreset.Herd => Prefab("Animal", PrimitiveType.Cube, new Vector3(0.6f, 1, 1.4f), 0.5f, Color.white, isSolid: false),
            _ => Prefab("Rock", PrimitiveType.Sphere, Vector3.one, 0.25f, Props.Stone),
        };

        public GameObject Prefab(string name, PrimitiveType shape, Vector3 size, float height, Color colour, bool isSolid = true)
        {
            var prefab = new GameObject(name);
            Finish(Part(prefab, shape, size, height), name, colour, isSolid);
            return (GameObject)keep(prefab);
        }

        GameObject Tree()
        {
            var prefab = new GameObject("Tree");
            Finish(Part(prefab, PrimitiveType.Cylinder, new Vector3(0.4f, 1, 0.4f), 1), "Bark", Props.Wood, isSolid: true);
            Finish(Part(prefab, PrimitiveType.Sphere, new Vector3(2, 3, 2), 3), "Leaves", Props.Leaf, isSolid: false);
            return (GameObject)keep(prefab);
        }

        void Finish(GameObject part, string materialName, Color colour, bool isSolid)
        {
            MeshRenderer renderer = part.GetComponent<MeshRenderer>();
            renderer.sharedMaterial = (Material)keep(new Material(renderer.sharedMaterial) { name = materialName, color = colour, enableInstancing = true, hideFlags = HideFlags.None });
            if (!isSolid)
                Object.DestroyImmediate(part.GetComponent<Collider>());
        }
    }
}
