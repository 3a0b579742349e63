using System;

namespace UnityEngine.Events;

public delegate void UnityAction();

public delegate void UnityAction<T>(T value);

public delegate void UnityAction<T1, T2>(T1 first, T2 second);

/// <summary>Only listeners added in code. Those set in the Inspector are Unity's own affair.</summary>
public abstract class UnityEventBase
{
    public int GetPersistentEventCount() => 0;
}

[Serializable]
public class UnityEvent : UnityEventBase
{
    UnityAction listeners;

    public void AddListener(UnityAction call) => listeners += call;
    public void RemoveListener(UnityAction call) => listeners -= call;
    public void RemoveAllListeners() => listeners = null;
    public void Invoke() => listeners?.Invoke();
}

[Serializable]
public class UnityEvent<T> : UnityEventBase
{
    UnityAction<T> listeners;

    public void AddListener(UnityAction<T> call) => listeners += call;
    public void RemoveListener(UnityAction<T> call) => listeners -= call;
    public void RemoveAllListeners() => listeners = null;
    public void Invoke(T value) => listeners?.Invoke(value);
}

[Serializable]
public class UnityEvent<T1, T2> : UnityEventBase
{
    UnityAction<T1, T2> listeners;

    public void AddListener(UnityAction<T1, T2> call) => listeners += call;
    public void RemoveAllListeners() => listeners = null;
    public void Invoke(T1 first, T2 second) => listeners?.Invoke(first, second);
}
