using System;
using System.Collections.Generic;
using UnityEngine.SceneManagement;
using Wildseed.StandIn;

namespace UnityEngine;

[Flags]
public enum HideFlags { None = 0, HideInHierarchy = 1, DontSave = 52, HideAndDontSave = 61 }

public sealed class MissingReferenceException(string message) : SystemException(message);

/// <summary>As in Unity, a destroyed object equals null, and throws when it is used.</summary>
public class Object
{
    internal static readonly Dictionary<int, Object> ById = [];
    internal static int LastId;

    internal readonly int Id = ++LastId;
    internal bool IsDestroyed;
    string ownName = "";

    public Object()
    {
        Wildseed.StandIn.Engine.RequireMainThread();
        ById[Id] = this;
    }

    public virtual string name
    {
        get => Alive(ownName);
        set => ownName = Alive(value);
    }

    public HideFlags hideFlags { get; set; }

    public static bool operator ==(Object a, Object b) => ReferenceEquals(OrNull(a), OrNull(b)) && (a is null || b is null || a.Id == b.Id);
    public static bool operator !=(Object a, Object b) => !(a == b);
    public static implicit operator bool(Object item) => item != null;
    public override bool Equals(object obj) => (obj is null or Object) && this == obj as Object;
    public override int GetHashCode() => Id;

    public static void Destroy(Object item)
    {
        if (item == null)
            return;
        if (Application.isPlaying)
            Engine.Doomed.Add(item);
        else
            Debug.LogError("Destroy may not be called from edit mode! Use DestroyImmediate instead.");
    }

    public static void DestroyImmediate(Object item)
    {
        if (Camera.IsRendering && item is GameObject or Component)
            Debug.LogError("Destroying objects immediately is not permitted during rendering callbacks.");
        else if (item != null)
            item.End();
    }

    public static void DontDestroyOnLoad(Object item)
    {
        if (!Application.isPlaying)
            throw new InvalidOperationException("DontDestroyOnLoad can only be used in play mode.");
        GameObject whole = item as GameObject ?? ((Component)item).gameObject;
        if (whole.transform.parent is null)
            SceneManager.MoveGameObjectToScene(whole, SceneManager.Lasting);
        else
            Debug.LogWarning("DontDestroyOnLoad only works for root GameObjects or components on root GameObjects.");
    }

    public static T Instantiate<T>(T original) where T : Object => (T)Cloner.Clone(original, null, null);

    public static T Instantiate<T>(T original, Transform parent) where T : Object => (T)Cloner.Clone(original, parent, null);

    public static T Instantiate<T>(T original, Vector3 position, Quaternion rotation, Transform parent = null) where T : Object =>
        (T)Cloner.Clone(original, parent, (position, rotation));

    internal virtual void End()
    {
        IsDestroyed = true;
        ById.Remove(Id);
    }

    internal T Alive<T>(T value) =>
        IsDestroyed ? throw new MissingReferenceException($"The {GetType().Name} has been destroyed, but it is still used.") : value;

    static Object OrNull(Object item) => item is { IsDestroyed: false } ? item : null;
}

public class ScriptableObject : Object
{
    public static T CreateInstance<T>() where T : ScriptableObject => (T)CreateInstance(typeof(T));

    public static ScriptableObject CreateInstance(Type type)
    {
        var item = (ScriptableObject)Activator.CreateInstance(type, true);
        Messages.Send(item, "OnEnable");
        return item;
    }

    internal override void End()
    {
        Messages.Send(this, "OnDisable");
        base.End();
    }
}

public sealed class TextAsset(string contents) : Object
{
    public string text => Alive(contents);
}
