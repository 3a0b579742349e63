using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.InputSystem;

namespace Wildseed.StandIn;

// What the user does in the Game view.
public static partial class User
{
    /// <summary>Clicks a button of a game's OnGUI, and lets a frame pass. The Input System hears of it if there is one, and IMGUI if <paramref name="reachesGui"/>.</summary>
    public static void ClicksInGame(Action onGui, string button, bool reachesGui)
    {
        int line = Sends(onGui, new Event { type = EventType.Repaint }).IndexOf(button);
        Rect place = line >= 0 ? LineOf(line) : throw new KeyNotFoundException($"There is no button \"{button}\".");
        if (reachesGui)
            Sends(onGui, new Event { type = EventType.MouseUp }, button);
        if (Pointer.current is { } pointer)
            (pointer.press.PressedIn, pointer.position.Value) = (Time.frameCount + 1, new Vector2(place.x + 1, Screen.height - place.y - 1));
        Engine.Frame();
    }
}
