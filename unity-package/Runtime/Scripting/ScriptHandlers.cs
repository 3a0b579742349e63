using System;
using System.Collections.Generic;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Wildseed
{
    /// <summary>An event on its way to a script's handler. Each type reads the fields that it needs.</summary>
    [Serializable]
    internal sealed class HandlerCall
    {
        public string handler, type, text, layer, variant, stage;
        public List<string> names = new List<string>();
        public Vector3 position;
        public Quaternion rotation;
        public float scale;
        public int state, cause;

        public List<Object> Objects { get; } = new List<Object>();

        public static HandlerCall Of(in WorldEvent change, bool hasAppeared)
        {
            Placement placement = change.Placement;
            return new HandlerCall
            {
                type = hasAppeared ? "appeared" : "removed",
                text = placement.Id,
                layer = placement.Layer,
                variant = placement.Variant,
                stage = change.Stage,
                position = placement.Position,
                rotation = placement.Rotation,
                scale = placement.Scale,
                cause = (int)change.Cause,
            }.With("instance", change.Instance);
        }

        /// <summary>A missing or destroyed object is left out.</summary>
        public HandlerCall With(string name, Object item)
        {
            if (item == null)
                return this;
            names.Add(name);
            Objects.Add(item);
            return this;
        }
    }

    internal static class ScriptHandlers
    {
        public static bool AreAny(string handler, List<string> listeners) => !string.IsNullOrEmpty(handler) || listeners.Count > 0;

        /// <summary>Calls the Inspector's handler and then each listener. A fault goes to the Console, and stops no other.</summary>
        public static void Call(Component source, string handler, List<string> listeners, HandlerCall call)
        {
            if (!string.IsNullOrEmpty(handler))
                CallOne(source, handler, call);
            foreach (string listener in listeners?.ToArray() ?? Array.Empty<string>())
            {
                if (!CallOne(source, listener, call))
                    listeners.Remove(listener);
            }
        }

        /// <summary>Returns false for a listener that has stopped.</summary>
        static bool CallOne(Component source, string handler, HandlerCall call)
        {
            try
            {
                ScriptSession session = ScriptRuntime.Current;
                List<object> tray = session.Bridge.Tray;
                tray.Clear();
                tray.Add(source);
                tray.AddRange(call.Objects);
                call.handler = handler;
                return session.Call("handler.call", text: JsonUtility.ToJson(call)) != 0;
            }
            catch (WildseedException error)
            {
                Debug.LogError($"Wildseed: {error.Message}", source);
                return true;
            }
        }
    }
}
