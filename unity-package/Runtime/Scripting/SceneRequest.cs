using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Wildseed
{
    /// <summary>The arguments of a script's command. Each command reads the fields that it needs.</summary>
    [Serializable]
    internal sealed class SceneRequest
    {
        /// <summary>What each object on the tray is for.</summary>
        public string[] roles = Array.Empty<string>();
        public string text = "";
        public double number;
        public bool flag;
        public Vector3 position;
        public Shape[] area = Array.Empty<Shape>();
        public PlantRequest seedling;
        public SpawnerSettings spawner;
        public WorldRecipe world;
        public DungeonSettings dungeon;
        public AgentRequest agent;

        /// <summary>A copy of the tray, which a handler that the command sets off would overwrite.</summary>
        public object[] Objects { get; set; }

        /// <summary>Each object in a role. A GameObject stands for its component, and a component for its GameObject.</summary>
        public IEnumerable<T> All<T>(string role) where T : Object => Objects.Where((_, index) => roles[index] == role).Select(item =>
        {
            GameObject owner = item as Object == null ? null : item as GameObject ?? (item as Component)?.gameObject;
            T found = owner == null ? null : item as T ?? owner as T ?? owner.GetComponents<Component>().OfType<T>().FirstOrDefault();
            string given = owner != null ? $"\"{owner.name}\"" : item is Object ? "destroyed" : "no GameObject or component";
            return found != null ? found : throw new WildseedException($"{role} is {given}. Pass something that has a {typeof(T).Name}.", role);
        });

        public T Optional<T>(string role) where T : Object => All<T>(role).FirstOrDefault();

        public T Self<T>() where T : Object => Optional<T>("self") ?? throw new WildseedException($"The object is missing. Pass something that has a {typeof(T).Name}.");

        public GameObject Prefab(string name) => Optional<GameObject>($"prefab {name}");
    }
}
