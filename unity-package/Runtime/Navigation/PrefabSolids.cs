using System;
using UnityEngine;
using UnityEngine.AI;

namespace Wildseed
{
    /// <summary>The parts of a prefab that stand in an agent's way.</summary>
    internal static class PrefabSolids
    {
        /// <summary>Metres. An agent steps over a collider that is lower than this.</summary>
        const float LeastHeight = 0.3f;

        /// <summary>Triggers count, since they too work only on a GameObject.</summary>
        public static bool HasCollider(GameObject prefab) =>
            prefab.GetComponentsInChildren<Collider>(true).Length + prefab.GetComponentsInChildren<Collider2D>(true).Length > 0;

        /// <summary>Whether it stays where it is placed, and has something solid.</summary>
        public static bool IsObstacle(GameObject prefab) =>
            prefab.GetComponentsInChildren<Wanderer>(true).Length + prefab.GetComponentsInChildren<NavMeshAgent>(true).Length == 0
            && !Array.Exists(prefab.GetComponentsInChildren<Rigidbody>(true), body => !body.isKinematic)
            && (SolidsOf(prefab).Length > 0 || Array.Exists(prefab.GetComponentsInChildren<Collider2D>(true), part => part.enabled && !part.isTrigger));

        /// <summary>
        /// A model of the prefab that has only carving obstacles. They have the shapes of its own NavMesh Obstacles, or else
        /// of its colliders. Null if it would have none.
        /// </summary>
        public static GameObject CarverOf(GameObject prefab, Transform nursery)
        {
            Component[] solids = SolidsOf(prefab);
            if (solids.Length == 0)
                return null;
            Transform root = prefab.transform;
            var model = new GameObject($"{prefab.name} obstacle");
            model.transform.SetParent(nursery, false);
            foreach (Component solid in solids)
                AddShape(CopyOfPlace(solid.transform, root, model.transform).gameObject, solid);
            (model.transform.localRotation, model.transform.localScale) = (root.localRotation, root.localScale);
            return model;
        }

        static Component[] SolidsOf(GameObject prefab)
        {
            NavMeshObstacle[] own = prefab.GetComponentsInChildren<NavMeshObstacle>(true);
            Component[] parts = own.Length > 0
                ? Array.FindAll(own, part => part.enabled)
                : Array.FindAll(prefab.GetComponentsInChildren<Collider>(true), part => part.enabled && !part.isTrigger && TopOf(part, prefab.transform) >= LeastHeight);
            return Array.FindAll(parts, part => PrefabLevels.IsActiveIn(prefab.transform, part.transform));
        }

        /// <summary>A new object under a model, by a chain of the same local transforms as lead from the prefab's root to a part.</summary>
        static Transform CopyOfPlace(Transform part, Transform root, Transform model)
        {
            Transform copy = new GameObject(part.name).transform;
            copy.SetParent(part == root ? model : CopyOfPlace(part.parent, root, model), false);
            if (part != root)
                (copy.localPosition, copy.localRotation, copy.localScale) = (part.localPosition, part.localRotation, part.localScale);
            return copy;
        }

        static void AddShape(GameObject owner, Component solid)
        {
            Bounds box = solid is NavMeshObstacle own ? new Bounds(own.center, own.size) : BoxOf((Collider)solid);
            if (solid is NavMeshObstacle { shape: NavMeshObstacleShape.Capsule } round)
                Carving.AddCapsule(owner, box.center, round.radius, round.height);
            else if (solid is SphereCollider or CapsuleCollider { direction: 1 })
                Carving.AddCapsule(owner, box.center, box.extents.x, box.size.y);
            else
                Carving.AddBox(owner, box.center, box.size);
        }

        /// <summary>In the collider's own space. Its world bounds are empty while it is in no scene.</summary>
        static Bounds BoxOf(Collider collider) => collider switch
        {
            SphereCollider sphere => new Bounds(sphere.center, Vector3.one * (2 * sphere.radius)),
            CapsuleCollider capsule => new Bounds(capsule.center, Vector3.Max(Vector3.one * (2 * capsule.radius), AxisOf(capsule) * capsule.height)),
            BoxCollider box => new Bounds(box.center, box.size),
            MeshCollider mesh when mesh.sharedMesh != null => mesh.sharedMesh.bounds,
            _ => default,
        };

        static Vector3 AxisOf(CapsuleCollider capsule) => capsule.direction == 0 ? Vector3.right : capsule.direction == 1 ? Vector3.up : Vector3.forward;

        /// <summary>Metres above the prefab's origin.</summary>
        static float TopOf(Collider collider, Transform root)
        {
            Bounds box = BoxOf(collider);
            Matrix4x4 toWorld = collider.transform.localToWorldMatrix;
            float Rise(Vector3 axis) => Math.Abs(toWorld.MultiplyVector(Vector3.Scale(axis, box.extents)).y);
            return box.size == Vector3.zero ? 0 : toWorld.MultiplyPoint3x4(box.center).y + Rise(Vector3.right) + Rise(Vector3.up) + Rise(Vector3.forward) - root.position.y;
        }
    }
}
