using System;
using System.Collections.Generic;
using UnityEngine;

namespace Wildseed.Samples
{
    /// <summary>A sample's camera, light and panel. The panel works with either input system.</summary>
    public abstract class Sample : MonoBehaviour
    {
        /// <summary>Set only in a build's copy of the scene, so that the player has the shader.</summary>
        [SerializeField, HideInInspector] internal Material builtMaterial;

        /// <summary>The text on the panel.</summary>
        public abstract string Status { get; }

        internal List<(string Label, Action Act)> Buttons { get; } = new List<(string, Action)>();

        /// <summary>Where each button was last drawn.</summary>
        internal List<Rect> Places { get; } = new List<Rect>();

        protected static Camera LookAt(Vector3 focus, float distance, float pitch = 50)
        {
            Light sun = new GameObject("Sun").AddComponent<Light>();
            (sun.type, sun.transform.rotation) = (LightType.Directional, Quaternion.Euler(45, -25, 0));
            Camera view = new GameObject("Camera") { tag = "MainCamera" }.AddComponent<Camera>();
            Quaternion turn = Quaternion.Euler(pitch, 0, 0);
            view.transform.SetPositionAndRotation(focus - turn * Vector3.forward * distance, turn);
            return view;
        }

        /// <summary>Looks at the XY plane, and shows this many metres above and below the origin.</summary>
        protected static Camera LookAtPlane(float halfHeight)
        {
            Camera view = LookAt(Vector3.zero, 20, 0);
            (view.orthographic, view.orthographicSize) = (true, halfHeight);
            return view;
        }

        protected void AddButton(string label, Action act)
        {
            Buttons.Add((label, act));
            if (!TryGetComponent(out SamplePointer _))
                gameObject.AddComponent<SamplePointer>();
        }

        protected void OnGUI()
        {
            GUILayout.Label(Status);
            bool isRepaint = Event.current.type == EventType.Repaint;
            if (isRepaint)
                Places.Clear();
            foreach ((string label, Action act) in Buttons)
            {
                if (GUILayout.Button(label) && !SamplePointer.TakesClicks)
                    act();
                if (isRepaint)
                    Places.Add(GUILayoutUtility.GetLastRect());
            }
        }

        // With Reload Scene off, this same object plays again. That is also why each sample's Start resets its own fields.
        void OnDestroy() => Buttons.Clear();
    }
}
