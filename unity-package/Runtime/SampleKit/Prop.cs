using UnityEngine;

namespace Wildseed.Samples
{
    /// <summary>Gives a sample's prefab its shape in play, so that the prefab holds no material of one pipeline.</summary>
    [AddComponentMenu("")]
    public sealed class Prop : MonoBehaviour
    {
        [Tooltip("The primitive that it shows.")]
        public PrimitiveType shape;

        [Tooltip("Metres.")]
        public Vector3 size = Vector3.one;

        [Tooltip("Its colour, in any render pipeline.")]
        public Color colour = Color.white;

        void Awake() => gameObject.With(shape, size, Vector3.up * (size.y / 3), colour);
    }
}
