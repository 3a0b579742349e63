namespace UnityEngine
{
    public static class Screen
    {
        public static int height => 1080;
    }
}

namespace UnityEngine.InputSystem
{
    /// <summary>A new project has the Input System alone. Its positions start at the bottom left, where IMGUI's start at the top.</summary>
    public sealed class Pointer
    {
        public static Pointer current { get; set; } = new();

        public ButtonControl press { get; } = new();
        public Vector2Control position { get; } = new();
    }

    public sealed class ButtonControl
    {
        internal int PressedIn = -1;

        public bool wasPressedThisFrame => PressedIn == Time.frameCount;
    }

    public sealed class Vector2Control
    {
        internal Vector2 Value;

        public Vector2 ReadValue() => Value;
    }
}
