using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Rendering;
using UnityEngine.SceneManagement;

namespace Wildseed
{
    /// <summary>How one prefab of one layer is shown. With no pool and no mesh, it is not.</summary>
    internal sealed class Appearance
    {
        public LayerDisplay Layer;
        public GameObject Prefab;
        public string Stage;
        public InstancePool Pool;
        public InstancedMesh Mesh;

        /// <summary>Metres from someone within which an instanced thing is real. 0 is never.</summary>
        public float RealDistance;
        public bool IsObstacle;

        /// <summary>Null if it has no shape to carve out of a NavMesh.</summary>
        public InstancePool Carvers;
    }

    /// <summary>One layer's prefabs, and the GameObject that holds its instances.</summary>
    internal sealed class LayerDisplay
    {
        /// <summary>Metres. Floats are 8 mm apart at the edge of the largest world.</summary>
        const float Rounding = 0.02f;

        /// <summary>Metres. With no real distance of its own, a prefab that has a collider is real within this.</summary>
        const float ColliderDistance = 30;

        readonly LivingWorld owner;
        readonly Transform wantedParent;
        readonly List<GameObject> containers;
        readonly Dictionary<(string Variant, int Look), Appearance> appearances = new Dictionary<(string, int), Appearance>();
        Transform container;

        /// <summary>Where the container stands, unless the game has moved it.</summary>
        Vector3 containerHome;

        /// <summary><paramref name="containers"/> gains each GameObject that this makes. The first must be an inactive one.</summary>
        public LayerDisplay(LivingWorld owner, LayerRules rules, Transform parent, List<GameObject> containers)
        {
            (this.owner, Rules, wantedParent, this.containers) = (owner, rules, parent, containers);
            if (!rules.drawInstanced && (rules.realDistance > 0 || rules.drawDistance > 0 || rules.shadowDistance > 0))
                Debug.LogWarning($"Wildseed: Layer \"{rules.name}\" sets a Real, Draw or Shadow Distance, with no effect. Tick Draw Instanced.", owner);
            if (rules.prewarm > 0 && owner.InstanceSource != null)
                Debug.LogWarning($"Wildseed: Layer \"{rules.name}\" sets Prewarm, with no effect: the world has an instance source of its own. Set it to 0.", owner);
        }

        public LayerRules Rules { get; }

        /// <summary>Those of its appearances that are drawn instanced.</summary>
        public List<Appearance> Drawn { get; } = new List<Appearance>();

        /// <summary>Made again if the game has destroyed it.</summary>
        public Transform Container
        {
            get
            {
                if (container != null)
                    return container;
                container = NewContainer(owner, Rules.name, wantedParent, containers).transform;
                containerHome = container.position;
                return container;
            }
        }

        public static GameObject NewContainer(LivingWorld owner, string name, Transform parent, List<GameObject> containers)
        {
            var item = new GameObject($"{owner.name}: {name}");
            if (parent != null)
                item.transform.SetParent(parent, false);
            else
            {
                SceneManager.MoveGameObjectToScene(item, owner.gameObject.scene);
                RootOrder.KeepFromJanitor(item);
            }
            containers.Add(item);
            return item;
        }

        /// <summary>Follows the origin. The container stays near it, or its children's positions would lose their precision.</summary>
        public void Shift(Vector3 lost)
        {
            Drawn.ForEach(appearance => appearance.Mesh.Shift(lost));
            if (container == null)
                return;
            Vector3 moved = container.position - containerHome;
            bool wasMoved = WorldOrigin.WasShifted(moved, lost);
            if (wasMoved)
                container.position = containerHome;
            containerHome = container.position;
            for (int index = 0; index < container.childCount; index++)
                Shift(container.GetChild(index), wasMoved ? moved : -lost, lost, wasMoved);
        }

        static void Shift(Transform instance, Vector3 step, Vector3 lost, bool wasMoved)
        {
            if (!instance.TryGetComponent(out PlacedItem item) || item.World is null)
                return;
            Vector3 due = WorldOrigin.ToScene(item.Placement.Position), now = instance.position;
            // The game may have moved the instance itself.
            if (wasMoved || !WorldOrigin.WasShifted(now - due - lost, lost))
                now += step;
            // One that has never left its place is put there afresh, so that rounding does not add up.
            instance.position = (now - due).sqrMagnitude < Rounding * Rounding ? due : now;
        }

        /// <summary>Every variant and stage that the rules list.</summary>
        public List<Appearance> All()
        {
            var all = new List<Appearance>();
            for (int index = 0; index < Rules.variants.Count; index++)
                all.Add(Of(Rules.variants[index].NameIn(Rules), index, WorldChange.Grown));
            for (int look = 0; look < Rules.stages.Count; look++)
                all.Add(Of("", 0, look));
            return all;
        }

        public Appearance Of(string variant, int variantIndex, int look)
        {
            bool isGrown = look == WorldChange.Grown;
            // Two prefabs may share a name, so a variant that is in its place is known by that.
            (string, int) key = !isGrown ? ("", look) : (variant, WorldChange.Grown - variantIndex);
            if (!appearances.TryGetValue(key, out Appearance appearance))
            {
                appearance = isGrown ? Make(Rules.PrefabOf(variant, variantIndex), null) : Make(Rules.stages[look].prefab, Rules.stages[look].Name);
                appearances.Add(key, appearance);
                if (appearance.Prefab == null && isGrown && owner.InstanceSource == null)
                    Debug.LogWarning($"Wildseed: variant \"{variant}\" of layer \"{Rules.name}\" has no prefab, so it shows nothing.", owner);
            }
            return appearance;
        }

        Appearance Make(GameObject prefab, string stage)
        {
            var appearance = new Appearance { Layer = this, Prefab = prefab, Stage = stage };
            if (prefab == null)
                return appearance;
            string obstacle = null;
            // A dedicated server may have had its meshes and shaders stripped.
            PrefabLevels levels = !Rules.drawInstanced ? null
                : SystemInfo.graphicsDeviceType == GraphicsDeviceType.Null ? PrefabLevels.None
                : PrefabLevels.Of(prefab, out obstacle);
            if (obstacle != null)
                Debug.LogWarning($"Wildseed: \"{prefab.name}\" is placed as GameObjects and not drawn instanced: {obstacle}.", owner);
            if (levels != null)
            {
                appearance.Mesh = new InstancedMesh(new Bands(levels, Rules.drawDistance, Rules.shadowDistance));
                appearance.RealDistance = Rules.realDistance == 0 && PrefabSolids.HasCollider(prefab) ? ColliderDistance : Math.Max(Rules.realDistance, 0);
                Drawn.Add(appearance);
            }
            Transform nursery = containers[0].transform;
            if (owner.InstanceSource == null && (levels == null || appearance.RealDistance > 0))
                appearance.Pool = new InstancePool(prefab, nursery);
            bool isAnimal = stage == null && Rules is PlantRules planted && (planted.wander.enabled || planted.group.enabled);
            appearance.IsObstacle = !isAnimal && PrefabSolids.IsObstacle(prefab);
            if (appearance.IsObstacle && PrefabSolids.CarverOf(prefab, nursery) is GameObject carver)
                appearance.Carvers = new InstancePool(carver, nursery);
            return appearance;
        }
    }
}
