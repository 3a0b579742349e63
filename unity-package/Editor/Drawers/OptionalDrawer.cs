using System.Linq;
using UnityEditor;
using UnityEngine;

namespace Wildseed.Editor
{
    /// <summary>A tick box, with the value beside it or, if it has several fields, under it.</summary>
    [CustomPropertyDrawer(typeof(Optional<>))]
    internal sealed class OptionalDrawer : PropertyDrawer
    {
        const float BoxWidth = 20;

        public override float GetPropertyHeight(SerializedProperty property, GUIContent label) =>
            EditorGUIUtility.singleLineHeight + FieldsUnder(property).Sum(field => EditorGUI.GetPropertyHeight(field) + Gap);

        public override void OnGUI(Rect position, SerializedProperty property, GUIContent label)
        {
            SerializedProperty enabled = property.FindPropertyRelative("enabled"), value = property.FindPropertyRelative("value");
            var line = new Rect(position.x, position.y, position.width, EditorGUIUtility.singleLineHeight);
            Rect rest = EditorGUI.PrefixLabel(line, EditorGUI.BeginProperty(position, label, property));
            using (new EditorGUI.IndentLevelScope(-EditorGUI.indentLevel))
            {
                EditorGUI.PropertyField(new Rect(rest.x, rest.y, BoxWidth, rest.height), enabled, GUIContent.none);
                if (enabled.boolValue && FitsOneLine(value))
                    EditorGUI.PropertyField(new Rect(rest.x + BoxWidth, rest.y, rest.width - BoxWidth, rest.height), value, GUIContent.none);
            }
            using (new EditorGUI.IndentLevelScope())
            {
                foreach (SerializedProperty field in FieldsUnder(property))
                {
                    line = new Rect(line.x, line.yMax + Gap, line.width, EditorGUI.GetPropertyHeight(field));
                    EditorGUI.PropertyField(line, field, true);
                }
            }
            EditorGUI.EndProperty();
        }

        static float Gap => EditorGUIUtility.standardVerticalSpacing;

        static bool FitsOneLine(SerializedProperty value) =>
            value.propertyType != SerializedPropertyType.Generic || value.type is nameof(FloatRange) or nameof(IntRange);

        static SerializedProperty[] FieldsUnder(SerializedProperty property)
        {
            SerializedProperty value = property.FindPropertyRelative("value");
            bool hasFields = property.FindPropertyRelative("enabled").boolValue && !FitsOneLine(value);
            return hasFields ? value.VisibleChildren().ToArray() : System.Array.Empty<SerializedProperty>();
        }
    }
}
