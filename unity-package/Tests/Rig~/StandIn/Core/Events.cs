using System;

namespace UnityEngine.Events;

public delegate void UnityAction();

public delegate void UnityAction<T>(T value);

/// <summary>Only listeners added in code. Those set in the Inspector are Unity's own affair.</summary>
[Serializable]
public class UnityEvent
{
    UnityAction listeners;

    public void AddListener(UnityAction call) => listeners += call;
    public void RemoveListener(UnityAction call) => listeners -= call;
    public void Invoke() => listeners?.Invoke();
}

[Serializable]
public class UnityEvent<T>
{
    UnityAction<T> listeners;

    public void AddListener(UnityAction<T> call) => listeners += call;
    public void RemoveListener(UnityAction<T> call) => listeners -= call;
    public void Invoke(T value) => listeners?.Invoke(value);
}
