using UnityEditor;
using UnityEditor.EditorTools;
using UnityEngine;

namespace Wildseed.Editor
{
    /// <summary>A tool of the Scene view's toolbar, for the selected spawner or planter. Its options show in that component's Inspector.</summary>
    internal abstract class SceneTool : EditorTool
    {
        /// <summary>Null while the tool in hand is none of Wildseed's.</summary>
        public static SceneTool Active { get; private set; }

        protected LivingWorld World => target as LivingWorld;

        protected GroundPlane Plane => new GroundPlane(World);

        public override bool IsAvailable() => !Application.isPlaying && World != null && WorldSettings.Of(World) != null;

        public override void OnActivated()
        {
            Active = this;
            Forget();
            Undo.undoRedoPerformed += Forget;
            Previews.NoticeEdit();
        }

        public override void OnWillBeDeactivated()
        {
            Active = Active == this ? null : Active;
            Undo.undoRedoPerformed -= Forget;
            Previews.NoticeEdit();
        }

        public sealed override void OnToolGUI(EditorWindow window)
        {
            if (window is not SceneView || !IsAvailable())
                return;
            // A recompile keeps the tool in hand, and forgets every static field.
            if (Active != this)
                OnActivated();
            DrawScene();
        }

        public abstract void DrawInspector();

        /// <summary>Whether it needs a spawner's preview to scatter, in place of showing the bake.</summary>
        public virtual bool NeedsScatter => false;

        protected abstract void DrawScene();

        /// <summary>Drops what it has read from the scene, which may have changed: after an undo, and when it is picked up.</summary>
        protected virtual void Forget()
        {
        }
    }
}
