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
    }
}
