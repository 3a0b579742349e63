using UnityEditor;
using UnityEngine;

namespace Wildseed.Editor
{
    [CustomPropertyDrawer(typeof(TagFieldAttribute))]
    internal sealed class TagDrawer : PropertyDrawer
    {
        public override void OnGUI(Rect position, SerializedProperty property, GUIContent label)
        {
            label = EditorGUI.BeginProperty(position, label, property);
            EditorGUI.BeginChangeCheck();
            string tag = EditorGUI.TagField(position, label, property.stringValue);
            if (EditorGUI.EndChangeCheck())
                property.stringValue = tag;
            EditorGUI.EndProperty();
        }
    }
}
