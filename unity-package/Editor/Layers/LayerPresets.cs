using System;
using System.Linq;

namespace Wildseed.Editor
{
    /// <summary>What a new layer starts as.</summary>
    public enum LayerPreset
    {
        /// <summary>The default rules, spaced by the prefab's footprint.</summary>
        Plain,
        Forest,
        Rocks,
        Grass,
        Ore,

        /// <summary>Animals that wander in groups. Only a planter has them.</summary>
        Herd,
    }

    /// <summary>The rules of each preset. They scale with the prefab, so they suit a pebble and a boulder alike.</summary>
    internal static class LayerPresets
    {
        const float LeastSpacing = 0.1f;

        public static LayerPreset[] For(LivingWorld world) =>
            ((LayerPreset[])Enum.GetValues(typeof(LayerPreset))).Where(preset => preset != LayerPreset.Herd || world is ChunkPlanter).ToArray();

        /// <summary>Sets a layer's rules, and returns how many things it wants to a square metre. <paramref name="footprint"/> is the prefab's radius.</summary>
        public static float Apply(LayerPreset preset, LayerRules layer, float footprint, bool hasGround)
        {
            // The spacing and the radius are in footprints. The crowding is things to a square of the spacing, of which 0.7 fit.
            (float spacing, float radius, float crowding, FloatRange scale, float steepest, float tilt, float sink) = preset switch
            {
                LayerPreset.Forest => (2f, 0.5f, 0.45f, new FloatRange(0.8f, 1.3f), 30f, 0f, 0.05f),
                LayerPreset.Rocks => (6f, 1f, 0.15f, new FloatRange(0.5f, 1.6f), 60f, 1f, 0.3f),
                LayerPreset.Grass => (2f, 0f, 0.5f, new FloatRange(0.7f, 1.3f), 35f, 0.7f, 0f),
                LayerPreset.Ore => (3f, 1f, 0.5f, new FloatRange(0.8f, 1.2f), 45f, 1f, 0.2f),
                // The spacing is that within a herd, and herds stand some seven times as far apart.
                LayerPreset.Herd => (3f, 1f, 0.008f, new FloatRange(0.9f, 1.1f), 20f, 0f, 0f),
                _ => (2f, 1f, 0.1f, new FloatRange(1, 1), 180f, 0f, 0f),
            };
            (layer.spacing, layer.radius, layer.scale) = (Math.Max(Tidy(spacing * footprint), LeastSpacing), Tidy(radius * footprint), scale);
            if (hasGround)
                (layer.slope, layer.tilt, layer.sink) = (new FloatRange(0, steepest), tilt, Tidy(sink * footprint));
            if (preset is LayerPreset.Forest or LayerPreset.Grass)
                layer.clumps = new Clumps(Tidy(10 * layer.spacing), coverage: 0.65f);
            if (preset == LayerPreset.Ore)
                (layer.clumps, layer.respawn, layer.health) = (new Clumps(Tidy(35 * layer.spacing), 0.1f, ClumpShape.Veins), new FloatRange(60, 120), 3);
            if (preset == LayerPreset.Herd)
                (((PlantRules)layer).group.enabled, ((PlantRules)layer).wander.enabled) = (true, true);
            layer.drawInstanced = preset is LayerPreset.Forest or LayerPreset.Grass && InstancingFix.CanDraw(layer);
            if (layer.drawInstanced && preset == LayerPreset.Grass)
                (layer.drawDistance, layer.shadowDistance) = (80, 20);
            return crowding / (layer.spacing * layer.spacing);
        }

        /// <summary>To two figures, as a person would type it.</summary>
        public static float Tidy(float value)
        {
            double unit = value > 0 ? Math.Pow(10, Math.Floor(Math.Log10(value)) - 1) : 1;
            return (float)(Math.Round(value / unit) * unit);
        }
    }
}
