using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Rendering;

namespace Wildseed.Samples
{
    /// <summary>Makes the samples' scenery from primitives, in any render pipeline.</summary>
    public static class Props
    {
        public static readonly Color Leaf = new Color(0.16f, 0.45f, 0.2f), Wood = new Color(0.45f, 0.3f, 0.16f), Stone = new Color(0.55f, 0.56f, 0.6f);
        public static readonly Color Gold = new Color(0.95f, 0.75f, 0.2f), Berry = new Color(0.8f, 0.15f, 0.25f), Meadow = new Color(0.45f, 0.62f, 0.3f);

        /// <summary>Where templates wait, out of sight.</summary>
        static readonly Vector3 Shelf = new Vector3(0, -5000, 0);

        static readonly Dictionary<Color, Material> Materials = new Dictionary<Color, Material>();

        /// <summary>Null, with a warning, if the render pipeline has no lit shader.</summary>
        public static Material MaterialOf(Color colour)
        {
            Shader shader = LitShader();
            if (shader == null)
            {
                Debug.LogWarning("Wildseed: the samples found no lit shader for this render pipeline. For a build, put a material that uses one in a Resources folder.");
                return null;
            }
            if (Materials.TryGetValue(colour, out Material known) && known != null && known.shader == shader)
                return known;
            return Materials[colour] = new Material(shader) { color = colour, enableInstancing = true, hideFlags = HideFlags.HideAndDontSave };
        }

        /// <summary>Adds a primitive to an object, and returns the object.</summary>
        public static GameObject With(this GameObject owner, PrimitiveType shape, Vector3 size, Vector3 offset, Color colour, bool isSolid = false)
        {
            GameObject part = GameObject.CreatePrimitive(shape);
            part.hideFlags = owner.hideFlags;
            part.transform.SetParent(owner.transform, false);
            (part.transform.localScale, part.transform.localPosition) = (size, offset);
            part.GetComponent<MeshRenderer>().sharedMaterial = MaterialOf(colour);
            if (!isSolid)
                Object.DestroyImmediate(ColliderOf(part, shape));
            return owner;
        }

        public static GameObject At(string name, Vector3 position)
        {
            var item = new GameObject(name);
            item.transform.position = position;
            return item;
        }

        /// <summary>Serves as a prefab: one shape that stands on its origin.</summary>
        public static GameObject Template(string name, PrimitiveType shape, Vector3 size, Color colour, bool isSolid = false) =>
            At(name, Shelf).With(shape, size, Vector3.up * (shape is PrimitiveType.Capsule or PrimitiveType.Cylinder ? size.y : size.y / 2), colour, isSolid);

        /// <summary>Serves as a prefab in a 2D game: one shape, centred on its origin.</summary>
        public static GameObject Flat(string name, PrimitiveType shape, float width, Color colour) => At(name, Shelf).With(shape, Vector3.one * width, Vector3.zero, colour);

        public static GameObject Tree() =>
            Template("tree", PrimitiveType.Cylinder, new Vector3(0.4f, 1, 0.4f), Wood).With(PrimitiveType.Sphere, new Vector3(2.4f, 3, 2.4f), Vector3.up * 3, Leaf);

        // URP is asked by name, since the default of its 2D Renderer is a sprite shader.
        internal static Shader LitShader()
        {
            RenderPipelineAsset pipeline = GraphicsSettings.currentRenderPipeline;
            return pipeline == null ? Shader.Find("Standard")
                : pipeline.GetType().Name == "UniversalRenderPipelineAsset" ? Shader.Find("Universal Render Pipeline/Lit")
                : pipeline.defaultShader;
        }

        // A stripped player has only the collider types that a script names, and CreatePrimitive fails without its shape's.
        static Collider ColliderOf(GameObject primitive, PrimitiveType shape) => shape switch
        {
            PrimitiveType.Cube => primitive.GetComponent<BoxCollider>(),
            PrimitiveType.Sphere => primitive.GetComponent<SphereCollider>(),
            PrimitiveType.Capsule or PrimitiveType.Cylinder => primitive.GetComponent<CapsuleCollider>(),
            _ => primitive.GetComponent<MeshCollider>(),
        };
    }
}
