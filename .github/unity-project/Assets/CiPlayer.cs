using System.Collections;
using UnityEngine;
using UnityEngine.SceneManagement;
using Wildseed.Samples;

/// <summary>In the built player, plays each sample in turn. It quits with 1 if one logs a warning or an error, or shows no status.</summary>
public sealed class CiPlayer : MonoBehaviour
{
    const float SecondsToASample = 10;

    int faults;

    [RuntimeInitializeOnLoadMethod(RuntimeInitializeLoadType.AfterSceneLoad)]
    static void Begin()
    {
        if (!Application.isEditor)
            DontDestroyOnLoad(new GameObject(nameof(CiPlayer)).AddComponent<CiPlayer>().gameObject);
    }

    IEnumerator Start()
    {
        Application.logMessageReceived += (message, stack, type) => faults += type == LogType.Log ? 0 : 1;
        for (int scene = 0; scene < SceneManager.sceneCountInBuildSettings; scene++)
        {
            SceneManager.LoadScene(scene);
            yield return new WaitForSecondsRealtime(SecondsToASample);
            string status = FindAnyObjectByType<Sample>().Status;
            Debug.Log($"{SceneManager.GetActiveScene().name}: {status}");
            faults += status.Length == 0 ? 1 : 0;
        }
        Application.Quit(faults == 0 ? 0 : 1);
    }
}
