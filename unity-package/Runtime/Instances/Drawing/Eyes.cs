using System;
using System.Collections.Generic;
using UnityEngine;

namespace Wildseed
{
    /// <summary>A camera, as far as a level of detail depends on it. Its position is absolute.</summary>
    internal struct Eye
    {
        public float X, Y, Z;

        /// <summary>The square of the screen's height, over the LOD bias, is <see cref="Height"/> plus this for each square metre of distance.</summary>
        public float Spread;
        public float Height;

        public static Eye Of(Camera camera)
        {
            Vector3 at = WorldOrigin.ToAbsolute(camera.transform.position);
            float height = 2 * (camera.orthographic ? camera.orthographicSize : (float)Math.Tan(camera.fieldOfView * Math.PI / 360)) / QualitySettings.lodBias;
            return new Eye { X = at.x, Y = at.y, Z = at.z, Spread = camera.orthographic ? 0 : height * height, Height = camera.orthographic ? height * height : 0 };
        }

        public readonly bool IsCloseTo(in Eye other, float slack) =>
            (X - other.X) * (X - other.X) + (Y - other.Y) * (Y - other.Y) + (Z - other.Z) * (Z - other.Z) <= slack * slack
            && Math.Abs(Spread - other.Spread) <= Spread / 100 && Math.Abs(Height - other.Height) <= Height / 100;
    }

    /// <summary>The cameras that a world's levels of detail follow. With none, all is drawn at its finest.</summary>
    internal sealed class Eyes
    {
        /// <summary>Metres that a camera moves before levels are picked again.</summary>
        const float Slack = 0.5f;

        /// <summary>The Scene view renders less often than the game does.</summary>
        const int SceneCameraFrames = 60;

        Eye[] latest = Array.Empty<Eye>();

        public Eye[] All { get; private set; } = Array.Empty<Eye>();

        /// <summary>The finest level that the quality settings allow.</summary>
        public int Finest { get; private set; }

        /// <summary>Goes up whenever a level might differ.</summary>
        public int Version { get; private set; }

        public bool HasBakedProbes { get; private set; }

        /// <summary>The one camera that the next draws are for. Null: all.</summary>
        public Camera DrawnFor { get; private set; }

        /// <summary>In the Editor, the Scene view's camera and the frame in which it last rendered. It counts while it goes on rendering.</summary>
        public static (Camera Camera, int Frame) SceneCamera { get; set; }

        public void Refresh(List<Camera> cameras, Camera drawnFor)
        {
            DrawnFor = drawnFor;
            HasBakedProbes = LightmapSettings.lightProbes != null && LightmapSettings.lightProbes.count > 0;
            bool seesScene = Application.isPlaying && SceneCamera.Camera != null && Math.Abs(Time.frameCount - SceneCamera.Frame) <= SceneCameraFrames;
            int count = cameras.Count + (seesScene ? 1 : 0);
            if (latest.Length != count)
                latest = new Eye[count];
            bool isSame = latest.Length == All.Length && Finest == QualitySettings.maximumLODLevel;
            for (int index = 0; index < latest.Length; index++)
            {
                latest[index] = Eye.Of(index < cameras.Count ? cameras[index] : SceneCamera.Camera);
                isSame = isSame && latest[index].IsCloseTo(All[index], Slack);
            }
            if (isSame)
                return;
            (All, latest, Finest) = (latest, All, QualitySettings.maximumLODLevel);
            Version++;
        }
    }
}
