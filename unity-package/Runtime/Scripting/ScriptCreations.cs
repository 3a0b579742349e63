using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Wildseed
{
    /// <summary>
    /// The components that a Script Entry's script has made. When it starts again they make way for the new ones,
    /// and a world goes on from the save of the old one that is most like it.
    /// </summary>
    [Serializable]
    internal sealed class ScriptCreations
    {
        public List<Creation> made = new List<Creation>();

        [NonSerialized] readonly List<(Creation Old, string Requests, string Save)> saves = new List<(Creation, string, string)>();

        public void Add(Component component) => Add(new Creation { component = component });

        public void Add(LivingWorld world, string recipe, IReadOnlyList<LayerRules> layers)
        {
            // A function has another name in each environment.
            string plain = Regex.Replace(recipe, "#[0-9a-f]{32}", "#");
            string[] names = layers.Select(layer => layer.name).Concat(layers.SelectMany(layer => layer.formerly)).ToArray();
            Add(new Creation { component = world, recipe = plain, layers = names });
            int same = saves.FindIndex(save => save.Old.recipe == plain);
            if (same >= 0)
            {
                (world.Suspended, world.Runner.Sharing.Suspended) = (saves[same].Save, saves[same].Requests);
                saves.RemoveAt(same);
                return;
            }
            int Shared((Creation Old, string, string) save) => save.Old.layers.Intersect(names).Count();
            var closest = saves.Where(save => !save.Old.hasSuccessor && Shared(save) > 0).OrderByDescending(Shared).FirstOrDefault();
            // The save stays listed, since a world with the very same recipe may be made yet.
            if (closest.Old != null)
                (world.Suspended, world.Runner.Sharing.Suspended, closest.Old.hasSuccessor) = (closest.Save, closest.Requests, true);
        }

        /// <summary>Stops the worlds, whose functions have ended with their environment. They stay in view.</summary>
        public void Hold()
        {
            for (int index = 0; index < made.Count; index++)
            {
                if (made[index].component is LivingWorld world && world != null && world.enabled)
                    (made[index].isHeld, world.enabled) = (true, false);
            }
        }

        /// <summary>Lets the held worlds go on, since no new start has come.</summary>
        public void Release()
        {
            foreach (Creation creation in made)
            {
                if (creation.isHeld && creation.component != null)
                    ((LivingWorld)creation.component).enabled = true;
                creation.isHeld = false;
            }
        }

        /// <summary>Destroys them at once, so that the new start finds their GameObjects free.</summary>
        public void MakeWay()
        {
            Creation[] old = made.ToArray();
            made.Clear();
            saves.Clear();
            foreach (Creation creation in old)
            {
                if (creation.component == null)
                    continue;
                if (creation.component is LivingWorld world && world.HasState)
                    saves.Add((creation, world.Runner.Sharing.Suspended, world.Save()));
                Object.DestroyImmediate(creation.component is Wanderer ? creation.component : (Object)creation.component.gameObject);
            }
        }

        void Add(Creation creation)
        {
            // A behaviour may make and destroy things for as long as the game runs.
            if (made.Count == made.Capacity)
                made.RemoveAll(each => each.component == null);
            made.Add(creation);
        }

        [Serializable]
        internal sealed class Creation
        {
            public Component component;
            public string recipe;
            public string[] layers = Array.Empty<string>();
            public bool isHeld;
            public bool hasSuccessor;
        }
    }
}
