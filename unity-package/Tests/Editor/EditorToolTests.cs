using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using NUnit.Framework;
using UnityEditor;
using UnityEditor.EditorTools;
using UnityEngine;
using UnityEngine.Rendering;
using UnityEngine.TestTools;
using Wildseed.Editor;
using Wildseed.Samples;
using Object = UnityEngine.Object;

namespace Wildseed.Tests.Editor
{
    /// <summary>One pass through the Inspectors, the scene tools and the preview, with the Editor's own GUI and cameras.</summary>
    public sealed class EditorToolTests : SceneTest
    {
        [SetUp]
        public void RequireGraphics()
        {
            if (SystemInfo.graphicsDeviceType == GraphicsDeviceType.Null)
                Assert.Ignore("Skipped: this run has no graphics.");
        }

        [TearDown]
        public void Deselect()
        {
            Selection.activeGameObject = null;
            Previews.Clear();
        }

        [Test]
        public void EachInspectorDrawsWithAllItsFoldoutsOpen()
        {
            ResourceSpawner spawner = Spawner(Settings(Layer("ore", 5)));
            spawner.asset.settings.layers[0].weights.Add(new LayerWeight { by = WeightSource.Mask });
            spawner.asset.settings.layers[0].clumps.enabled = true;
            ChunkPlanter planter = Planter(Kind("tree"));
            IEnumerable<Object> others = new[] { typeof(DungeonGenerator), typeof(NavMeshWanderer), typeof(Wanderer2D), typeof(AirWanderer) }.Select(type => Empty("New").AddComponent(type));
            InspectorHost window = Own(ScriptableObject.CreateInstance<InspectorHost>());
            window.Show();
            foreach (Object target in others.Concat(new Object[] { spawner, spawner.asset, planter, planter.kinds[0].kind, Own(ScriptableObject.CreateInstance<LevelGraphAsset>()) }))
            {
                var opened = new List<Fold>();
                while (RowLayout.Of(new[] { target }).Find(row => row.Fold?.IsOpen == false)?.Fold is Fold closed)
                {
                    closed.Set(true);
                    opened.Add(closed);
                }
                (window.Inspector, window.Repaints) = (Own(UnityEditor.Editor.CreateEditor(target)), 0);
                window.SendEvent(new Event { type = EventType.Repaint });
                opened.ForEach(fold => fold.Set(false));
                Assert.That(window.Repaints, Is.Positive, target.GetType().Name);
            }
            window.Close();
        }

        [UnityTest]
        public IEnumerator EachToolCanBePickedForASpawner()
        {
            ResourceSpawner spawner = Spawner(Settings(Layer("ore", 5)));
            Selection.activeGameObject = spawner.gameObject;
            foreach (Type tool in new[] { typeof(ShapeTool), typeof(MaskTool), typeof(PointTool), typeof(ExplainTool) })
            {
                yield return null;
                ToolManager.SetActiveTool(tool);
                Assert.That((SceneTool.Active.GetType(), SceneTool.Active.target), Is.EqualTo((tool, (Object)spawner)));
            }
            ToolManager.RestorePreviousPersistentTool();
        }

        [UnityTest]
        public IEnumerator ACameraStartsThePreviewAndAStrokeChangesIt()
        {
            Floor();
            SpawnerLayer trees = Layer("tree", 0, 4);
            trees.amount = Amount.Fill;
            trees.variants[0].prefab.With(PrimitiveType.Cube, Vector3.one, Vector3.zero, Props.Leaf);
            ResourceSpawner spawner = Spawner(Settings(trees));
            Camera camera = Empty("Camera", new Vector3(50, 30, -40)).AddComponent<Camera>();
            camera.targetTexture = RenderTexture.GetTemporary(64, 64, 16, RenderTextureFormat.ARGB32, RenderTextureReadWrite.sRGB);
            bool Shows()
            {
                camera.Render();
                return Previews.Find(spawner)?.Scenery.Count == Scatter(spawner.asset.settings).Count;
            }
            yield return Until(Shows, 200);
            int before = Previews.Find(spawner).Scenery.Count;

            new MaskCanvas(spawner, 0, -1).Press(new MaskBrush { Size = 40 }, new Vector2(50, 50), erases: true);
            yield return Until(Shows, 200);
            Assert.That(Previews.Find(spawner).Scenery.Count, Is.InRange(before * 0.85, before * 0.97));
            RenderTexture target = camera.targetTexture;
            camera.targetTexture = null;
            RenderTexture.ReleaseTemporary(target);
        }

        [Test]
        public void ATextureWithoutReadWriteGivesItsOwnBytes([Values] bool isLinear)
        {
            Texture2D texture = Own(new Texture2D(2, 2, TextureFormat.RGBA32, false, isLinear));
            byte[] reds = { 0, 60, 128, 255 };
            texture.SetPixels32(Array.ConvertAll(reds, red => new Color32(red, 9, 9, 255)));
            texture.Apply(false, true);
            var mask = new ImageMask();
            mask.CopyFrom(texture, MaskChannel.Red);
            Assert.That(mask.GetGreys().Zip(reds, (read, stored) => Math.Abs(read - stored)), Has.Exactly(4).LessThan(2));
        }

        [Test]
        public void EachIconIsThere()
        {
            string[] paths = typeof(Shape).Assembly.GetTypes().Concat(typeof(SceneTool).Assembly.GetTypes())
                .SelectMany(type => type.GetCustomAttributes(typeof(IconAttribute), false)).Select(icon => ((IconAttribute)icon).path).Distinct().ToArray();
            Assert.That(paths.Where(path => AssetDatabase.LoadAssetAtPath<Texture2D>(path) != null).ToArray(), Has.Length.EqualTo(8).And.EqualTo(paths));
        }

        sealed class InspectorHost : EditorWindow
        {
            public UnityEditor.Editor Inspector { get; set; }

            public int Repaints { get; set; }

            void OnGUI()
            {
                if (Inspector == null)
                    return;
                Inspector.OnInspectorGUI();
                Repaints += Event.current.type == EventType.Repaint ? 1 : 0;
            }
        }
    }
}
