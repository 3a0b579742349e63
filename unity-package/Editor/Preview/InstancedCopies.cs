using System;
using System.Collections.Generic;
using UnityEditor;
using UnityEngine;
using Wildseed.Samples;
using Object = UnityEngine.Object;

namespace Wildseed.Editor
{
    /// <summary>Copies of materials with GPU instancing on, so that a preview can draw any prefab and changes no asset.</summary>
    internal sealed class InstancedCopies : IDisposable
    {
        readonly List<(Material Source, Material Copy, int Edits)> copies = new List<(Material, Material, int)>();

        /// <summary>An empty slot gets a plain grey.</summary>
        public Material Of(Material source)
        {
            if (source == null)
                return Props.MaterialOf(Props.Stone);
            // One that has instancing is copied too, since the user may untick that while it is drawn.
            if (!copies.Exists(each => each.Source == source))
                copies.Add((source, new Material(source) { enableInstancing = true, hideFlags = HideFlags.HideAndDontSave }, EditorUtility.GetDirtyCount(source)));
            return copies.Find(each => each.Source == source).Copy;
        }

        /// <summary>Carries edits of the materials over to their copies.</summary>
        public void Follow()
        {
            for (int index = 0; index < copies.Count; index++)
            {
                (Material source, Material copy, int edits) = copies[index];
                if (source == null || EditorUtility.GetDirtyCount(source) == edits)
                    continue;
                copy.shader = source.shader;
                copy.CopyPropertiesFromMaterial(source);
                copy.enableInstancing = true;
                copies[index] = (source, copy, EditorUtility.GetDirtyCount(source));
                SceneView.RepaintAll();
            }
        }

        public void Dispose()
        {
            copies.ForEach(each => Object.DestroyImmediate(each.Copy));
            copies.Clear();
        }
    }
}
