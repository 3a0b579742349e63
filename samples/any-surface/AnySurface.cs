using UnityEngine;

namespace Wildseed.Samples
{
    /// <summary>Supplies a small planet, some 2D platforms and the models. What grows on them is in any-surface.ts.</summary>
    public sealed class AnySurface : ScriptedSample
    {
        static void Platform(float x, float y, float width)
        {
            GameObject platform = Props.At("Platform", new Vector2(x, y)).With(PrimitiveType.Cube, new Vector3(width, 1, 1), Vector3.zero, Props.Stone);
            platform.AddComponent<BoxCollider2D>().size = new Vector2(width, 1);
        }

        void Start()
        {
            Props.At("Planet", new Vector3(-16, 0, 0)).With(PrimitiveType.Sphere, Vector3.one * 16, Vector3.zero, Props.Meadow, isSolid: true);
            Platform(16, -10, 28);
            Platform(9, -3, 12);
            Platform(22, 4, 14);
            LookAtPlane(19);
            Run(
                "anySurface",
                Props.Template("tree", PrimitiveType.Capsule, new Vector3(1, 1, 1), Props.Leaf),
                Props.Flat("bird", PrimitiveType.Sphere, 0.6f, Color.white),
                Props.Template("chest", PrimitiveType.Cube, new Vector3(1.2f, 0.8f, 1), Props.Wood),
                Props.Template("lamp", PrimitiveType.Sphere, Vector3.one * 0.7f, Props.Gold),
                Props.Flat("crab", PrimitiveType.Sphere, 1, Props.Berry));
            AddOrders("Fell the South Pole");
        }
    }
}
