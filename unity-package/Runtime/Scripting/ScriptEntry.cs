using System;
using System.Collections.Generic;
using UnityEngine;

namespace Wildseed
{
    /// <summary>Runs a behaviour or a handler of your own script, and hands it values. While one is enabled, timers and the debugger run.</summary>
    [AddComponentMenu("Wildseed/Script Entry"), ManualPage("scripting")]
    public sealed class ScriptEntry : MonoBehaviour
    {
        [Tooltip("The name of a behaviour or a handler that your own script has registered. It starts with this component, and again after each reload.")]
        public string handler = "";

        [Tooltip("Prefabs, transforms and anything else that the script needs.")]
        public List<NamedObject> objects = new List<NamedObject>();

        [Tooltip("Numbers for a behaviour, such as a speed.")]
        public List<NamedNumber> numbers = new List<NamedNumber>();

        [Tooltip("Texts for a behaviour, such as a title.")]
        public List<NamedText> texts = new List<NamedText>();

        // Unity carries plain private fields over a recompile in play.
        ScriptCreations creations = new ScriptCreations();
        string keptState = "";

        /// <summary>The script's side of the present start. Null while a start is due.</summary>
        [NonSerialized] ScriptHandle running;
        [NonSerialized] bool isBehaviour, hasUpdate, isRestartDue;
        [NonSerialized] RegistrationWait wait;

        /// <summary>Whether the Console has heard why the start that is due cannot be sent.</summary>
        [NonSerialized] bool hasReported;

        /// <summary>Messages for a behaviour whose start is due.</summary>
        [NonSerialized] readonly Queue<string> earlyMessages = new Queue<string>();

        /// <summary>Whether the script has had its start, and has not stopped or been reloaded since.</summary>
        public bool HasStarted => running != null;

        internal ScriptCreations Creations => creations;

        /// <summary>Passes a text to the script. A UI button can call it. A behaviour hears it once it has started, and not while it is disabled.</summary>
        public void Send(string message)
        {
            if (!HasHandler())
                return;
            ScriptHandlers.Try(this, () =>
            {
                if (isBehaviour)
                    EntryOperations.TellBehaviour(running, message);
                else if (!EntryOperations.TellHandler(ScriptRuntime.Current, handler, this, message, Application.isPlaying && !hasReported, objects) && enabled && gameObject.activeInHierarchy)
                    earlyMessages.Enqueue(message);
            });
            ScriptHandlers.RunPending(this);
        }

        internal void RestartSoon() => isRestartDue = true;

        void Start() => StartIfRegistered();

        void Update()
        {
            if (isRestartDue)
                Stop();
            if (running == null)
                StartIfRegistered();
            if (hasUpdate)
                EntryOperations.Update(running, Time.deltaTime);
            ScriptHandlers.RunTimers(this);
        }

        void OnDisable()
        {
            if (isBehaviour)
                Stop();
            earlyMessages.Clear();
            creations.Release();
        }

        // With Reload Scene off, this same object starts the next play.
        void OnDestroy()
        {
            Stop();
            (creations, keptState, wait, hasReported) = (new ScriptCreations(), "", default, false);
        }

        /// <summary>A name that is registered late, even after the report, still gets its start.</summary>
        void StartIfRegistered()
        {
            if (hasReported && (!ScriptRuntime.IsRunning || string.IsNullOrEmpty(handler)))
                return;
            try
            {
                if (!string.IsNullOrEmpty(handler) && ScriptWarmup.IsWorthWaiting())
                    return;
                bool isRegistered = !string.IsNullOrEmpty(handler) && RegistrationWait.AreRegistered(handler);
                if (!isRegistered && (hasReported || !wait.IsOver(string.IsNullOrEmpty(handler))))
                    return;
                // Where the name is not registered, the start fails and says so.
                if (HasHandler())
                    SendStart();
                else
                    GiveUp();
            }
            catch (WildseedException error)
            {
                GiveUp();
                Debug.LogError($"Wildseed: {error.Message}", this);
            }
        }

        void SendStart()
        {
            ScriptHandle opened = EntryOperations.Open(ScriptRuntime.Current, handler, this, gameObject, numbers.ToArray(), texts.ToArray(), keptState, objects);
            (running, isBehaviour, wait, hasReported) = (opened, EntryOperations.IsBehaviour(opened), default, false);
            opened.Session.Stopping += OnSessionStopping;
            if (isBehaviour)
                ScriptClock.Prepare();
            creations.MakeWay();
            // The script may disable its own entry.
            hasUpdate = EntryOperations.Start(opened) && running == opened;
            ScriptHandlers.RunPending(this);
            while (running == opened && earlyMessages.TryDequeue(out string message))
                Send(message);
        }

        void Stop()
        {
            ScriptHandle stopping = running;
            (running, isBehaviour, hasUpdate, isRestartDue) = (null, false, false, false);
            if (stopping == null)
                return;
            stopping.Session.Stopping -= OnSessionStopping;
            ScriptHandlers.Try(this, () =>
            {
                // Code whose wait is over already must not go on after the stop.
                ScriptHandlers.RunPending(this);
                EntryOperations.Stop(stopping);
                ScriptHandlers.RunPending(this);
                keptState = EntryOperations.KeptState(stopping);
            });
            stopping.Dispose();
        }

        void GiveUp()
        {
            hasReported = true;
            earlyMessages.Clear();
            creations.Release();
        }

        void OnSessionStopping()
        {
            Stop();
            if (isActiveAndEnabled)
                creations.Hold();
        }

        bool HasHandler()
        {
            if (string.IsNullOrEmpty(handler))
                Debug.LogError("Wildseed: handler is empty. Type the name that your script gave to registerBehaviour or registerHandler.", this);
            return !string.IsNullOrEmpty(handler);
        }
    }
}
