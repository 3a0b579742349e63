using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Wildseed.Editor
{
    /// <summary>Draws the rows that <see cref="RowLayout"/> gives, with a fault under the one that has it.</summary>
    internal sealed class RowPainter : IDisposable
    {
        const float ButtonWidth = 22;

        readonly List<SerializedObject> opened = new List<SerializedObject>();

        public void Draw(Object[] targets, Fault fault)
        {
            List<Row> rows = RowLayout.Of(targets);
            Row atFault = RowLayout.At(rows, fault);
            opened.RemoveAll(each => each.targetObjects.Any(owner => owner == null));
            opened.ForEach(each => each.Update());
            foreach (Row row in rows)
            {
                using (new EditorGUI.IndentLevelScope(row.Depth))
                    Draw(row);
                if (row == atFault)
                    EditorGUILayout.HelpBox(fault.Message, MessageType.Error);
            }
            // A fault of no one field, such as a script that does not load.
            if (fault != null && atFault == null)
                EditorGUILayout.HelpBox(fault.Message, MessageType.Error);
            opened.ForEach(each => each.ApplyModifiedProperties());
        }

        public void Dispose()
        {
            opened.ForEach(each => each.Dispose());
            opened.Clear();
        }

        public static bool Foldout(Rect line, Fold fold, GUIContent label, bool isBold = false)
        {
            // Folding changes no setting, so it must not count as an edit.
            bool wasChanged = GUI.changed;
            var style = new GUIStyle(EditorStyles.foldout) { fontStyle = isBold ? FontStyle.Bold : FontStyle.Normal };
            fold.Set(EditorGUI.Foldout(line, fold.IsOpen, label, true, style));
            GUI.changed = wasChanged;
            return fold.IsOpen;
        }

        /// <summary>Takes room for a button off the end of a line.</summary>
        static Rect Cut(ref Rect line)
        {
            line.width -= ButtonWidth;
            return new Rect(line.xMax, line.y, ButtonWidth, line.height);
        }

        static bool Button(ref Rect line, string symbol, string tooltip) => GUI.Button(Cut(ref line), new GUIContent(symbol, tooltip), EditorStyles.miniButton);

        static void DrawElementButtons(ref Rect line, Setting element)
        {
            if (Button(ref line, "-", "Remove"))
                RowLayout.RemoveElement(element);
            if (Button(ref line, "↓", "Move down"))
                RowLayout.MoveElement(element, 1);
            if (Button(ref line, "↑", "Move up"))
                RowLayout.MoveElement(element, -1);
        }

        static void DrawCurve(Rect line, GUIContent label, Setting setting)
        {
            EditorGUI.BeginChangeCheck();
            AnimationCurve curve = EditorGUI.CurveField(line, label, Curves.Through((List<Vector2>)setting.Values[0]));
            if (EditorGUI.EndChangeCheck())
                setting.EditList("Edit Curve", points => Curves.CopyKeys(curve, points));
        }

        // The text stays editable, since what it names may not exist yet, or may lie in a scene that is not open.
        static void DrawName(Rect line, GUIContent label, Setting setting, SerializedProperty property)
        {
            Rect arrow = Cut(ref line);
            EditorGUI.PropertyField(line, property, label);
            if (!EditorGUI.DropdownButton(arrow, GUIContent.none, FocusType.Passive))
                return;
            var menu = new GenericMenu();
            foreach (string name in NameChoices.For(setting))
                menu.AddItem(new GUIContent(name), name == property.stringValue, () => Choose(setting, name));
            if (menu.GetItemCount() == 0)
                menu.AddDisabledItem(new GUIContent($"There is no {ObjectNames.NicifyVariableName(setting.Rules.Names.ToString()).ToLowerInvariant()} to choose yet"));
            // A text field that has the focus would go on showing its old text.
            GUIUtility.keyboardControl = 0;
            menu.DropDown(arrow);
        }

        static void Choose(Setting setting, string name)
        {
            using var owners = new SerializedObject(setting.Owners);
            owners.FindProperty(setting.Path).stringValue = name;
            owners.ApplyModifiedProperties();
        }

        void Draw(Row row)
        {
            if (row.Kind == RowKind.Group)
            {
                Foldout(EditorGUILayout.GetControlRect(), row.Fold.Value, row.Label, row.IsMarked);
                return;
            }
            Setting setting = row.Settings[0];
            SerializedProperty property = Open(setting.Owners).FindProperty(setting.Path);
            if (row.Kind == RowKind.Field)
            {
                EditorGUILayout.PropertyField(property, row.Label, true);
                return;
            }
            Rect line = EditorGUILayout.GetControlRect();
            // This gives the row Unity's own context menu, and its mark for a prefab override.
            EditorGUI.BeginProperty(line, row.Label, property);
            if (setting.Index >= 0)
                DrawElementButtons(ref line, setting);
            if (row.Kind == RowKind.List && Button(ref line, "+", "Add"))
                RowLayout.AddElement(row);
            if (row.Fold is Fold fold)
                Foldout(line, fold, row.Label);
            else if (row.Kind == RowKind.Tick)
                EditorGUI.PropertyField(line, property.FindPropertyRelative(nameof(Optional<int>.enabled)), row.Label);
            else if (row.Kind == RowKind.Curve)
                DrawCurve(line, row.Label, setting);
            else
                DrawName(line, row.Label, setting, property);
            EditorGUI.EndProperty();
        }

        SerializedObject Open(Object[] owners)
        {
            SerializedObject found = opened.Find(each => each.targetObjects.SequenceEqual(owners));
            if (found == null)
                opened.Add(found = new SerializedObject(owners));
            return found;
        }
    }
}
