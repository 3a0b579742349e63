using System;
using System.Collections.Generic;
using System.Text.RegularExpressions;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Wildseed
{
    /// <summary>
    /// The components that a Script Entry's start has made. When start is sent again they make way for the new ones,
    /// and a world that is made from the same recipe goes on from the old one's save.
    /// </summary>
    [Serializable]
    internal sealed class ScriptCreations
    {
        public List<Creation> made = new List<Creation>();

        [NonSerialized] readonly List<(string Recipe, string Save)> saves = new List<(string, string)>();

        /// <summary>Gains whatever a script makes now. Null outside a start and the listeners that follow from one.</summary>
        public static ScriptCreations Current { get; private set; }

        public static void During(ScriptCreations creations, Action work)
        {
            ScriptCreations outer = Current;
            Current = creations;
            try
            {
                work();
            }
            finally
            {
                Current = outer;
            }
        }

        public void Add(Component component) => made.Add(new Creation { component = component });

        public void Add(LivingWorld world, string recipe)
        {
            // A function has another name in each environment.
            string plain = Regex.Replace(recipe, "#[0-9a-f]{32}", "#");
            made.Add(new Creation { component = world, recipe = plain });
            int index = saves.FindIndex(old => old.Recipe == plain);
            if (index < 0)
                return;
            world.Suspended = saves[index].Save;
            saves.RemoveAt(index);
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
                    saves.Add((creation.recipe, world.Save()));
                Object.DestroyImmediate(creation.component is Wanderer ? creation.component : (Object)creation.component.gameObject);
            }
        }

        [Serializable]
        internal sealed class Creation
        {
            public Component component;
            public string recipe;
            public bool isHeld;
        }
    }
}
