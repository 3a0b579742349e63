using System;
using System.Collections.Generic;
using System.Reflection;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Wildseed.StandIn;

/// <summary>Calls methods by name, as Unity does. An exception is logged and goes no further.</summary>
public static class Messages
{
    const BindingFlags Declared = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;
    static readonly Dictionary<(Type, string), MethodInfo> Methods = [];

    public static void Send(Object target, string name) => Run(Bind(target, name), target);

    internal static Action Bind(Object target, string name)
    {
        if (!Methods.TryGetValue((target.GetType(), name), out MethodInfo method))
        {
            for (Type type = target.GetType(); type != null && method == null; type = type.BaseType)
                method = type.GetMethod(name, Declared, null, Type.EmptyTypes, null);
            Methods[(target.GetType(), name)] = method;
        }
        return (Action)method?.CreateDelegate(typeof(Action), target);
    }

    internal static void Run(Action message, Object target)
    {
        try
        {
            message?.Invoke();
        }
        catch (Exception error)
        {
            Debug.LogException(error, target);
        }
    }
}
