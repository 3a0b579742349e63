using UnityEditor;
using UnityEditorInternal;
using UnityEngine;

namespace Wildseed.Editor
{
    [CustomPropertyDrawer(typeof(LayerMaskFieldAttribute))]
    internal sealed class LayerMaskDrawer : PropertyDrawer
    {
        public override void OnGUI(Rect position, SerializedProperty property, GUIContent label)
        {
            label = EditorGUI.BeginProperty(position, label, property);
            EditorGUI.BeginChangeCheck();
            // The control lists only the layers that have names, with no gaps.
            int shown = InternalEditorUtility.LayerMaskToConcatenatedLayersMask(property.intValue);
            shown = EditorGUI.MaskField(position, label, shown, InternalEditorUtility.layers);
            if (EditorGUI.EndChangeCheck())
                property.intValue = InternalEditorUtility.ConcatenatedLayersMaskToLayerMask(shown);
            EditorGUI.EndProperty();
        }
    }
}
