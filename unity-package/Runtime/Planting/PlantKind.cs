using UnityEngine;

namespace Wildseed
{
    /// <summary>One sort of thing that a <see cref="ChunkPlanter"/> plants: a tree, a rock, grass.</summary>
    [ManualPage("planting"), Icon(Icons.Folder + "Planter.png")]
    [CreateAssetMenu(menuName = "Wildseed/Plant Layer", fileName = "Plant Layer")]
    public sealed class PlantKind : ScriptableObject
    {
        public PlantRules rules = new PlantRules();

        void OnValidate() => NewElements.GiveDefaults(rules);
    }
}
