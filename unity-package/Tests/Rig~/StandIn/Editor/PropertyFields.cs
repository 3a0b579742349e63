using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEngine;
using Wildseed.StandIn;

namespace UnityEditor;

// A property shows as its path.
public static partial class EditorGUI
{
    // A drawer that draws its own property again gets the default control.
    static readonly HashSet<string> InDrawer = [];

    public static void EndProperty() { }
    public static void MultiPropertyField(Rect position, GUIContent[] labels, SerializedProperty first) => _ = first.Node;

    public static GUIContent BeginProperty(Rect position, GUIContent label, SerializedProperty property)
    {
        User.SeesProperty(property.propertyPath);
        return label;
    }

    public static bool PropertyField(Rect position, SerializedProperty property, bool includeChildren = false) =>
        PropertyField(position, property, new GUIContent(property.name), includeChildren);

    public static bool PropertyField(Rect position, SerializedProperty property, GUIContent label, bool includeChildren = false)
    {
        if (WithDrawer(property, drawer => drawer.OnGUI(position, property, label)))
            return false;
        User.SeesProperty(property.propertyPath);
        if (User.Entered(property.propertyPath, out object value))
        {
            if (property.isArray)
                property.arraySize = (int)value;
            else
                property.serializedObject.Write(property.Node, value);
        }
        SerializedProperty child = property.Copy();
        for (bool isFirst = true; includeChildren && property.isExpanded && child.NextVisible(isFirst) && child.depth > property.depth; isFirst = false)
            PropertyField(position, child.Copy(), true);
        return false;
    }

    public static float GetPropertyHeight(SerializedProperty property)
    {
        float height = EditorGUIUtility.singleLineHeight;
        WithDrawer(property, drawer => height = drawer.GetPropertyHeight(property, GUIContent.none));
        return height;
    }

    static bool WithDrawer(SerializedProperty property, Action<PropertyDrawer> use)
    {
        SerializedObject.Node node = property.Node;
        if (node.Value is IList || DrawerFor(node) is not { } drawer || !InDrawer.Add(node.Path))
            return false;
        try
        {
            use(drawer);
        }
        finally
        {
            InDrawer.Remove(node.Path);
        }
        return true;
    }

    static PropertyDrawer DrawerFor(SerializedObject.Node node)
    {
        Type Find(Type drawn) => drawn.Assembly.GetTypes().FirstOrDefault(type => type.GetCustomAttributes<CustomPropertyDrawer>().Any(mark => mark.Drawn == drawn));
        PropertyAttribute attribute = node.Field.GetCustomAttributes<PropertyAttribute>().FirstOrDefault(each => Find(each.GetType()) != null);
        Type found = attribute != null ? Find(attribute.GetType())
            : node.IsComposite ? Find(node.Type.IsGenericType ? node.Type.GetGenericTypeDefinition() : node.Type) : null;
        var drawer = (PropertyDrawer)(found == null ? null : Activator.CreateInstance(found, true));
        drawer?.attribute = attribute;
        return drawer;
    }
}
