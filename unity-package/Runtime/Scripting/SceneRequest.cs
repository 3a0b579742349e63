using System;
using System.Linq;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Wildseed
{
    /// <summary>The Unity objects that come with a script's command. A GameObject stands for its component, and a component for its GameObject.</summary>
    [Serializable]
    internal sealed class SceneRequest
    {
        /// <summary>What each object is for: the name of a parameter or a field.</summary>
        public string[] roles = Array.Empty<string>();

        /// <summary>A copy of the tray, which a handler that the command sets off would overwrite.</summary>
        public object[] Objects { get; set; }

        /// <exception cref="WildseedException">The item is destroyed, or has no such part.</exception>
        public static T Convert<T>(object item, string role) where T : class
        {
            // A command that asks for a plain object checks it itself.
            if (item is T itself && (typeof(T) == typeof(object) || item as Object != null))
                return itself;
            GameObject owner = item as Object == null ? null : item as GameObject ?? (item as Component)?.gameObject;
            T found = owner == null ? null : owner as T ?? owner.GetComponents<Component>().OfType<T>().FirstOrDefault();
            string given = item is not Object known ? "no Unity object" : known == null ? "destroyed" : $"\"{known.name}\"";
            return found ?? throw new WildseedException($"{role} is {given}. Pass something that has a {typeof(T).Name}.", role);
        }

        public T[] All<T>(string role) where T : class => Objects.Where((_, index) => roles[index] == role).Select(item => Convert<T>(item, role)).ToArray();

        public T Optional<T>(string role) where T : class => All<T>(role).FirstOrDefault();

        public T Required<T>(string role) where T : class =>
            Optional<T>(role) ?? throw new WildseedException($"{role} is missing. Pass something that has a {typeof(T).Name}.", role);

        /// <summary>Looks an object up only when it is asked for, since a script may pass all of its Script Entry's.</summary>
        public Func<string, T> Named<T>(string role) where T : class => name => Optional<T>($"{role}.{name}");
    }
}
