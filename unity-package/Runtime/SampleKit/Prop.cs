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

        [Tooltip("How high its middle is, as a share of its own height.")]
        public float lift = 1f / 3;

        /// <summary>Adds the primitive to an object.</summary>
        public void AddTo(GameObject owner) => owner.With(shape, size, Vector3.up * (size.y * lift), colour);

        void Awake() => AddTo(gameObject);

        void OnDrawGizmos()
        {
            Gizmos.color = colour;
            if (!Application.isPlaying)
                Gizmos.DrawCube(transform.position + Vector3.up * (size.y * lift), size);
        }
    }
}
