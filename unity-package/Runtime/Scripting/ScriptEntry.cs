using System;
using System.Collections.Generic;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Wildseed
{
    /// <summary>A Unity object, under the name that a script knows it by.</summary>
    [Serializable]
    public struct NamedObject
    {
        [Tooltip("Its name among the event's objects.")]
        public string name;

        [Tooltip("A prefab, a component or an asset.")]
        public Object value;
    }

    /// <summary>Starts your own script's gameplay, and hands it objects. While one is enabled, timers and the debugger run.</summary>
    [AddComponentMenu("Wildseed/Script Entry"), HelpURL(Manual.Scripting)]
    public sealed class ScriptEntry : MonoBehaviour
    {
        [Tooltip("The name of a handler that your own script has registered. It hears of Start, and of each Send.")]
        public string handler = "";

        [Tooltip("Prefabs, transforms and anything else that the handler needs.")]
        public List<NamedObject> objects = new List<NamedObject>();

        /// <summary>Passes a text to the handler. A UI button can call it.</summary>
        public void Send(string message) => Call("message", message);

        void Start() => Call("start", "");

        void Update()
        {
            try
            {
                if (ScriptRuntime.IsRunning)
                    ScriptRuntime.Current.Tick();
            }
            catch (Exception error)
            {
                // A timer's callback has thrown.
                Debug.LogException(error, this);
            }
        }

        void Call(string type, string message)
        {
            var call = new HandlerCall { type = type, text = message };
            foreach (NamedObject each in objects)
                call.With(each.name, each.value);
            if (string.IsNullOrEmpty(handler))
                Debug.LogError("Wildseed: handler is empty. Type the name that your script gave to registerHandler.", this);
            ScriptHandlers.Call(this, handler, null, call);
        }
    }
}
