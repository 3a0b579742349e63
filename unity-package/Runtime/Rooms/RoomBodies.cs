using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.SceneManagement;
using UnityEngine.Scripting;

namespace Wildseed
{
    /// <summary>The bodies port: a Rigidbody2D for each room, in a physics scene of their own that is stepped by hand.</summary>
    internal sealed class RoomBodies : IDisposable
    {
        const int BoxLength = 5;

        readonly List<Rigidbody2D> bodies = new List<Rigidbody2D>();
        readonly List<Vector2> sizes = new List<Vector2>();
        Scene scene;
        PhysicsScene2D physics;
        bool isPreview;

        public int Count => bodies.Count;

        public int Steps { get; private set; }

        /// <summary>A body's centre and size, padding included, in tiles.</summary>
        public (Vector2 Centre, Vector2 Size) this[int index] => (bodies[index].position, sizes[index]);

        public bool Open(FloatBlock boxes, float damping)
        {
            if (scene.IsValid())
                throw new InvalidOperationException("These bodies are in use. Finish or cancel the other job first.");
            OpenScene();
            physics = scene.GetPhysicsScene2D();
            // Stepping the default world would move the game's own bodies.
            if (!physics.IsValid() || physics == Physics2D.defaultPhysicsScene)
            {
                Dispose();
                return false;
            }
            for (int at = 0; at < boxes.Count; at += BoxLength)
            {
                float[] box = boxes.Floats;
                Add(new Vector2(box[at], box[at + 1]), new Vector2(box[at + 2], box[at + 3]), box[at + 4] != 0, damping);
            }
            return true;
        }

        public bool Step(float seconds)
        {
            if (!scene.IsValid())
                throw new InvalidOperationException("The rooms' physics scene was unloaded, as by loading another scene. Generate again.");
            if (!physics.Simulate(seconds))
                throw new InvalidOperationException("Unity cannot step physics from inside a physics callback. Use Generate, not GenerateNow, there.");
            Steps++;
            foreach (Rigidbody2D body in bodies)
            {
                if (body.bodyType == RigidbodyType2D.Dynamic && !body.IsSleeping())
                    return false;
            }
            return true;
        }

        public void Read(FloatBlock centres)
        {
            float[] numbers = centres.Begin(bodies.Count * 2);
            for (int index = 0; index < bodies.Count; index++)
                (numbers[index * 2], numbers[index * 2 + 1]) = (bodies[index].position.x, bodies[index].position.y);
        }

        public void Dispose()
        {
            bodies.Clear();
            sizes.Clear();
            if (scene.IsValid() && !isPreview && scene.isLoaded)
                SceneManager.UnloadSceneAsync(scene);
#if UNITY_EDITOR
            if (scene.IsValid() && isPreview)
                UnityEditor.SceneManagement.EditorSceneManager.ClosePreviewScene(scene);
#endif
            scene = default;
        }

        void OpenScene()
        {
            isPreview = !Application.isPlaying;
#if UNITY_EDITOR
            if (isPreview)
            {
                scene = UnityEditor.SceneManagement.EditorSceneManager.NewPreviewScene();
                return;
            }
#endif
            scene = SceneManager.CreateScene($"Wildseed rooms {Guid.NewGuid():N}", new CreateSceneParameters(LocalPhysicsMode.Physics2D));
        }

        void Add(Vector2 centre, Vector2 size, bool isPinned, float damping)
        {
            // It moves before it has a collider, so it never touches the game's world.
            var item = new GameObject("Room body");
            SceneManager.MoveGameObjectToScene(item, scene);
            item.transform.position = centre;
            Rigidbody2D body = item.AddComponent<Rigidbody2D>();
            body.bodyType = isPinned ? RigidbodyType2D.Static : RigidbodyType2D.Dynamic;
            body.gravityScale = 0;
            body.constraints = RigidbodyConstraints2D.FreezeRotation;
#if UNITY_6000_0_OR_NEWER
            body.linearDamping = damping;
#else
            body.drag = damping;
#endif
            BoxCollider2D box = item.AddComponent<BoxCollider2D>();
            box.size = size;
            // This overrides the project's layer collision matrix.
            box.includeLayers = ~0;
            bodies.Add(body);
            sizes.Add(size);
        }
    }

    public sealed partial class Bridge
    {
        [Preserve]
        public bool OpenBodies(int bodies, double damping) => Objects.Get<RoomBodies>(bodies).Open(Incoming, (float)damping);

        [Preserve]
        public bool StepBodies(int bodies, double seconds) => Objects.Get<RoomBodies>(bodies).Step((float)seconds);

        [Preserve]
        public void ReadBodies(int bodies) => Objects.Get<RoomBodies>(bodies).Read(Outgoing);

        [Preserve]
        public void CloseBodies(int bodies) => Objects.Get<RoomBodies>(bodies).Dispose();
    }
}
