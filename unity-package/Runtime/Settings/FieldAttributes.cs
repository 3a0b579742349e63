using System;
using UnityEngine;

namespace Wildseed
{
    /// <summary>Shows an int as a layer mask. Masks are stored as ints, which JSON carries alike in every Unity.</summary>
    [AttributeUsage(AttributeTargets.Field)]
    internal sealed class LayerMaskFieldAttribute : PropertyAttribute
    {
    }

    /// <summary>Shows a text as a choice of the project's tags.</summary>
    [AttributeUsage(AttributeTargets.Field)]
    internal sealed class TagFieldAttribute : PropertyAttribute
    {
    }

    /// <summary>Shows a field only while an enum beside it has one of these values.</summary>
    [AttributeUsage(AttributeTargets.Field)]
    internal sealed class ShowIfAttribute : PropertyAttribute
    {
        public ShowIfAttribute(string sibling, params object[] values)
        {
            Sibling = sibling;
            Values = Array.ConvertAll(values, value => (int)value);
        }

        public string Sibling { get; }

        public int[] Values { get; }
    }
}
