using System;
using UnityEditor;
using UnityEngine;

namespace Wildseed.Editor
{
    [CustomPropertyDrawer(typeof(ShowIfAttribute))]
    internal sealed class ShowIfDrawer : PropertyDrawer
    {
        public override float GetPropertyHeight(SerializedProperty property, GUIContent label) =>
            IsShown(property) ? EditorGUI.GetPropertyHeight(property, label, true) : -EditorGUIUtility.standardVerticalSpacing;

        public override void OnGUI(Rect position, SerializedProperty property, GUIContent label)
        {
            if (IsShown(property))
                EditorGUI.PropertyField(position, property, label, true);
        }

        bool IsShown(SerializedProperty property)
        {
            var condition = (ShowIfAttribute)attribute;
            SerializedProperty choice = property.Sibling(condition.Sibling);
            return choice.hasMultipleDifferentValues || Array.IndexOf(condition.Values, choice.intValue) >= 0;
        }
    }
}
