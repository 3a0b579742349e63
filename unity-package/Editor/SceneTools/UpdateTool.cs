using UnityEditor;
using UnityEngine;

namespace Wildseed.Editor
{
    /// <summary>Tells and draws what a planter's present settings do to a player's save.</summary>
    internal sealed class UpdateTool
    {
        readonly ChunkPlanter planter;
        UpdatePreview preview;
        PointCloud staying, going, coming;

        public UpdateTool(ChunkPlanter planter) => this.planter = planter;

        public void DrawInspector()
        {
            EditorActions.Button("Preview Update of a Save", planter, Choose);
            if (preview == null)
                return;
            foreach (LayerUpdate layer in preview.layers)
                EditorGUILayout.LabelField(layer.name, $"{layer.stays:N0} stay, {layer.goes:N0} go, {layer.comes:N0} come");
            EditorGUILayout.HelpBox("In the Scene view, white things stay, red ones go and cyan ones come.", MessageType.None);
            if (preview.warnings.Length > 0)
                EditorGUILayout.HelpBox(preview.warnings[0] + (preview.warnings.Length > 1 ? $" There are {preview.warnings.Length - 1:N0} more." : ""), MessageType.Warning);
        }

        public void DrawScene()
        {
            if (preview == null)
                return;
            Vector3 up = new GroundPlane(planter).Up;
            SceneInput.DrawPins(staying, Color.white, up);
            SceneInput.DrawPins(going, Color.red, up * 3);
            SceneInput.DrawPins(coming, new Color(0, 1, 1), up * 3);
        }

        void Choose()
        {
            string path = EditorUtility.OpenFilePanel("Choose a player's save", "", "");
            if (string.IsNullOrEmpty(path))
                return;
            try
            {
                preview = UpdatePreview.Of(planter, TextFiles.Read(path), progress => EditorUtility.DisplayCancelableProgressBar("Wildseed", "Comparing the seen land", progress));
            }
            finally
            {
                EditorUtility.ClearProgressBar();
            }
            if (preview != null)
                (staying, going, coming) = (new PointCloud(preview.staying), new PointCloud(preview.going), new PointCloud(preview.coming));
            SceneView.RepaintAll();
        }
    }
}
