using UnityEngine;

namespace Wildseed.Samples
{
    /// <summary>Supplies the models. The game itself is survival-island.ts.</summary>
    public sealed class SurvivalIsland : ScriptedSample
    {
        public SampleGround ground;

        void Start()
        {
            var centre = new Vector3(50, 0, 50);
            Props.At("Sea", centre).With(PrimitiveType.Cube, new Vector3(600, 1, 600), Vector3.zero, new Color(0.15f, 0.4f, 0.65f));
            GameObject navMesh = Props.At("NavMesh", centre);
            navMesh.SetActive(false);
            navMesh.AddComponent<NavMeshPatch>().size = new Vector3(110, 60, 110);
            navMesh.SetActive(true);

            Object[] models =
            {
                Props.Tree(),
                Props.Template("stump", PrimitiveType.Cylinder, new Vector3(0.5f, 0.2f, 0.5f), Props.Wood),
                Props.Template("ore", PrimitiveType.Cube, Vector3.one, Props.Gold),
                Props.Template("berries", PrimitiveType.Sphere, Vector3.one, Props.Berry),
                Props.Template("floor", PrimitiveType.Cube, new Vector3(1, 0.1f, 1), Props.Wood),
                Props.Template("wall", PrimitiveType.Cube, new Vector3(1, 2, 1), Props.Stone),
                OnGround("castaway", 50, 50).With(PrimitiveType.Capsule, Vector3.one * 1.3f, Vector3.up * 1.3f, Color.white),
                OnGround("boar", 40, 60).With(PrimitiveType.Cube, new Vector3(1, 1, 2), Vector3.up * 0.5f, Props.Wood),
                Props.At("gull", new Vector3(50, 20, 60)).With(PrimitiveType.Sphere, new Vector3(1.6f, 0.4f, 0.6f), Vector3.zero, Color.white),
            };
            Run("survivalIsland", models);
            LookAt(centre + Vector3.right * 15, 100);
            AddOrders("Save", "Load", "Sleep");
        }

        GameObject OnGround(string model, float x, float z) => Props.At(model, new Vector3(x, ground.HeightAt(x, z), z));
    }
}
