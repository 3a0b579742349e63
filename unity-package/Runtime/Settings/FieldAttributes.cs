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

    internal enum NameKind
    {
        Layer,
        Mask,
        Biome,
        TerrainLayer,
        ShapeObject,
        Room,
        Key,
        Template,
    }

    /// <summary>A text, or a list of texts, that names something. The Inspector offers the names that there are.</summary>
    [AttributeUsage(AttributeTargets.Field)]
    internal sealed class NameOfAttribute : Attribute
    {
        public NameOfAttribute(NameKind kind) => Kind = kind;

        public NameKind Kind { get; }
    }

    /// <summary>Shows a list of points as a curve.</summary>
    [AttributeUsage(AttributeTargets.Field)]
    internal sealed class CurveAttribute : Attribute
    {
    }

    /// <summary>The Inspector opens with this field. An asset that it refers to has its own fields shown in place.</summary>
    [AttributeUsage(AttributeTargets.Field)]
    internal sealed class MainAttribute : Attribute
    {
        public MainAttribute(int order) => Order = order;

        public int Order { get; }
    }

    /// <summary>The foldout for this field and for those that its class declares after it, unless they are main fields.</summary>
    [AttributeUsage(AttributeTargets.Field)]
    internal sealed class GroupAttribute : Attribute
    {
        public GroupAttribute(string name) => Name = name;

        public string Name { get; }
    }

    /// <summary>The field applies, and shows, only while an enum beside it has one of some values.</summary>
    [AttributeUsage(AttributeTargets.Field)]
    internal sealed class ShowIfAttribute : Attribute
    {
        public ShowIfAttribute(string sibling, params object[] values) =>
            (Sibling, Values) = (sibling, Array.ConvertAll(values, value => (int)value));

        public string Sibling { get; }

        public int[] Values { get; }
    }

    /// <summary>
    /// The field has an effect only while one of these is set: ticked, assigned or not empty. Each is a field or a property
    /// of its class, or of what holds that class. Without an effect, it shows only if it has been changed.
    /// </summary>
    [AttributeUsage(AttributeTargets.Field)]
    internal sealed class NeedsAttribute : Attribute
    {
        public NeedsAttribute(params string[] names) => Names = names;

        public string[] Names { get; }
    }

    /// <summary>The opposite of <see cref="NeedsAttribute"/>: the field has no effect while one of these is set.</summary>
    [AttributeUsage(AttributeTargets.Field, AllowMultiple = true)]
    internal sealed class ReplacedByAttribute : Attribute
    {
        public ReplacedByAttribute(params string[] names) => Names = names;

        public string[] Names { get; }
    }

    /// <summary>A change of this field leaves a bake up to date.</summary>
    [AttributeUsage(AttributeTargets.Field)]
    internal sealed class MovesNoPlacementAttribute : Attribute
    {
    }
}
