using UnityEditor;

namespace Wildseed.Editor
{
    [CustomEditor(typeof(PlantKind))]
    [CanEditMultipleObjects]
    internal sealed class PlantKindInspector : CheckedInspector
    {
        protected override void Draw() => DrawSettings();
    }
}
