using System.Collections.Generic;
using UnityEditor;
using UnityEngine;

namespace Wildseed.Editor
{
    internal enum RowKind
    {
        /// <summary>Unity draws it.</summary>
        Field,

        /// <summary>The tick box of a setting whose fields have rows of their own.</summary>
        Tick,
        Name,
        Curve,
        List,
        Element,
        Group,
    }

    /// <summary>One line of an Inspector.</summary>
    internal sealed class Row
    {
        public RowKind Kind { get; set; }

        public int Depth { get; set; }

        public GUIContent Label { get; set; }

        /// <summary>A group has all of its own while it is folded. Any other row has one.</summary>
        public IReadOnlyList<Setting> Settings { get; set; }

        /// <summary>Null unless the row folds.</summary>
        public Fold? Fold { get; set; }

        /// <summary>Whether it is a group that holds a changed value.</summary>
        public bool IsMarked { get; set; }
    }

    /// <summary>Whether a foldout is open. That lasts until the Editor closes, and is the same for all objects of a type.</summary>
    internal readonly struct Fold
    {
        readonly string key;
        readonly bool startsOpen;

        public Fold(string key, bool startsOpen = false) => (this.key, this.startsOpen) = ($"Wildseed.Fold.{key}", startsOpen);

        public bool IsOpen => SessionState.GetBool(key, startsOpen);

        public void Set(bool isOpen)
        {
            if (isOpen != IsOpen)
                SessionState.SetBool(key, isOpen);
        }
    }
}
