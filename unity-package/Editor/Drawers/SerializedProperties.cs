using System.Collections.Generic;
using UnityEditor;

namespace Wildseed.Editor
{
    internal static class SerializedProperties
    {
        public static IEnumerable<SerializedProperty> VisibleChildren(this SerializedProperty parent)
        {
            SerializedProperty child = parent.Copy();
            for (bool isFirst = true; child.NextVisible(isFirst) && child.depth > parent.depth; isFirst = false)
                yield return child.Copy();
        }

        public static SerializedProperty Sibling(this SerializedProperty property, string name) =>
            property.serializedObject.FindProperty(property.propertyPath[..(property.propertyPath.LastIndexOf('.') + 1)] + name);
    }
}
