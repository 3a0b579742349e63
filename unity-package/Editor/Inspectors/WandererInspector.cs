using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace Wildseed.Editor
{
    [CustomEditor(typeof(Wanderer), true)]
    [CanEditMultipleObjects]
    internal sealed class WandererInspector : CheckedInspector
    {
        const int MostStates = 20;

        public override bool RequiresConstantRepaint() => Application.isPlaying;

        protected override void Draw()
        {
            var wanderer = (Wanderer)target;
            foreach (Wanderer each in targets.Cast<Wanderer>().Take(Application.isPlaying ? MostStates : 0))
                EditorGUILayout.LabelField(targets.Length > 1 ? each.name : "State", Describe(each));
            if (DrawSettings())
            {
                foreach (Wanderer each in targets.Cast<Wanderer>())
                    each.ApplySettings();
            }
            if (targets.Length == 1)
                Sections.DrawFiles(() => EditorActions.ImportButton("Import Recipe", wanderer, path => Import(wanderer, path)));
        }

        [DrawGizmo(GizmoType.Selected)]
        internal static void DrawGizmos(Wanderer wanderer, GizmoType _)
        {
            WanderSettings settings = wanderer.settings;
            Vector3 at = wanderer.transform.position;
            var plane = new GroundPlane(wanderer is Wanderer2D ? new GroundSettings { mode = GroundMode.FlatXY, level = at.z } : new GroundSettings { mode = GroundMode.FlatXZ, level = at.y }, wanderer.transform);
            void Draw(Color colour, IEnumerable<Shape> shapes) => WorldGizmos.DrawLines(colour, shapes.SelectMany(shape => plane.SidesOf(shape)));
            Shape[] Ring(Vector3 centre, float radius) => new[] { Shape.Circle(centre.x, wanderer is Wanderer2D ? centre.y : centre.z, radius) };

            Draw(Color.white, Ring(wanderer.transform.position, settings.range));
            Draw(WorldGizmos.ColourOf(0), settings.area);
            if (settings.leash.enabled || (settings.area.Count == 0 && (wanderer is not Wanderer2D flat || flat.confiner == null)))
                Draw(WorldGizmos.ColourOf(0), Ring(wanderer.Home, settings.leash.enabled ? settings.leash.value : 15));
            if (Application.isPlaying)
                Handles.Label(wanderer.transform.position, Describe(wanderer));
            if (wanderer.State != WanderState.Walking)
                return;
            Gizmos.color = WorldGizmos.ColourOf(1);
            Gizmos.DrawLine(wanderer.transform.position, wanderer.Target);
            Gizmos.DrawWireSphere(wanderer.Target, 0.25f);
        }

        static string Describe(Wanderer wanderer) =>
            $"{wanderer.State} ({wanderer.Cause})" + (wanderer.LastReason is WanderCause reason && reason != wanderer.Cause ? $", last chose again: {reason}" : "");

        static void Import(Wanderer wanderer, string path)
        {
            AgentRequest request = WanderOperations.ImportRecipe(ScriptRuntime.Session, wanderer is Wanderer2D, TextFiles.Read(path));
            Undo.RegisterCompleteObjectUndo(wanderer, "Import Recipe");
            wanderer.settings = request.settings;
            if (wanderer is Wanderer2D flat)
                flat.radius = request.radius;
            if (wanderer is AirWanderer flier)
                flier.radius = request.radius;
            EditorActions.MarkChanged(wanderer);
            wanderer.ApplySettings();
        }
    }
}
