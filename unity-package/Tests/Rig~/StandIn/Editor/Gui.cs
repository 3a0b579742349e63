using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using Wildseed.StandIn;

// The GUI paints nothing. It notes what a user would see, and presses the button or fills in the field that a test names.
namespace UnityEngine
{
    public enum EventType { MouseDown, MouseUp, MouseMove, MouseDrag, ValidateCommand = 13, ExecuteCommand, KeyDown = 4, Repaint = 7, Layout, DragUpdated, DragPerform, Used = 12 }

    public enum FontStyle { Normal, Bold }

    public sealed partial class Event
    {
        public static Event current { get; set; } = new();
        public EventType type { get; set; } = EventType.Layout;
    }

    public sealed class GUIContent(string label = "", string hint = "")
    {
        public static readonly GUIContent none = new();

        public string text { get; set; } = label;
        public string tooltip { get; set; } = hint;
    }

    public sealed class GUIStyle
    {
        public GUIStyle() { }
        public GUIStyle(GUIStyle other) => fontStyle = other.fontStyle;

        public FontStyle fontStyle { get; set; }
    }

    public static class GUI
    {
        public static Color contentColor { get; set; }
        public static bool changed { get; set; }

        public static void Box(Rect position, string text, GUIStyle style) => User.Sees(text);

        /// <summary>A row's button goes by the row's property path and its own tooltip.</summary>
        public static bool Button(Rect position, GUIContent content, GUIStyle style) => User.Pressed($"{User.LastProperty} {content.tooltip}");
    }

    public static class GUILayout
    {
        public static bool Button(string text) => User.Pressed(User.LaysOut(text));
        public static void Label(string text) => User.Sees(User.LaysOut(text));
        public static float HorizontalSlider(float value, float least, float most) => Math.Clamp(User.Field(User.LaysOut("slider"), value), least, most);

        public static int Toolbar(int selected, string[] texts) =>
            Array.IndexOf(Array.ConvertAll(User.LaysOut(texts), User.Pressed), true) is >= 0 and int pressed ? pressed : selected;
    }

    public static class GUILayoutUtility
    {
        public static Rect GetAspectRect(float aspect) => User.LaysOut(new Rect(0, 0, 300, 300 / aspect));

        /// <summary>Each control has a line of its own. As in Unity, the answer means nothing before the repaint.</summary>
        public static Rect GetLastRect() => Event.current.type == EventType.Repaint ? User.LineOf(User.Controls - 1) : new Rect(0, 0, 1, 1);
    }

    public abstract class GuiScope : IDisposable
    {
        public virtual void Dispose() { }
    }
}

namespace UnityEditorInternal
{
    public static class InternalEditorUtility
    {
        public static string[] layers => [.. Enumerable.Range(0, 32).Select(layer => $"Layer {layer}")];

        public static int LayerMaskToConcatenatedLayersMask(LayerMask mask) => mask;
        public static LayerMask ConcatenatedLayersMaskToLayerMask(int mask) => mask;
    }
}

namespace UnityEditor
{
    public enum MessageType { None, Info, Warning, Error }

    public enum DragAndDropVisualMode { None, Copy, Rejected = 32 }

    public static class EditorStyles
    {
        public static GUIStyle whiteMiniLabel { get; } = new();
        public static GUIStyle foldout { get; } = new();
        public static GUIStyle miniButton { get; } = new();
        public static GUIStyle helpBox { get; } = new();
    }

    public static class DragAndDrop
    {
        public static UnityEngine.Object[] objectReferences { get; internal set; } = [];
        public static DragAndDropVisualMode visualMode { get; set; }

        public static void AcceptDrag() => objectReferences = [];
    }

    public sealed class GenericMenu
    {
        readonly List<(string Label, MenuFunction Choose)> items = [];

        public delegate void MenuFunction();

        public void AddItem(GUIContent content, bool on, MenuFunction func) => items.Add((content.text, func));
        public void AddDisabledItem(GUIContent content) => items.Add((content.text, null));
        public int GetItemCount() => items.Count;
        public void DropDown(Rect position) => User.Menu = items;
    }

    public static partial class EditorGUIUtility
    {
        public static float singleLineHeight => 18;
        public static float standardVerticalSpacing => 2;
    }

    public static class EditorGUILayout
    {
        public static void Space() => User.LaysOut(0);
        public static void HelpBox(string message, MessageType type) => User.Sees(User.LaysOut($"{type}: {message}"));
        public static void LabelField(string label, string value = "") => User.Sees(User.LaysOut($"{label}: {value}"));
        public static Rect GetControlRect(bool hasLabel = true, float height = 18) => User.LaysOut(new Rect(0, 0, 300, height));
        public static float FloatField(string label, float value) => User.Field(User.LaysOut(label), value);
        public static float Slider(string label, float value, float least, float most) => Math.Clamp(FloatField(label, value), least, most);
        public static bool Toggle(string label, bool value) => User.Field(User.LaysOut(label), value);
        public static UnityEngine.Object ObjectField(string label, UnityEngine.Object value, Type type, bool allowsSceneObjects) => User.Field(User.LaysOut(label), value);

        /// <summary>A test enters the text of an option.</summary>
        public static int Popup(string label, int selected, string[] options) =>
            User.Field<string>(User.LaysOut(label), null) is not string chosen ? selected
            : Array.IndexOf(options, chosen) is >= 0 and int index ? index : throw new KeyNotFoundException($"{label} does not offer \"{chosen}\".");

        public static bool PropertyField(SerializedProperty property, GUIContent label, bool includeChildren) =>
            EditorGUI.PropertyField(GetControlRect(true, EditorGUI.GetPropertyHeight(property)), property, label, includeChildren);

        public sealed class HorizontalScope : GuiScope;
    }

    public static partial class EditorGUI
    {
        static readonly Stack<bool> ChangedBefore = [];

        public static int indentLevel { get; set; }
        public static bool actionKey => Event.current.control;

        public static void DrawRect(Rect position, Color color) { }
        public static void LabelField(Rect position, string label, GUIStyle style) => User.Sees(label);
        public static Rect PrefixLabel(Rect position, GUIContent label) => position;
        public static int MaskField(Rect position, GUIContent label, int mask, string[] options) => User.Entered(User.LastProperty, out object value) ? (int)value : mask;
        public static string TagField(Rect position, GUIContent label, string tag) => User.Entered(User.LastProperty, out object value) ? (string)value : tag;
        public static bool DropdownButton(Rect position, GUIContent content, FocusType focusType) => User.Pressed($"{User.LastProperty} Choose");

        public static AnimationCurve CurveField(Rect position, GUIContent label, AnimationCurve value) =>
            User.Entered(User.LastProperty, out object edit) ? ((Func<AnimationCurve, AnimationCurve>)edit)(value) : value;

        public static bool Foldout(Rect position, bool isOpen, GUIContent label, bool togglesOnLabel, GUIStyle style) =>
            User.Pressed(label.text) ? !isOpen : isOpen || User.OpensAll;

        public static void BeginChangeCheck()
        {
            ChangedBefore.Push(GUI.changed);
            GUI.changed = false;
        }

        public static bool EndChangeCheck()
        {
            bool hasChanged = GUI.changed;
            GUI.changed |= ChangedBefore.Pop();
            return hasChanged;
        }

        public sealed class IndentLevelScope : GuiScope
        {
            readonly int before = indentLevel;

            public IndentLevelScope(int increment = 1) => indentLevel += increment;

            public override void Dispose() => indentLevel = before;
        }
    }
}
