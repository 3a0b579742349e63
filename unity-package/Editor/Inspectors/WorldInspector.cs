using System;
using System.Linq;
using UnityEditor;
using UnityEditor.EditorTools;
using UnityEngine;

namespace Wildseed.Editor
{
    /// <summary>What the Inspectors of a spawner and a planter share: the scene tools, and the box that makes layers.</summary>
    internal abstract class WorldInspector : CheckedInspector
    {
        const float DropBoxHeight = 36;

        [NonSerialized] int preset;
        [NonSerialized] string notice;
        [NonSerialized] Material[] uninstanced = Array.Empty<Material>();

        protected LivingWorld World => (LivingWorld)target;

        /// <summary>A prefab asset has no ground to work on.</summary>
        protected bool IsEditedInScene => targets.Length == 1 && !Application.isPlaying && World.gameObject.scene.IsValid();

        protected void OnEnable() => Previews.Changed += Repaint;

        protected override void OnDisable()
        {
            base.OnDisable();
            Previews.Changed -= Repaint;
        }

        protected override void Refresh()
        {
            base.Refresh();
            uninstanced = InstancingFix.MaterialsOf(World);
            // A fault in the settings shows under its field, and the lack of a host at the top.
            if (Previews.Find(World) is not { IsWorking: true })
                notice = IsEditedInScene && !HasFault && SettingsCheck.CanAsk ? Previews.Find(World)?.Notice : null;
        }

        /// <summary>It comes last, so that no field moves under the mouse when it appears.</summary>
        protected void DrawPreviewNotice()
        {
            if (notice != null)
                EditorGUILayout.HelpBox($"Preview: {notice}", MessageType.Info);
        }

        /// <summary>Each button picks a tool of the Scene view's toolbar, or puts it down.</summary>
        protected void DrawTools(params (string Name, Type Tool)[] tools)
        {
            SceneTool active = SceneTool.Active != null && SceneTool.Active.target == target ? SceneTool.Active : null;
            int shown = Array.FindIndex(tools, each => active != null && each.Tool == active.GetType());
            EditorGUI.BeginChangeCheck();
            int chosen = GUILayout.Toolbar(shown, tools.Select(each => each.Name).ToArray());
            if (EditorGUI.EndChangeCheck() && chosen >= 0)
                EditorApplication.delayCall += () => Pick(chosen == shown ? null : tools[chosen].Tool);
            if (active != null)
                active.DrawInspector();
        }

        protected void DrawNewLayers()
        {
            LayerPreset[] presets = LayerPresets.For(World);
            Rect box = EditorGUILayout.GetControlRect(false, DropBoxHeight);
            GUI.Box(box, "Drop prefabs here to make layers", EditorStyles.helpBox);
            LayerPreset chosen = presets[preset];
            if (PrefabDrop.Take(box) is GameObject[] prefabs)
                EditorApplication.delayCall += () => EditorActions.Run(World, () => NewLayers.Add(World, chosen, prefabs));
            using (new EditorGUILayout.HorizontalScope())
            {
                preset = EditorGUILayout.Popup("Preset", preset, Array.ConvertAll(presets, each => each.ToString()));
                EditorActions.Button("Add Layer", World, () => NewLayers.Add(World, chosen));
            }
            if (uninstanced.Length == 0)
                return;
            Material[] materials = uninstanced;
            EditorGUILayout.HelpBox($"Draw Instanced needs GPU instancing on the material \"{materials[0].name}\".", MessageType.Warning);
            EditorActions.Button("Enable GPU Instancing", World, () => InstancingFix.Enable(materials));
        }

        void Pick(Type tool)
        {
            if (tool == null)
                ToolManager.RestorePreviousPersistentTool();
            // A component's tools exist only while it is selected, and a locked Inspector outlasts that.
            else if (target != null && Selection.activeGameObject == World.gameObject)
                ToolManager.SetActiveTool(tool);
            else if (target != null)
                Selection.activeGameObject = World.gameObject;
        }
    }
}
