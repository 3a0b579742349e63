using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Wildseed.StandIn;

/// <summary>Unity's rules for which fields are saved. No value but an object reference comes back null.</summary>
public static class Serialized
{
    const BindingFlags Declared = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;
    static readonly Dictionary<Type, FieldInfo[]> Known = [];

    public static FieldInfo[] FieldsOf(Type type)
    {
        if (type == null)
            return [];
        if (!Known.TryGetValue(type, out FieldInfo[] fields))
            Known[type] = fields = [.. FieldsOf(type.BaseType), .. type.GetFields(Declared).Where(IsSaved)];
        return fields;
    }

    public static Type ElementOf(Type type) =>
        type.IsArray ? type.GetElementType()
        : type.IsGenericType && type.GetGenericTypeDefinition() == typeof(List<>) ? type.GenericTypeArguments[0] : null;

    /// <summary>Copies the saved fields, deeply. <paramref name="remap"/> redirects object references.</summary>
    public static void Copy(object from, object to, Func<Object, Object> remap = null)
    {
        foreach (FieldInfo field in FieldsOf(from.GetType()))
            field.SetValue(to, CopyOf(field.GetValue(from), field.FieldType, remap));
    }

    internal static object Blank(Type type) =>
        typeof(Object).IsAssignableFrom(type) ? null
        : type == typeof(string) ? ""
        : type.IsArray ? Array.CreateInstance(type.GetElementType(), 0)
        : Activator.CreateInstance(type, true);

    public static IList ListOf(Type type, IEnumerable<object> items)
    {
        object[] all = [.. items];
        IList list = type.IsArray ? Array.CreateInstance(type.GetElementType(), all.Length) : (IList)Blank(type);
        for (int index = 0; index < all.Length; index++)
        {
            if (type.IsArray)
                list[index] = all[index];
            else
                list.Add(all[index]);
        }
        return list;
    }

    internal static object CopyOf(object value, Type type, Func<Object, Object> remap = null)
    {
        value ??= Blank(type);
        if (value is null or string or Enum || type.IsPrimitive)
            return value;
        if (value is Object reference)
            return remap == null ? reference : remap(reference);
        if (value is byte[] bytes)
            return bytes.Clone();
        if (ElementOf(type) is { } element)
            return ListOf(type, ((IList)value).Cast<object>().Select(item => CopyOf(item, element, remap)));
        object copy = Blank(type);
        foreach (FieldInfo field in FieldsOf(type))
            field.SetValue(copy, CopyOf(field.GetValue(value), field.FieldType, remap));
        return copy;
    }

    public static bool CanCarry(FieldInfo field) => !field.IsInitOnly && !field.IsNotSerialized && CanSave(ElementOf(field.FieldType) ?? field.FieldType);

    static bool IsSaved(FieldInfo field) => (field.IsPublic || field.IsDefined(typeof(SerializeField))) && CanCarry(field);

    static bool CanSave(Type type) =>
        type.IsPrimitive || type.IsEnum || type == typeof(string) || typeof(Object).IsAssignableFrom(type)
        || (type.IsSerializable && !type.IsAbstract && ElementOf(type) == null && type.Assembly != typeof(object).Assembly);
}
