#if UNITY_EDITOR
using System.Collections;
using System.Linq;
using NUnit.Framework;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine;
using UnityEngine.SceneManagement;
using UnityEngine.TestTools;
using Wildseed.Samples;

namespace Wildseed.Tests
{
    /// <summary>Plays each sample that the project has imported.</summary>
    public sealed class SampleTests : SceneTest
    {
        const string Folder = "Assets/Samples/Wildseed";

        [UnityTest]
        public IEnumerator EachPlaysAndTakesItsButtonsWithNoWarning()
        {
            string[] paths = AssetDatabase.IsValidFolder(Folder) ? AssetDatabase.FindAssets("t:Scene", new[] { Folder }).Select(AssetDatabase.GUIDToAssetPath).ToArray() : System.Array.Empty<string>();
            if (paths.Length == 0)
                Assert.Ignore("Skipped: no sample has been imported.");
            Time.captureDeltaTime = 0.05f;
            Scene own = Empty("Marker").scene;
            foreach (string path in paths)
            {
                // The test runner lives in the first scene, which has to stay.
                Scene scene = EditorSceneManager.LoadSceneInPlayMode(path, new LoadSceneParameters(LoadSceneMode.Additive));
                GameObject[] before = own.GetRootGameObjects();
                yield return Until(() => scene.isLoaded);
                Sample sample = scene.GetRootGameObjects().SelectMany(root => root.GetComponents<Sample>()).Single();
                yield return Frames(60);
                yield return Until(() => sample.Status.Length > 0);
                foreach ((_, System.Action act) in sample.Buttons.ToArray())
                {
                    act();
                    yield return Frames(20);
                }
                // What a sample makes in play goes into the active scene.
                System.Array.ForEach(own.GetRootGameObjects().Except(before).ToArray(), Object.Destroy);
                SceneManager.UnloadSceneAsync(scene);
                yield return Until(() => !scene.isLoaded);
                WorldOrigin.SetOffset(0, 0, 0);
                LogAssert.NoUnexpectedReceived();
            }
        }

        static IEnumerator Frames(int count)
        {
            for (int frame = 0; frame < count; frame++)
                yield return null;
        }
    }
}
#endif
