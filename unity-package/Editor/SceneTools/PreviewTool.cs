using System;
using System.Collections.Generic;
using UnityEditor;
using UnityEngine;

namespace Wildseed.Editor
{
    /// <summary>Shows a preview and its rejected slots, and says why clicked ground is bare.</summary>
    internal sealed class PreviewTool : ISpawnerTool
    {
        // In the order first seen, so that a rule keeps its colour while the settings change.
        static readonly List<string> Rules = new List<string>();

        readonly ResourceSpawner spawner;
        readonly SpawnerPreview preview;
        readonly Action repaint;
        (Vector3 Spot, string Text)? answer;

        public PreviewTool(ResourceSpawner spawner, Action repaint)
        {
            (this.spawner, this.repaint, preview) = (spawner, repaint, new SpawnerPreview(spawner));
            EditorApplication.update += Tick;
        }

        public void DrawInspector()
        {
            EditorGUILayout.HelpBox(preview.Status, MessageType.None);
            foreach (KeyValuePair<string, PointCloud> rule in preview.Rejected)
            {
                GUI.contentColor = ColourOf(rule.Key);
                EditorGUILayout.LabelField($"■ {rule.Key}", $"{rule.Value.Count:N0} shown");
            }
            GUI.contentColor = Color.white;
            EditorActions.Button("Refresh", spawner, preview.Restart);
        }

        public void DrawScene()
        {
            var plane = new GroundPlane(spawner.asset.settings.ground, spawner.transform);
            ShapeHandles.Draw(spawner);
            if (SceneInput.TakeClick(out Ray ray) && preview.CanExplain && plane.Under(ray, Physics.DefaultRaycastLayers) is Vector3 spot)
                EditorActions.Run(spawner, () => answer = (spot, preview.Explain(spot)));
            SceneInput.DrawPins(preview.Points, Color.white, plane.Up * 2);
            foreach (KeyValuePair<string, PointCloud> rule in preview.Rejected)
                SceneInput.DrawPins(rule.Value, ColourOf(rule.Key), plane.Up * 0.7f);
            if (answer != null)
                Handles.Label(answer.Value.Spot, answer.Value.Text);
        }

        public void Dispose()
        {
            EditorApplication.update -= Tick;
            preview.Dispose();
        }

        static Color ColourOf(string rule)
        {
            if (!Rules.Contains(rule))
                Rules.Add(rule);
            return SpawnerGizmos.ColourOf(Rules.IndexOf(rule) + 1);
        }

        void Tick()
        {
            if (!preview.Tick())
                return;
            answer = null;
            repaint();
            SceneView.RepaintAll();
        }
    }
}
