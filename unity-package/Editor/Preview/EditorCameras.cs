using System.Collections.Generic;
using UnityEditor;
using UnityEngine;
using UnityEngine.Rendering;

namespace Wildseed.Editor
{
    /// <summary>Draws instanced things for each view while no frames pass: in edit mode, and while play is paused.</summary>
    internal static class EditorCameras
    {
        /// <summary>The last Scene camera and the last game camera. Levels of detail follow the nearer, so that two views do not sort in turn.</summary>
        static readonly List<Camera> Seeing = new List<Camera>();

        // The built-in pipeline raises only the first event, and a scriptable one only the second.
        [InitializeOnLoadMethod]
        static void Watch()
        {
            Camera.onPreCull += BeforeRendering;
            RenderPipelineManager.beginCameraRendering += (_, camera) => BeforeRendering(camera);
        }

        static void BeforeRendering(Camera camera)
        {
            // Thumbnails and reflection probes have cameras too, and a baked probe would keep what it saw.
            if (camera.cameraType is not (CameraType.Game or CameraType.SceneView))
                return;
            if (!Application.isPlaying)
            {
                Seeing.RemoveAll(each => each == null || each.cameraType == camera.cameraType);
                Seeing.Insert(camera.cameraType == CameraType.SceneView ? 0 : Seeing.Count, camera);
                Previews.Draw(camera, Seeing);
                return;
            }
            if (camera.cameraType == CameraType.SceneView)
                Eyes.SceneCamera = (camera, Time.frameCount);
            if (!EditorApplication.isPaused)
                return;
            foreach (DisplayDriver driver in Resources.FindObjectsOfTypeAll<DisplayDriver>())
            {
                if (driver.isActiveAndEnabled)
                    driver.display?.Draw(camera);
            }
        }
    }
}
