using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Wildseed
{
    /// <summary>One generation in the script, with its bodies and their previews.</summary>
    internal sealed class DungeonRun : IDisposable
    {
        readonly ScriptHandle job;
        readonly int bodiesHandle;
        readonly List<Transform> previews = new List<Transform>();

        public DungeonRun(DungeonSettings settings, ScriptRecipe scriptRecipe, DungeonFrame frame)
        {
            Frame = frame;
            ScriptSession session = ScriptRuntime.Session;
            bodiesHandle = session.Bridge.Objects.Add(Bodies);
            try
            {
                DungeonSettings sent = settings.ForScript();
                job = RoomsOperations.Start(session, bodiesHandle, sent, scriptRecipe.TextFor(sent));
            }
            catch
            {
                session.Bridge.Objects.Release(bodiesHandle);
                throw;
            }
        }

        public RoomBodies Bodies { get; } = new RoomBodies();

        public DungeonFrame Frame { get; private set; }

        /// <summary>The undo step that was open when the run began.</summary>
        public int UndoStep { get; } = UndoableEdits.CurrentStep;

        public ScriptSession Session => job.Session;

        /// <summary>Takes one physics step, or does as much other work. Returns the progress, which is 1 at the end.</summary>
        public float Step() => (float)JobOperations.Step(job, 1);

        public void Shift(Vector3 lost) => Frame = Frame.MovedBy(-lost);

        public Dungeon Result() => RoomsOperations.Result(job);

        public DungeonPlan Furnish(DungeonSettings settings) =>
            RoomsOperations.Furnish(job, settings.templates.Where(template => template.prefab != null).Select(template => template.Name).ToArray());

        /// <summary>A body's centre in the world, and the size of a box around it.</summary>
        public (Vector3 Centre, Vector3 Size) BoxOf(int body)
        {
            (Vector2 centre, Vector2 size) = Bodies[body];
            (Vector3 wide, Vector3 tall) = (Frame.across * size.x, Frame.along * size.y);
            return (Frame.At(centre.x, centre.y), Vector3.Max(wide, -wide) + Vector3.Max(tall, -tall));
        }

        public void ShowPreviews(GameObject prefab)
        {
            if (Bodies.Count == 0)
                ClearPreviews();
            for (int body = 0; prefab != null && body < Bodies.Count; body++)
            {
                (Vector3 centre, Vector3 size) = BoxOf(body);
                if (body == previews.Count)
                {
                    Transform preview = Object.Instantiate(prefab).transform;
                    preview.gameObject.hideFlags = HideFlags.DontSave;
                    preview.localScale = Vector3.Scale(preview.localScale, size + (Frame.IsUpright ? Vector3.forward : Vector3.up));
                    previews.Add(preview);
                }
                if (previews[body] != null)
                    previews[body].position = centre;
            }
        }

        public void Dispose()
        {
            ClearPreviews();
            Bodies.Dispose();
            job.Dispose();
            Session.Bridge.Objects.Release(bodiesHandle);
        }

        void ClearPreviews()
        {
            foreach (Transform preview in previews)
                DungeonScenery.DestroyAnyTime(preview != null ? preview.gameObject : null);
            previews.Clear();
        }
    }
}
