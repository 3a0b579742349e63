using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using Object = UnityEngine.Object;

namespace Wildseed.StandIn;

/// <summary>
/// What a recompile does to an object (Manual, "Script serialization"). Each field that could be saved is carried over, private ones too,
/// and so is no longer null. Every other field is as its constructor leaves it. Static fields are not modelled.
/// </summary>
public static class Recompile
{
    const BindingFlags Declared = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;

    /// <summary>The fields that scripts declare, with no engine class's.</summary>
    public static IEnumerable<FieldInfo> FieldsOf(Type type) => type.Assembly == typeof(Object).Assembly ? [] : type.GetFields(Declared).Concat(FieldsOf(type.BaseType));

    public static void Reload(params Object[] items)
    {
        Engine.BeginDomainReload();
        Object[] running = Array.FindAll(items, item => item is not UnityEngine.MonoBehaviour script || (script.IsAwake && script.IsLive));
        Array.ForEach(running, item => Messages.Send(item, "OnDisable"));
        foreach (Object item in items)
        {
            var fresh = (Object)Activator.CreateInstance(item.GetType(), true);
            Object.ById.Remove(fresh.Id);
            foreach (FieldInfo field in FieldsOf(item.GetType()))
                field.SetValue(item, Serialized.CanCarry(field) ? Serialized.CopyOf(field.GetValue(item), field.FieldType) : field.GetValue(fresh));
        }
        Array.ForEach(running, item => Messages.Send(item, "OnEnable"));
    }
}
