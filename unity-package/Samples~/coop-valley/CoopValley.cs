using UnityEngine;

namespace Wildseed.Samples
{
    /// <summary>Supplies the models and the buttons. The game itself is coop-valley.ts.</summary>
    public sealed class CoopValley : ScriptedSample
    {
        Transform hero, view;

        static GameObject Player(string name, float x, Color colour) =>
            Props.At(name, new Vector3(x, ValleyLand.HeightAt(x, 0), 0)).With(PrimitiveType.Capsule, Vector3.one, Vector3.up, colour);

        static GameObject Tree(string name, Vector3 crown, Color colour) =>
            Props.Template(name, PrimitiveType.Cylinder, new Vector3(0.4f, 1, 0.4f), Props.Wood, true).With(PrimitiveType.Sphere, crown, Vector3.up * (1.5f + crown.y / 2), colour);

        void Start()
        {
            hero = Player("hero", 8, Color.white).transform;
            view = LookAt(hero.position, 45, 35).transform;
            Run(
                "coopValley",
                hero.gameObject,
                Player("friend", 5, Props.Gold),
                new GameObject("land").AddComponent<ValleyLand>(),
                Tree("oak", new Vector3(4, 3, 4), Props.Leaf),
                Tree("pine", new Vector3(1.8f, 5, 1.8f), new Color(0.1f, 0.3f, 0.2f)),
                Props.Template("stump", PrimitiveType.Cylinder, new Vector3(0.5f, 0.2f, 0.5f), Props.Wood),
                Props.Template("milestone", PrimitiveType.Cube, new Vector3(0.4f, 1, 0.4f), Props.Stone),
                Props.Template("campfire", PrimitiveType.Sphere, Vector3.one, Props.Berry),
                Props.Template("tent", PrimitiveType.Cube, new Vector3(2, 1.6f, 2.6f), Color.white, true),
                Props.Template("deer", PrimitiveType.Cube, new Vector3(0.6f, 1.2f, 1.5f), Props.Wood));
            AddOrders("Chop", "Travel", "Hunt", "Save", "Load");
        }

        void LateUpdate()
        {
            if (view != null)
                view.position = hero.position - view.rotation * Vector3.forward * 45;
        }
    }
}
