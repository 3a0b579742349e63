using System;
using System.Collections.Generic;
using UnityEngine;

namespace Wildseed
{
    /// <summary>Sends a component's events to its Inspector handler, and then to each listener. A fault goes to the Console, and stops no other.</summary>
    internal static class ScriptHandlers
    {
        /// <summary>Returns false for a listener that has stopped.</summary>
        delegate bool Sender(ScriptSession session, string handler);

        /// <summary>Ask first on a busy path, since sending allocates.</summary>
        public static bool AreAny(string handler, List<string> listeners) => !string.IsNullOrEmpty(handler) || listeners.Count > 0;

        public static PlantChange ChangeOf(in WorldEvent change, bool hasAppeared)
        {
            Placement placement = change.Placement;
            return new PlantChange
            {
                hasAppeared = hasAppeared,
                cause = (int)change.Cause,
                id = placement.Id,
                layer = placement.Layer,
                variant = placement.Variant,
                stage = change.Stage,
                position = placement.Position,
                rotation = placement.Rotation,
                scale = placement.Scale,
                stretch = placement.Stretch,
                parent = placement.ParentId,
                health = change.Marks.Health,
                data = change.Data,
            };
        }

        public static void SendPlantEvent(LivingWorld world, in WorldEvent change, bool hasAppeared)
        {
            (PlantChange plant, GameObject instance) = (ChangeOf(change, hasAppeared), change.Instance);
            SendToAll(world, world.handler, world.Listeners, (session, name) => HandlerOperations.SendPlantEvent(session, name, world, plant, instance));
        }

        public static void SendPlantUpdate(LivingWorld world, in WorldEvent thing)
        {
            (PlantChange plant, GameObject instance) = (ChangeOf(thing, true), thing.Instance);
            SendToAll(world, "", world.UpdateListeners, (session, name) => HandlerOperations.SendPlantUpdate(session, name, world, plant, instance));
        }

        public static void SendDungeonEvent(DungeonGenerator generator) =>
            SendToAll(generator, generator.handler, generator.Listeners, (session, name) => HandlerOperations.SendDungeonEvent(session, name, generator));

        /// <summary>Tells each listener, once, that a world or a dungeon is ready, or else the fault that says why it never will be.</summary>
        public static void SendReady(Component source, List<string> listeners, string fault)
        {
            string[] waiting = listeners.ToArray();
            listeners.Clear();
            foreach (string listener in waiting)
            {
                // With no script running, the listeners have ended with theirs.
                if (!ScriptRuntime.IsRunning)
                    return;
                Send(source, listener, (session, name) => HandlerOperations.SendReady(session, name, fault));
                RunPending(source);
            }
        }

        public static void SendWanderEvent(Wanderer wanderer)
        {
            (int state, int cause, Vector3 target) = ((int)wanderer.State, (int)wanderer.Cause, wanderer.Target);
            SendToAll(wanderer, wanderer.handler, wanderer.Listeners, (session, name) => HandlerOperations.SendWanderEvent(session, name, wanderer, state, cause, target));
        }

        public static void Try(Component source, Action call)
        {
            try
            {
                call();
            }
            catch (WildseedException error)
            {
                Debug.LogError($"Wildseed: {error.Message}", source);
            }
        }

        /// <summary>As <see cref="RunPending"/>, but once in a frame, however many call it.</summary>
        public static void RunTimers(Component source)
        {
            if (ScriptRuntime.IsRunning && ScriptRuntime.Current.LastTickFrame != Time.frameCount)
                RunPending(source);
        }

        /// <summary>Runs the script's timers, and the code that awaited a promise.</summary>
        public static void RunPending(Component source)
        {
            try
            {
                if (ScriptRuntime.IsRunning && !ScriptRuntime.Current.IsInScript)
                    ScriptRuntime.Current.Tick();
            }
            catch (Exception error)
            {
                // A timer's callback has thrown.
                Debug.LogException(error, source);
            }
        }

        /// <summary>Returns false for a listener that has stopped.</summary>
        static bool Send(Component source, string handler, Sender send)
        {
            // Not through Try, whose closure would be garbage for each event and each listener.
            try
            {
                return send(ScriptRuntime.Current, handler);
            }
            catch (WildseedException error)
            {
                Debug.LogError($"Wildseed: {error.Message}", source);
                return true;
            }
        }

        static void SendToAll(Component source, string handler, List<string> listeners, Sender send)
        {
            if (!string.IsNullOrEmpty(handler))
                Send(source, handler, send);
            foreach (string listener in listeners.ToArray())
            {
                if (!Send(source, listener, send))
                    listeners.Remove(listener);
            }
        }
    }
}
