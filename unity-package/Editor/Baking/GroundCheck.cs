using System;
using System.Linq;
using UnityEngine;

namespace Wildseed.Editor
{
    /// <summary>Stops a bake whose ground is absent, as when it lies in a scene that is not open.</summary>
    internal static class GroundCheck
    {
        /// <exception cref="WildseedException">No layer found ground, or one that found none would lose its points.</exception>
        public static void Require(BakedPlacements baked, BakedPlacements old)
        {
            Layer[] layers = JsonUtility.FromJson<Report>(baked.Report).layers;
            bool hasGround = layers.Any(layer => layer.Hits > 0);
            Layer lost = Array.Find(layers, layer => layer.HasLookedInVain && layer.Hits == 0 && (!hasGround || old.CountOf(layer.name) > baked.CountOf(layer.name)));
            if (lost == null)
                return;
            throw new WildseedException(
                $"Layer \"{lost.name}\" found no ground under its area, so the bake is left as it was. Open the scene that has the ground, "
                + "or check the area, the layer mask and the ray height. For ground that is made at run time, set Source to Scatter On Start.", "area");
        }

#pragma warning disable CS0649 // JsonUtility assigns these fields.
        /// <summary>The rules up to the ray. A slot that one of these rejects has hit nothing.</summary>
        [Serializable]
        sealed class Rejections
        {
            public int excluded, clumps, otherLayer, noGround;
        }

        [Serializable]
        sealed class Shortfall
        {
            public string cause = "";
        }

        [Serializable]
        sealed class Layer
        {
            public string name = "";
            public int examined;
            public Rejections rejected = new Rejections();

            public Shortfall shortfall = new Shortfall();

            /// <summary>On all surfaces, a ray that finds no face makes no slot, and so no rejection.</summary>
            public bool HasLookedInVain => rejected.noGround > 0 || (examined == 0 && shortfall.cause == "noSurface");

            public int Hits => examined - rejected.excluded - rejected.clumps - rejected.otherLayer - rejected.noGround;
        }

        [Serializable]
        sealed class Report
        {
            public Layer[] layers = Array.Empty<Layer>();
        }
    }
}
