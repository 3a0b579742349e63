using System;
using UnityEngine;

namespace Wildseed
{
    public enum EditKind
    {
        Transform,
        Delete,
        Add,
    }

    /// <summary>A correction by hand. It holds absolute values, applies last and survives a rebake.</summary>
    [Serializable]
    public sealed class HandEdit
    {
        [Tooltip("The placement's id. An added point takes any text that no other has.")]
        public string id = "";

        [Tooltip("Whether it changes a point, deletes one or adds one.")]
        public EditKind kind;

        [Tooltip("The layer that the point joins.")]
        [ShowIf(nameof(kind), EditKind.Add)]
        public string layer = "";

        [Tooltip("The variant's name. Empty: the layer's first.")]
        [ShowIf(nameof(kind), EditKind.Add)]
        public string variant = "";

        [Tooltip("World space. Unticked: as scattered. An added point always uses it.")]
        public Optional<Vector3> position;

        [Tooltip("World space. Unticked: as scattered.")]
        public Optional<Quaternion> rotation = new Optional<Quaternion>(Quaternion.identity, false);

        [Tooltip("Unticked: as scattered.")]
        public Optional<float> scale = new Optional<float>(1, false);
    }
}
