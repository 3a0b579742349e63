using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine.SceneManagement;

namespace UnityEngine;

public sealed partial class GameObject : Object
{
    internal readonly List<Component> Components = [];
    internal Scene RootScene = LoadingInto ?? SceneManager.GetActiveScene();
    internal static Scene? LoadingInto;
    internal UnityEditor.StaticEditorFlags StaticFlags;
    readonly Transform ownTransform;
    string ownTag = "Untagged";
    int ownLayer;

    public GameObject(string name = "New Game Object")
    {
        this.name = name;
        ownTransform = new Transform { Owner = this };
        Components.Add(ownTransform);
    }

    public Transform transform => Alive(ownTransform);
    public Scene scene => transform.parent is { } parent ? parent.gameObject.scene : RootScene;
    public bool activeSelf { get; internal set; } = true;
    public bool activeInHierarchy => activeSelf && (transform.parent is not { } parent || parent.gameObject.activeInHierarchy);

    public string tag
    {
        get => Alive(ownTag);
        set => ownTag = Alive(value);
    }

    public int layer
    {
        get => Alive(ownLayer);
        set
        {
            ownLayer = Alive(value);
            Components.ForEach(component => component.Changed());
        }
    }

    public void SetActive(bool value)
    {
        activeSelf = Alive(value);
        RefreshActivity();
    }

    public T AddComponent<T>() where T : Component => (T)AddComponent(typeof(T));

    public Component AddComponent(Type type)
    {
        if (Attribute.GetCustomAttribute(type, typeof(RequireComponent)) is RequireComponent need && !Components.Exists(need.Required.IsInstanceOfType))
            AddComponent(need.Required);
        Component component = Attach(type);
        component.RefreshActivity();
        return component;
    }

    public T GetComponent<T>() => TryGetComponent(out T found) ? found : default;

    public bool TryGetComponent<T>(out T found)
    {
        foreach (Component component in Alive(Components))
        {
            if (component is not T match)
                continue;
            found = match;
            return true;
        }
        found = default;
        return false;
    }

    public T[] GetComponents<T>() => [.. Alive(Components).OfType<T>()];

    public T GetComponentInParent<T>(bool includeInactive = false) =>
        (includeInactive || activeInHierarchy) && TryGetComponent(out T found) ? found
        : transform.parent is { } parent ? parent.gameObject.GetComponentInParent<T>(includeInactive) : default;

    public void GetComponentsInParent<T>(bool includeInactive, List<T> results)
    {
        results.Clear();
        for (Transform each = transform; each is not null; each = each.parent)
        {
            foreach (Component component in each.Owner.Components)
            {
                if (component is T match && (includeInactive || each.Owner.activeInHierarchy))
                    results.Add(match);
            }
        }
    }

    public T[] GetComponentsInChildren<T>(bool includeInactive = false) =>
        [.. GetComponents<T>(), .. transform.Children.Select(child => child.gameObject)
            .Where(child => includeInactive || child.activeSelf)
            .SelectMany(child => child.GetComponentsInChildren<T>(includeInactive))];

    internal Component Attach(Type type)
    {
        var component = (Component)Activator.CreateInstance(type, true);
        component.Owner = this;
        Alive(Components).Add(component);
        return component;
    }

    internal void RefreshActivity()
    {
        for (int index = 0; index < Components.Count; index++)
            Components[index].RefreshActivity();
        for (int index = 0; index < ownTransform.Children.Count; index++)
            ownTransform.Children[index].Owner.RefreshActivity();
    }

    internal override void End()
    {
        SetActive(false);
        foreach (Component component in Components.Skip(1).ToArray())
            DestroyImmediate(component);
        while (ownTransform.Children.Count > 0)
            ownTransform.Children[^1].Owner.End();
        ownTransform.parent?.Children.Remove(ownTransform);
        ownTransform.End();
        base.End();
    }
}
