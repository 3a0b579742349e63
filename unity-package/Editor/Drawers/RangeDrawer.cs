using UnityEditor;
using UnityEngine;

namespace Wildseed.Editor
{
    /// <summary>Both ends of a range on one line.</summary>
    [CustomPropertyDrawer(typeof(FloatRange)), CustomPropertyDrawer(typeof(IntRange))]
    internal sealed class RangeDrawer : PropertyDrawer
    {
        static readonly GUIContent[] Ends = { new GUIContent("Min"), new GUIContent("Max") };

        public override void OnGUI(Rect position, SerializedProperty property, GUIContent label)
        {
            Rect rest = EditorGUI.PrefixLabel(position, EditorGUI.BeginProperty(position, label, property));
            EditorGUI.MultiPropertyField(rest, Ends, property.FindPropertyRelative("min"));
            EditorGUI.EndProperty();
        }
    }
}
