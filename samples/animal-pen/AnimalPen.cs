using System.Collections.Generic;
using UnityEngine;

namespace Wildseed.Samples
{
    /// <summary>Animals wander in a 2D pen, around each other and two carts that roll to and fro.</summary>
    public sealed class AnimalPen : Sample
    {
        const int Count = 12;

        static readonly Vector2 PenSize = new Vector2(30, 20);

        [Tooltip("The animal that is copied. It is inactive, and each copy gets a body before it wakes.")]
        public Wanderer2D model;

        readonly List<Rigidbody2D> carts = new List<Rigidbody2D>();
        bool areCartsRolling;
        float rolled;
        int arrivals, blocked;

        public override string Status => $"Arrivals {arrivals}, blocked {blocked}";

        static Rigidbody2D MakeKinematic(GameObject item)
        {
            Rigidbody2D body = item.AddComponent<Rigidbody2D>();
            body.bodyType = RigidbodyType2D.Kinematic;
            return body;
        }

        static BoxCollider2D Box(string name, Vector2 centre, Vector2 size, float depth, Color colour)
        {
            BoxCollider2D box = Props.At(name, centre).With(PrimitiveType.Cube, new Vector3(size.x, size.y, 1), Vector3.forward * depth, colour).AddComponent<BoxCollider2D>();
            box.size = size;
            return box;
        }

        void Start()
        {
            carts.Clear();
            (areCartsRolling, rolled, arrivals, blocked) = (true, 0, 0, 0);
            BoxCollider2D pen = Box("Pen", Vector2.zero, PenSize, 2, Props.Meadow);
            pen.isTrigger = true;
            Box("Trough", new Vector2(8, 0), new Vector2(1.5f, 4), 0, Props.Stone);
            foreach (float y in new[] { -5f, 5f })
                carts.Add(MakeKinematic(Box("Cart", new Vector2(0, y), new Vector2(3, 2), 0, Props.Wood).gameObject));
            for (int index = 0; index < Count; index++)
                AddAnimal(new Vector2(1.5f * index - 12, index % 2 * 2 - 1), pen);
            LookAtPlane(12);
            AddButton("Stop or Start the Carts", () => areCartsRolling = !areCartsRolling);
        }

        void FixedUpdate()
        {
            rolled += areCartsRolling ? Time.deltaTime : 0;
            foreach (Rigidbody2D cart in carts)
                cart.MovePosition(new Vector2(Mathf.Sin(rolled / 5) * 2 * cart.position.y, cart.position.y));
        }

        void AddAnimal(Vector2 position, Collider2D pen)
        {
            Wanderer2D animal = Instantiate(model, position, Quaternion.identity);
            GameObject body = animal.gameObject.With(PrimitiveType.Sphere, Vector3.one * 0.8f, Vector3.zero, Color.white);
            body.AddComponent<CircleCollider2D>().radius = 0.4f;
            MakeKinematic(body);
            animal.confiner = pen;
            body.SetActive(true);
            animal.Changed += changed =>
            {
                arrivals += changed.Cause == WanderCause.Arrived ? 1 : 0;
                blocked += changed.Cause == WanderCause.Blocked ? 1 : 0;
            };
        }
    }
}
