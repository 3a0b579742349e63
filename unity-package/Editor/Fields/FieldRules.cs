using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEditor;
using UnityEngine;

namespace Wildseed.Editor
{
    /// <summary>What a field's attributes say about how the Inspector shows it.</summary>
    internal sealed class FieldRules
    {
        static readonly Dictionary<Type, FieldRules[]> Known = new Dictionary<Type, FieldRules[]>();

        FieldRules(FieldInfo field, string groupBefore)
        {
            Field = field;
            Label = new GUIContent(ObjectNames.NicifyVariableName(field.Name), field.GetCustomAttribute<TooltipAttribute>()?.tooltip ?? "");
            MainOrder = field.GetCustomAttribute<MainAttribute>()?.Order;
            Group = field.GetCustomAttribute<GroupAttribute>()?.Name ?? groupBefore;
            Condition = field.GetCustomAttribute<ShowIfAttribute>();
            Needs = field.GetCustomAttribute<NeedsAttribute>()?.Names ?? Array.Empty<string>();
            ReplacedBy = field.GetCustomAttributes<ReplacedByAttribute>().SelectMany(each => each.Names).ToArray();
            Names = field.GetCustomAttribute<NameOfAttribute>()?.Kind;
            IsCurve = field.IsDefined(typeof(CurveAttribute));
        }

        public FieldInfo Field { get; }

        public GUIContent Label { get; }

        /// <summary>Null unless the Inspector opens with it.</summary>
        public int? MainOrder { get; }

        public string Group { get; }

        public ShowIfAttribute Condition { get; }

        public string[] Needs { get; }

        public string[] ReplacedBy { get; }

        public NameKind? Names { get; }

        public bool IsCurve { get; }

        /// <summary>A type's visible fields. A component's own come before those that it inherits, and any other type's after.</summary>
        public static FieldRules[] Of(Type type)
        {
            if (type == null || type.Assembly != typeof(Shape).Assembly)
                return Array.Empty<FieldRules>();
            if (Known.TryGetValue(type, out FieldRules[] rules))
                return rules;
            var own = new List<FieldRules>();
            foreach (FieldInfo field in type.GetFields(BindingFlags.Instance | BindingFlags.Public | BindingFlags.DeclaredOnly).OrderBy(field => field.MetadataToken))
            {
                if (!field.IsDefined(typeof(HideInInspector)))
                    own.Add(new FieldRules(field, own.LastOrDefault()?.Group));
            }
            return Known[type] = (typeof(Component).IsAssignableFrom(type) ? own.Concat(Of(type.BaseType)) : Of(type.BaseType).Concat(own)).ToArray();
        }

        /// <summary>Whether a type is a set of fields that take a row each.</summary>
        public static bool IsComposite(Type type) =>
            type.Assembly == typeof(Shape).Assembly && !type.IsEnum && !typeof(UnityEngine.Object).IsAssignableFrom(type)
            && type != typeof(FloatRange) && type != typeof(IntRange) && !IsOptional(type);

        public static bool IsOptional(Type type) => type.IsGenericType && type.GetGenericTypeDefinition() == typeof(Optional<>);
    }
}
