using UnityEditor;

namespace Wildseed.Editor
{
    [CustomEditor(typeof(PlantKind))]
    internal sealed class PlantKindInspector : UnityEditor.Editor
    {
        public override void OnInspectorGUI() => Sections.DrawChildren(serializedObject, nameof(PlantKind.rules));
    }
}
