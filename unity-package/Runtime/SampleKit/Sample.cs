using System;
using System.Collections.Generic;
using UnityEngine;

namespace Wildseed.Samples
{
    /// <summary>A sample's camera, light and panel. The panel is IMGUI, so that it calls neither input system.</summary>
    public abstract class Sample : MonoBehaviour
    {
        readonly List<(string Label, Action Act)> buttons = new List<(string, Action)>();

        /// <summary>The text on the panel.</summary>
        public abstract string Status { get; }

        protected static Camera LookAt(Vector3 focus, float distance, float pitch = 50)
        {
            Light sun = new GameObject("Sun").AddComponent<Light>();
            (sun.type, sun.transform.rotation) = (LightType.Directional, Quaternion.Euler(45, -25, 0));
            Camera view = new GameObject("Camera") { tag = "MainCamera" }.AddComponent<Camera>();
            Quaternion turn = Quaternion.Euler(pitch, 0, 0);
            view.transform.SetPositionAndRotation(focus - turn * Vector3.forward * distance, turn);
            return view;
        }

        protected void AddButton(string label, Action act) => buttons.Add((label, act));

        protected void OnGUI()
        {
            GUILayout.Label(Status);
            foreach ((string label, Action act) in buttons)
            {
                if (GUILayout.Button(label))
                    act();
            }
        }
    }
}
