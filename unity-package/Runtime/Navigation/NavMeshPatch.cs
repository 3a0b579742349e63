using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.AI;

namespace Wildseed
{
    /// <summary>Builds a NavMesh over the colliders around it, or around its viewers, while it is enabled in play. It needs no AI Navigation package.</summary>
    [ManualPage("wander")]
    [AddComponentMenu("Wildseed/NavMesh Patch"), DefaultExecutionOrder(-100)]
    public sealed class NavMeshPatch : MonoBehaviour
    {
        /// <summary>Seconds between builds around the viewers, which take in ground that has come or changed.</summary>
        const float Interval = 1;

        /// <summary>A viewer's box moves by this share of its size at a time.</summary>
        const float Stride = 0.125f;

        static readonly HashSet<NavMeshPatch> Following = new HashSet<NavMeshPatch>();

        [Tooltip("The box that it covers, centred on this object or on each viewer, in metres.")]
        public Vector3 size = new Vector3(60, 60, 60);

        [Tooltip("The physics layers to walk on and around. Triggers, agents, NavMesh Obstacles and placed things are always left out.")]
        [LayerMaskField]
        public int layerMask = Physics.DefaultRaycastLayers;

        [Tooltip("The mesh follows these, and is built again in the background. Empty: it is built once, around this object.")]
        public List<Transform> viewers = new List<Transform>();

        [NonSerialized] readonly List<NavMeshPiece> pieces = new List<NavMeshPiece>();
        [NonSerialized] readonly HashSet<string> unreadable = new HashSet<string>();
        [NonSerialized] bool hasFoundGround;
        [NonSerialized] float nextBuild;
        [NonSerialized] int nextPiece;

        internal static bool IsAnyFollowing => Following.Count > 0;

        /// <summary>For an agent that is about to be added, on ground that has come since a patch last looked.</summary>
        internal static void BuildFirstMeshes()
        {
            foreach (NavMeshPatch patch in Following.Where(each => !each.hasFoundGround))
                patch.BuildAtOnce();
        }

        void OnEnable()
        {
            WorldOrigin.Moving += Shift;
            BuildAtOnce();
            if (viewers.Count > 0)
                Following.Add(this);
            else if (!hasFoundGround && unreadable.Count == 0)
                Debug.LogWarning($"Wildseed: no collider lies within size {size} of this NavMesh Patch. Move it over the ground, or check its layerMask.", this);
        }

        // Unity builds in the background, and only the tiles that have changed. Collecting the colliders is left, so a frame does that for one box.
        void Update()
        {
            _ = viewers.Count > 0 ? Following.Add(this) : Following.Remove(this);
            if (viewers.Count == 0 || Time.unscaledTime < nextBuild)
                return;
            WorldOrigin.FollowAnchor();
            List<Bounds> boxes = Boxes();
            // When the last viewer is destroyed, the mesh stays.
            if (boxes.Count > 0)
                KeepOnly(boxes.Count);
            if (nextPiece < boxes.Count)
            {
                if (nextPiece == pieces.Count)
                    pieces.Add(NavMeshPiece.Empty());
                if (!pieces[nextPiece].IsBuilding)
                    pieces[nextPiece].Rebuild(SourcesIn(boxes[nextPiece]), boxes[nextPiece]);
            }
            if (++nextPiece >= boxes.Count)
                (nextPiece, nextBuild) = (0, Time.unscaledTime + Interval);
        }

        void OnDisable()
        {
            WorldOrigin.Moving -= Shift;
            Following.Remove(this);
            KeepOnly(0);
            unreadable.Clear();
            (nextPiece, nextBuild, hasFoundGround) = (0, 0, false);
        }

        /// <summary>The first mesh is not left to the background, since Unity warns of each agent that is enabled without one.</summary>
        void BuildAtOnce()
        {
            KeepOnly(0);
            foreach (Bounds box in viewers.Count > 0 ? Boxes() : new List<Bounds> { new Bounds(transform.position, size) })
            {
                if (SourcesIn(box) is { Count: > 0 } sources)
                    pieces.Add(NavMeshPiece.BuildNow(sources, box));
            }
        }

        /// <summary>Boxes that overlap become one, since Unity does not join two meshes.</summary>
        List<Bounds> Boxes()
        {
            var boxes = new List<Bounds>();
            foreach (Transform viewer in viewers.Where(each => each != null))
            {
                Vector3 at = WorldOrigin.ToAbsolute(viewer.position), step = Vector3.Max(size * Stride, Vector3.one);
                var centre = new Vector3(Mathf.RoundToInt(at.x / step.x) * step.x, Mathf.RoundToInt(at.y / step.y) * step.y, Mathf.RoundToInt(at.z / step.z) * step.z);
                var box = new Bounds(WorldOrigin.ToScene(centre), size);
                while (boxes.FindIndex(other => other.Intersects(box)) is int index and >= 0)
                {
                    box.Encapsulate(boxes[index]);
                    boxes.RemoveAt(index);
                }
                boxes.Add(box);
            }
            return boxes;
        }

        List<NavMeshBuildSource> SourcesIn(Bounds box)
        {
            List<NavMeshBuildSource> sources = NavMeshSources.In(gameObject.scene.GetPhysicsScene(), box, layerMask);
            string names = string.Join(", ", NavMeshSources.RemoveUnreadable(sources).Where(unreadable.Add).Select(mesh => $"\"{mesh}\""));
            if (names.Length > 0)
                Debug.LogWarning($"Wildseed: this NavMesh Patch leaves out the meshes {names}. A player cannot read them. Tick Read/Write in their import settings.", this);
            hasFoundGround |= sources.Count > 0;
            return sources;
        }

        void KeepOnly(int count)
        {
            for (; pieces.Count > count; pieces.RemoveAt(pieces.Count - 1))
                pieces[^1].Dispose();
        }

        void Shift(Vector3 lost) => pieces.ForEach(piece => piece.Shift(lost));
    }
}
