using System;
using UnityEditor;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Wildseed.Editor
{
    /// <summary>An Inspector that shows the script's verdict on its settings under the field at fault.</summary>
    internal abstract class CheckedInspector : UnityEditor.Editor
    {
        readonly RowPainter painter = new RowPainter();

        [NonSerialized] Throttled<Fault> fault;

        protected bool HasFault => fault.Value != null;

        public sealed override void OnInspectorGUI()
        {
            fault ??= new Throttled<Fault>(FirstFault, Repaint);
            // The layout must not change between this event and the repaint.
            if (Event.current.type == EventType.Layout)
                Refresh();
            Sections.DrawHostNotice();
            Draw();
        }

        /// <summary>Works out whatever decides which controls there are.</summary>
        protected virtual void Refresh() => fault.Refresh();

        protected abstract void Draw();

        /// <summary>Returns whether one was changed.</summary>
        protected bool DrawSettings()
        {
            EditorGUI.BeginChangeCheck();
            painter.Draw(targets, fault.Value);
            if (!EditorGUI.EndChangeCheck())
                return false;
            fault.Expire();
            return true;
        }

        protected virtual void OnDisable()
        {
            fault?.Dispose();
            painter.Dispose();
        }

        Fault FirstFault()
        {
            if (!SettingsCheck.CanAsk)
                return null;
            foreach (Object each in targets)
            {
                if (each != null && SettingsCheck.Of(each) is Fault found)
                    return targets.Length > 1 ? new Fault(found.Path, $"{each.name}: {found.Message}") : found;
            }
            return null;
        }
    }
}
