using UnityEngine;
#if ENABLE_INPUT_SYSTEM && WILDSEED_INPUT_SYSTEM
using UnityEngine.InputSystem;
#endif

namespace Wildseed.Samples
{
    /// <summary>Presses a sample's buttons from the Input System, since IMGUI may hear nothing in a project that has that alone.</summary>
    [AddComponentMenu("")]
    internal sealed class SamplePointer : MonoBehaviour
    {
#if ENABLE_INPUT_SYSTEM && WILDSEED_INPUT_SYSTEM
        /// <summary>While it does, IMGUI's own clicks are ignored, so that none counts twice.</summary>
        public static bool TakesClicks => Pointer.current != null;

        void Update()
        {
            if (!TakesClicks || !Pointer.current.press.wasPressedThisFrame || !TryGetComponent(out Sample sample))
                return;
            Vector2 at = Pointer.current.position.ReadValue();
            int button = sample.Places.FindIndex(place => place.Contains(new Vector2(at.x, Screen.height - at.y)));
            if (button >= 0 && button < sample.Buttons.Count)
                sample.Buttons[button].Act();
        }
#else
        public static bool TakesClicks => false;
#endif
    }
}
