using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Wildseed.Editor
{
    /// <summary>Works out an Inspector's rows: at each depth the main fields, and then a foldout for each group of the rest.</summary>
    internal sealed class RowLayout
    {
        const string Other = "Other";

        readonly List<Row> rows = new List<Row>();
        readonly Type inspected;

        RowLayout(Type inspected) => this.inspected = inspected;

        public static List<Row> Of(Object[] targets)
        {
            var layout = new RowLayout(targets[0].GetType());
            layout.AddFields(new Setting(targets), 0);
            return layout.rows;
        }

        /// <summary>The deepest row that holds a fault's field. Null if none does.</summary>
        public static Row At(List<Row> rows, Fault fault) => fault == null ? null : rows.FindLast(row => row.Settings.Any(setting => fault.IsIn(setting.Key)));

        /// <summary>Adds an element with its initial values to a list's row, and opens it.</summary>
        public static void AddElement(Row row)
        {
            Setting list = row.Settings[0];
            list.EditList("Add Element", each => each.Add(list.ElementType == typeof(string) ? "" : Activator.CreateInstance(list.ElementType)));
            row.Fold?.Set(true);
            FoldOf(list.Holders.Last().GetType(), list.Elements().Last().Key).Set(true);
        }

        /// <summary>Swaps an element with the one before it or after it, if there is one.</summary>
        public static void MoveElement(Setting element, int step) => element.Parent.EditList("Move Element", list =>
        {
            int to = Mathf.Clamp(element.Index + step, 0, list.Count - 1);
            (list[element.Index], list[to]) = (list[to], list[element.Index]);
        });

        public static void RemoveElement(Setting element) => element.Parent.EditList("Remove Element", list => list.RemoveAt(element.Index));

        static Fold FoldOf(Type inspected, string key, bool startsOpen = false) => new Fold($"{inspected.Name}.{key}", startsOpen);

        static bool HasMainFields(Type type) => FieldRules.Of(type).Any(rules => rules.MainOrder != null);

        /// <summary>A setting's fields with their groups. Those of a class or a main asset within it take their places among them.</summary>
        static IEnumerable<(Setting Setting, string Group)> Flatten(Setting holder, string outerGroup)
        {
            foreach (Setting field in holder.Fields())
            {
                bool isMain = field.Rules.MainOrder != null, isComposite = FieldRules.IsComposite(field.Type);
                string group = isMain ? null : field.Rules.Group ?? outerGroup;
                if (!isComposite)
                    yield return (field, group);
                if (!isComposite && !(isMain && typeof(ScriptableObject).IsAssignableFrom(field.Type)))
                    continue;
                foreach ((Setting, string) inner in Flatten(field, group))
                    yield return inner;
            }
        }

        /// <summary>Its name, or else the first thing in it that tells it from the others.</summary>
        static string TitleOf(Setting element) =>
            element.Fields().OrderBy(field => field.Rules.Field.Name != nameof(Variant.name)).Select(field => field.Values[0] switch
            {
                string text when text.Length > 0 => text,
                Object item when item != null => item.name,
                Enum choice => ObjectNames.NicifyVariableName(choice.ToString()),
                _ => null,
            }).FirstOrDefault(title => title != null) ?? $"Element {element.Index}";

        void AddFields(Setting holder, int depth)
        {
            (Setting Setting, string Group)[] fields = Flatten(holder, null).ToArray();
            bool hasMain = fields.Any(each => each.Setting.Rules.MainOrder != null);
            ILookup<string, Setting> groups = fields.Where(each => each.Setting.IsShown)
                .ToLookup(each => each.Group ?? (hasMain && each.Setting.Rules.MainOrder == null ? Other : ""), each => each.Setting);
            foreach (Setting field in groups[""].OrderBy(field => field.Rules.MainOrder))
                AddField(field, depth);
            foreach (IGrouping<string, Setting> group in groups.Where(group => group.Key.Length > 0).OrderBy(group => group.Key == Other))
                AddGroup(holder, group, depth);
        }

        void AddGroup(Setting holder, IGrouping<string, Setting> group, int depth)
        {
            Fold fold = FoldOf(inspected, $"{holder.Key}/{group.Key}");
            string[] changed = group.Where(field => field.IsChanged).Select(field => field.Rules.Label.text).ToArray();
            rows.Add(new Row
            {
                Kind = RowKind.Group,
                Depth = depth,
                Label = changed.Length > 0 ? new GUIContent($"{group.Key} ({changed.Length} changed)", string.Join(", ", changed)) : new GUIContent(group.Key),
                Settings = fold.IsOpen ? Array.Empty<Setting>() : group.ToArray(),
                Fold = fold,
                IsMarked = changed.Length > 0,
            });
            foreach (Setting field in group.Where(_ => fold.IsOpen))
                AddField(field, depth + 1);
        }

        void AddField(Setting field, int depth)
        {
            if (field.Rules.IsCurve)
                Add(RowKind.Curve, field, depth, field.Rules.Label);
            else if (field.ElementType != null && (FieldRules.IsComposite(field.ElementType) || field.Rules.Names != null))
                AddList(field, depth);
            else if (FieldRules.IsOptional(field.Type) && FieldRules.IsComposite(field.Type.GenericTypeArguments[0]))
            {
                Add(RowKind.Tick, field, depth, field.Rules.Label);
                foreach (Setting value in field.Fields().Where(each => each.Type != typeof(bool)))
                    AddFields(value, depth + 1);
            }
            else
                Add(field.Rules.Names != null ? RowKind.Name : RowKind.Field, field, depth, field.Rules.Label);
        }

        // A list of main fields starts open, and so does its only element.
        void AddList(Setting list, int depth)
        {
            int count = list.CountElements();
            bool startsOpen = list.Rules.MainOrder != null && HasMainFields(list.ElementType);
            var label = new GUIContent($"{list.Rules.Label.text} ({count:N0})", list.Rules.Label.tooltip);
            if (!Add(RowKind.List, list, depth, label, FoldOf(inspected, list.Key, startsOpen)))
                return;
            foreach (Setting element in list.Elements())
            {
                if (list.Rules.Names != null)
                    Add(RowKind.Name, element, depth + 1, GUIContent.none);
                else if (Add(RowKind.Element, element, depth + 1, new GUIContent(TitleOf(element)), FoldOf(inspected, element.Key, startsOpen && count == 1)))
                    AddFields(element, depth + 2);
            }
        }

        /// <summary>Returns whether the row is an open foldout.</summary>
        bool Add(RowKind kind, Setting setting, int depth, GUIContent label, Fold? fold = null)
        {
            rows.Add(new Row { Kind = kind, Depth = depth, Label = label, Settings = new[] { setting }, Fold = fold });
            return fold?.IsOpen == true;
        }
    }
}
