using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEditor.EditorTools;
using UnityEngine;

namespace Wildseed.Editor
{
    /// <summary>Shows a scatter's rejected slots, and says why clicked ground is bare.</summary>
    [EditorTool("Explain Bare Ground", typeof(ResourceSpawner)), Icon(Icons.Folder + "Explain.png")]
    internal sealed class ExplainTool : SceneTool
    {
        const int SlotsSampled = 2000;

        // In the order first seen, so that a rule keeps its colour while the settings change.
        static readonly List<string> Rules = new List<string>();

        [NonSerialized] (BakedPlacements Of, (string Rule, PointCloud Slots)[] Rules) rejected;
        [NonSerialized] (Vector3 Spot, string Text)? answer;

        public override bool NeedsScatter => true;

        SpawnerPreview Preview => (SpawnerPreview)Previews.Of(World);

        bool CanAsk => Preview.Scattered != null && Preview.Job.Handle.IsAlive;

        public override void DrawInspector()
        {
            EditorGUILayout.HelpBox(CanAsk ? $"{Preview.Scattered.Count:N0} points. Click bare ground to see why it is bare." : "Waiting for the scatter.", MessageType.None);
            foreach ((string rule, PointCloud slots) in Rejected())
            {
                GUI.contentColor = ColourOf(rule);
                EditorGUILayout.LabelField($"■ {rule}", $"{slots.Count:N0} shown");
            }
            GUI.contentColor = Color.white;
        }

        protected override void DrawScene()
        {
            foreach ((string rule, PointCloud slots) in Rejected())
                SceneInput.DrawPins(slots, ColourOf(rule), Plane.Up * 0.7f);
            if (SceneInput.TakeClick(out Ray ray) && CanAsk && Plane.Under(ray, Physics.DefaultRaycastLayers) is Vector3 spot)
                EditorActions.Run(World, () => answer = (spot, string.Join("\n", Preview.Job.Explain(spot).Select(each => $"{each.layer}: {each.message}"))));
            if (answer != null)
                Handles.Label(answer.Value.Spot, answer.Value.Text);
        }

        static Color ColourOf(string rule)
        {
            if (!Rules.Contains(rule))
                Rules.Add(rule);
            return WorldGizmos.ColourOf(Rules.IndexOf(rule) + 1);
        }

        /// <summary>A sample of the last scatter's rejected slots, by the rule that rejected them.</summary>
        (string Rule, PointCloud Slots)[] Rejected()
        {
            if (CanAsk && rejected.Of != Preview.Scattered)
            {
                GroundPlane plane = Plane;
                Vector3 PlaceOf(RejectedSlot slot) =>
                    slot.hasHeight ? new Vector3((float)slot.x, (float)slot.y, (float)slot.z) : plane.Drop(new Vector2((float)slot.x, (float)slot.z));
                // A filter that throws here is asked once, and not at each repaint.
                (rejected, answer) = ((Preview.Scattered, null), null);
                rejected.Rules = EditorOperations.RejectedSlots(Preview.Job.Handle, SlotsSampled).GroupBy(slot => slot.rule)
                    .OrderBy(rule => rule.Key, StringComparer.Ordinal).Select(rule => (rule.Key, new PointCloud(rule.Select(PlaceOf).ToArray()))).ToArray();
            }
            return rejected.Rules ?? Array.Empty<(string, PointCloud)>();
        }
    }
}
