using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;
using UnityEngine.Events;
using Object = UnityEngine.Object;

namespace Wildseed.Editor
{
    /// <summary>Compares settings with those that a new component or asset has.</summary>
    internal static class FieldValues
    {
        static readonly Dictionary<Type, Dictionary<FieldRules, object>> Initial = new Dictionary<Type, Dictionary<FieldRules, object>>();

        public static object InitialOf(Type owner, FieldRules field)
        {
            if (!Initial.TryGetValue(owner, out Dictionary<FieldRules, object> values))
                Initial[owner] = values = ReadInitial(owner);
            return values[field];
        }

        /// <summary>Whether a value is ticked, assigned or not empty.</summary>
        public static bool IsSet(object value) => value switch
        {
            null => false,
            bool isOn => isOn,
            Object item => item != null,
            string text => text.Length > 0,
            ICollection list => list.Count > 0,
            UnityEventBase listeners => listeners.GetPersistentEventCount() > 0,
            _ => !FieldRules.IsOptional(value.GetType()) || (bool)value.GetType().GetField(nameof(Optional<int>.enabled)).GetValue(value),
        };

        /// <summary>Whatever is not set counts as the same, such as two unticked values.</summary>
        public static bool AreSame(object one, object other)
        {
            if (!IsSet(one) || !IsSet(other))
                return IsSet(one) == IsSet(other);
            if (one is IList list && other is IList otherList)
                return list.Count == otherList.Count && Enumerable.Range(0, list.Count).All(index => AreSame(list[index], otherList[index]));
            return FieldRules.IsComposite(one.GetType()) || FieldRules.IsOptional(one.GetType())
                ? SerializedFields.Of(one.GetType()).All(field => AreSame(field.GetValue(one), field.GetValue(other)))
                : one.Equals(other);
        }

        static Dictionary<FieldRules, object> ReadInitial(Type type)
        {
            // A component on an inactive object gets no message.
            GameObject holder = typeof(Component).IsAssignableFrom(type) ? EditorUtility.CreateGameObjectWithHideFlags("Initial values", HideFlags.HideAndDontSave) : null;
            if (holder != null)
                holder.SetActive(false);
            object fresh = holder != null ? holder.AddComponent(type)
                : typeof(ScriptableObject).IsAssignableFrom(type) ? ScriptableObject.CreateInstance(type)
                : Activator.CreateInstance(type);
            Dictionary<FieldRules, object> values = FieldRules.Of(type).ToDictionary(each => each, each => each.Field.GetValue(fresh));
            if (fresh is Object made)
                Object.DestroyImmediate(holder != null ? holder : made);
            return values;
        }
    }
}
