using System;
using System.Linq;

namespace UnityEngine.SceneManagement;

internal sealed class SceneData
{
    public string Name;
    public bool IsLoaded = true;
}

public readonly record struct Scene
{
    internal readonly SceneData Data;

    internal Scene(SceneData data) => Data = data;

    public string name => Data?.Name;
    public bool isLoaded => IsValid();

    public bool IsValid() => Data is { IsLoaded: true };

    public GameObject[] GetRootGameObjects()
    {
        Scene scene = this;
        return [.. Object.ById.Values.OfType<GameObject>().Where(item => item.transform.parent is null && item.scene == scene).OrderBy(item => item.Id)];
    }

    public override string ToString() => name;
}

public static partial class SceneManager
{
    static readonly Scene Main = new(new SceneData { Name = "Main" });

    public static Scene GetActiveScene() => Main;

    public static void MoveGameObjectToScene(GameObject item, Scene scene)
    {
        if (item.transform.parent is not null || !scene.IsValid())
            throw new ArgumentException("Only a root GameObject can move, and only to a loaded scene.");
        item.RootScene = scene;
        foreach (Component component in item.GetComponentsInChildren<Component>(true))
            component.Changed();
    }
}
