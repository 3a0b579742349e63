using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEditor;
using Object = UnityEngine.Object;

namespace Wildseed.Editor
{
    /// <summary>A field or a list's element, at any depth, with its value in each selected object.</summary>
    internal sealed class Setting
    {
        const BindingFlags AnyMember = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.IgnoreCase;

        /// <summary>The selected objects themselves.</summary>
        public Setting(Object[] targets)
        {
            (Owners, Values, Type) = (targets, targets.ToArray<object>(), targets[0].GetType());
            Path = Key = "";
        }

        Setting(Setting parent, FieldRules rules, Type type, string step, IEnumerable<object> values)
        {
            // Two selected objects may share an asset, which is then edited once.
            (Parent, Rules, Type, Values) = (parent, rules, type, (typeof(Object).IsAssignableFrom(type) ? values.Distinct() : values).ToArray());
            bool isInObject = typeof(Object).IsAssignableFrom(parent.Type);
            Owners = isInObject ? parent.Values.Cast<Object>().ToArray() : parent.Owners;
            Path = isInObject ? step : $"{parent.Path}.{step}";
            Key = parent.Parent == null ? step : $"{parent.Key}.{step}";
        }

        public Setting Parent { get; }

        /// <summary>An element has those of its list.</summary>
        public FieldRules Rules { get; }

        public Type Type { get; }

        public object[] Values { get; }

        /// <summary>The components or assets that store it.</summary>
        public Object[] Owners { get; }

        /// <summary>Its property path in its owners.</summary>
        public string Path { get; }

        /// <summary>Its path from the selected objects, which goes on through any asset that is shown in place.</summary>
        public string Key { get; }

        /// <summary>Its place in its list. -1 for a field.</summary>
        public int Index { get; private set; } = -1;

        /// <summary>For a list, the type of its elements. Null for anything else.</summary>
        public Type ElementType => typeof(IList).IsAssignableFrom(Type) ? Type.GenericTypeArguments[0] : null;

        /// <summary>What holds it, from the nearest outward.</summary>
        public IEnumerable<object> Holders => Parent == null ? Array.Empty<object>() : Parent.Holders.Prepend(Parent.Values[0]);

        public bool IsChanged => Values.Any(value => !FieldValues.AreSame(value, FieldValues.InitialOf(Parent.Type, Rules)));

        /// <summary>A changed field shows even while it has no effect, since a warning may ask for it to be cleared.</summary>
        public bool IsShown => Parent.Values.Any(Applies) && (Parent.Values.Any(HasEffect) || IsChanged);

        /// <summary>The fields of a class or struct, or of the assets that it refers to.</summary>
        public IEnumerable<Setting> Fields() => !Values.All(FieldValues.IsSet)
            ? Array.Empty<Setting>()
            : FieldRules.Of(Type).Select(rules => new Setting(this, rules, rules.Field.FieldType, rules.Field.Name, Values.Select(rules.Field.GetValue)));

        /// <summary>How many elements every selected object has.</summary>
        public int CountElements() => Values.Min(list => ((IList)list)?.Count ?? 0);

        public IEnumerable<Setting> Elements() => Enumerable.Range(0, CountElements())
            .Select(index => new Setting(this, Rules, ElementType, $"Array.data[{index}]", Values.Select(list => ((IList)list)[index])) { Index = index });

        /// <summary>Changes a list in each selected object, as a step that can be undone.</summary>
        public void EditList(string undoName, Action<IList> edit)
        {
            Undo.RegisterCompleteObjectUndo(Owners, undoName);
            foreach (object list in Values)
                edit((IList)list);
            Array.ForEach(Owners, EditorActions.MarkChanged);
        }

        static bool? IsSetIn(object holder, string name) =>
            holder.GetType().GetField(name) is FieldInfo field ? FieldValues.IsSet(field.GetValue(holder))
            : holder.GetType().GetProperty(name, AnyMember) is PropertyInfo property ? FieldValues.IsSet(property.GetValue(holder))
            : (bool?)null;

        bool Applies(object holder) => Rules.Condition is not ShowIfAttribute condition
            || Array.IndexOf(condition.Values, (int)holder.GetType().GetField(condition.Sibling).GetValue(holder)) >= 0;

        // An asset that is selected alone has no component around it to ask, and then its field may have an effect.
        bool HasEffect(object holder)
        {
            bool? IsSet(string name) => Parent.Holders.Prepend(holder).Select(each => IsSetIn(each, name)).FirstOrDefault(answer => answer != null);
            bool?[] needed = Array.ConvertAll(Rules.Needs, IsSet);
            return (needed.Contains(true) || !needed.Contains(false)) && !Rules.ReplacedBy.Any(name => IsSet(name) == true);
        }
    }
}
