using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Wildseed.StandIn;

/// <summary>Instantiate: copies a hierarchy, points its inner references at the copies, and then wakes it.</summary>
internal static class Cloner
{
    public static Object Clone(Object original, Transform parent, (Vector3 Position, Quaternion Rotation)? pose)
    {
        if (original == null)
            throw new ArgumentException("The Object you want to instantiate is null.");
        Engine.InstantiateCount++;
        if (original is ScriptableObject)
        {
            ScriptableObject asset = ScriptableObject.CreateInstance(original.GetType());
            Serialized.Copy(original, asset);
            return asset;
        }
        GameObject source = original as GameObject ?? ((Component)original).gameObject;
        var copies = new Dictionary<Object, Object>();
        GameObject copy = CopyTree(source, parent, copies);
        copy.name += "(Clone)";
        foreach ((Object from, Object to) in copies.Where(pair => pair.Key is Component))
            Serialized.Copy(from, to, reference => copies.GetValueOrDefault(reference, reference));
        if (pose is { } given)
            copy.transform.SetPositionAndRotation(given.Position, given.Rotation);
        copy.RefreshActivity();
        return copies[original];
    }

    static GameObject CopyTree(GameObject source, Transform parent, Dictionary<Object, Object> copies)
    {
        var copy = new GameObject(source.name) { layer = source.layer, tag = source.tag, activeSelf = source.activeSelf, StaticFlags = source.StaticFlags };
        copy.transform.SetParent(parent, false);
        copy.transform.localPosition = source.transform.localPosition;
        copy.transform.localRotation = source.transform.localRotation;
        copy.transform.localScale = source.transform.localScale;
        (copies[source], copies[source.transform]) = (copy, copy.transform);
        foreach (Component component in source.Components.Skip(1))
        {
            Component added = copy.Attach(component.GetType());
            added.IsEnabled = component.IsEnabled;
            copies[component] = added;
        }
        foreach (Transform child in source.transform.Children.ToArray())
            CopyTree(child.gameObject, copy.transform, copies);
        return copy;
    }
}
