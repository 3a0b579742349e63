using UnityEngine;

namespace Wildseed.Samples
{
    /// <summary>Supplies the models and the buttons. The game itself is farm.ts.</summary>
    public sealed class Farm : ScriptedSample
    {
        static GameObject Chicken(int index)
        {
            GameObject chicken = Props.Flat($"chicken{index}", PrimitiveType.Sphere, 0.6f, Color.white);
            chicken.transform.position = new Vector3(-11 + index % 2, 3 + index / 2, 0);
            return chicken;
        }

        static void Patch(string name, Vector2 centre, Vector2 size, float depth, Color colour) =>
            Props.At(name, centre).With(PrimitiveType.Cube, new Vector3(size.x, size.y, 1), Vector3.forward * depth, colour);

        void Start()
        {
            Patch("Yard", Vector2.zero, new Vector2(28, 18), 4, Props.Meadow);
            Patch("Field", new Vector2(8, 0), new Vector2(8, 10), 3, Props.Wood);
            Patch("Coop", new Vector2(-10.5f, 4), new Vector2(4, 4), 3, Props.Berry);
            Patch("Trough", new Vector2(-1, 4), new Vector2(1, 3), 3, Props.Stone);
            GameObject fence = Props.Flat("fence", PrimitiveType.Cube, 0.8f, Props.Wood);
            fence.AddComponent<CircleCollider2D>().radius = 0.4f;
            LookAtPlane(10);
            Run(
                "farm",
                fence,
                Chicken(0),
                Chicken(1),
                Chicken(2),
                Chicken(3),
                Props.Flat("weed", PrimitiveType.Cube, 0.5f, Props.Leaf),
                Props.Flat("mushroom", PrimitiveType.Sphere, 0.5f, Props.Berry),
                Props.Flat("sprout", PrimitiveType.Sphere, 0.3f, Props.Meadow),
                Props.Flat("turnip", PrimitiveType.Sphere, 0.7f, Color.white),
                Props.Flat("pumpkin", PrimitiveType.Sphere, 0.9f, Props.Gold));
            AddOrders("Weed", "Sow", "Reap", "Sleep");
        }
    }
}
