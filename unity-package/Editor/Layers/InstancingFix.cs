using System;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace Wildseed.Editor
{
    /// <summary>Finds and mends the materials that keep a layer from being drawn instanced.</summary>
    internal static class InstancingFix
    {
        public static bool CanDraw(LayerRules layer) => layer.variants.TrueForAll(variant => variant.prefab != null && PrefabLevels.Of(variant.prefab, out _) != null);

        /// <summary>Those without GPU instancing, in the layers that have Draw Instanced ticked.</summary>
        public static Material[] MaterialsOf(LivingWorld world) => (WorldSettings.Of(world)?.AllLayers ?? Array.Empty<LayerRules>())
            .Where(layer => layer.drawInstanced).SelectMany(layer => layer.variants.Select(variant => variant.prefab).Concat(layer.stages.Select(stage => stage.prefab)))
            .Where(prefab => prefab != null).SelectMany(PrefabLevels.RenderersOf).Where(renderer => PrefabLevels.MeshOf(renderer) != null)
            .SelectMany(renderer => renderer.sharedMaterials).Where(material => material != null && !material.enableInstancing).Distinct().ToArray();

        /// <exception cref="WildseedException">One belongs to Unity, a package or a model's file. Nothing has changed.</exception>
        public static void Enable(Material[] materials)
        {
            static bool IsOwnFile(string path) => path.StartsWith("Assets/", StringComparison.Ordinal) && path.EndsWith(".mat", StringComparison.OrdinalIgnoreCase);
            if (Array.Find(materials, each => EditorUtility.IsPersistent(each) && !IsOwnFile(AssetDatabase.GetAssetPath(each))) is Material fixedOne)
                throw new WildseedException($"The material \"{fixedOne.name}\" is read-only. Give the prefab a material of your own, or extract the model's materials.", "variants");
            Undo.RegisterCompleteObjectUndo(materials, "Enable GPU Instancing");
            foreach (Material material in materials)
            {
                material.enableInstancing = true;
                EditorUtility.SetDirty(material);
            }
        }
    }
}
