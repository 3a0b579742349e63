using System;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Wildseed
{
    /// <summary>A Unity object, under the name that a script knows it by.</summary>
    [Serializable]
    public struct NamedObject
    {
        [Tooltip("Its name among the script's objects.")]
        public string name;

        [Tooltip("A prefab, a component or an asset.")]
        public Object value;
    }

    /// <summary>A number, under the name that a behaviour knows it by.</summary>
    [Serializable]
    public struct NamedNumber
    {
        [Tooltip("Its name among the behaviour's numbers.")]
        public string name;

        [Tooltip("The behaviour gets the number as you typed it.")]
        public double value;
    }

    /// <summary>A text, under the name that a behaviour knows it by.</summary>
    [Serializable]
    public struct NamedText
    {
        [Tooltip("Its name among the behaviour's texts.")]
        public string name;

        [Tooltip("Any text.")]
        public string value;
    }
}
