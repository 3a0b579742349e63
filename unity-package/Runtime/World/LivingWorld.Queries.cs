using System;
using System.Collections.Generic;
using UnityEngine;

namespace Wildseed
{
    // What the game asks of a world. A Vector3 is in the world's own coordinates, and a GameObject or a component is converted to those.
    public abstract partial class LivingWorld
    {
        /// <summary>Farther than any two points of a world are apart, in metres.</summary>
        const float AnyDistance = 1e6f;

        /// <summary>One thing, loaded or not. Null if nothing shows there, or its ground has not arrived.</summary>
        public WorldEvent? Get(string id) => FirstOf(Runner.Ask(null, world => WorldOperations.Get(world, Seconds, id)));

        /// <summary>What stands in an area, in the loaded chunks.</summary>
        /// <param name="area">In the world's coordinates.</param>
        /// <param name="layer">The one layer to look in. Default: all.</param>
        /// <param name="onlyGrown">Leaves out remains and what is still growing.</param>
        public IReadOnlyList<WorldEvent> Find(Shape area, string layer = null, bool onlyGrown = false) => Find(area, WorldQuery.Of(layer, onlyGrown));

        /// <summary>The same for what a query allows. The search ends with <paramref name="limit"/> things.</summary>
        public IReadOnlyList<WorldEvent> Find(Shape area, WorldQuery query, int limit = int.MaxValue) =>
            Runner.Ask(query.where, world => WorldOperations.Find(world, Seconds, new[] { area }, query.ForScript(false), limit));

        /// <summary>The fully grown thing that is nearest to a point, in the loaded chunks. Null if there is none.</summary>
        /// <param name="point">Distance is measured on the map, without height.</param>
        /// <param name="layer">The one layer to look in. Default: all.</param>
        /// <param name="within">The greatest distance, in metres.</param>
        /// <param name="onlyGrown">False counts remains and what is still growing, which cannot be harvested.</param>
        public WorldEvent? Nearest(Vector3 point, string layer = null, float within = AnyDistance, bool onlyGrown = true) =>
            Nearest(point, WorldQuery.Of(layer, onlyGrown), within);

        public WorldEvent? Nearest(WorldPoint point, string layer = null, float within = AnyDistance, bool onlyGrown = true) =>
            Nearest(point.Position, layer, within, onlyGrown);

        /// <summary>The same among what a query allows.</summary>
        public WorldEvent? Nearest(Vector3 point, WorldQuery query, float within = AnyDistance) =>
            FirstOf(Runner.Ask(query.where, world => WorldOperations.Nearest(world, Seconds, point, query.ForScript(true), Math.Min(within, AnyDistance))));

        public WorldEvent? Nearest(WorldPoint point, WorldQuery query, float within = AnyDistance) => Nearest(point.Position, query, within);

        /// <summary>Says whether a layer's rules and spacing allow a player's plant on a spot, loaded or not.</summary>
        public PlantingCheck CanPlant(string layer, Vector3 position) => CheckPlanting(layer, position);

        public PlantingCheck CanPlant(string layer, WorldPoint at) => CheckPlanting(layer, at.Position);

        /// <summary>Says, for each layer, why a spot is bare now, loaded or not. In the XY plane, z is the world's y.</summary>
        public Explanation[] Explain(float x, float z)
        {
            Explanation[] answer = LandscapeOperations.Explain(Runner.BeginAction(), Seconds, new Vector2(x, z));
            Runner.EndAction();
            return answer;
        }

        /// <summary>The same at a point. A layer on all surfaces answers for the face that is nearest to it.</summary>
        public Explanation[] Explain(WorldPoint at)
        {
            Explanation[] answer = LandscapeOperations.ExplainAt(Runner.BeginAction(), Seconds, at.Position);
            Runner.EndAction();
            return answer;
        }

        /// <summary>The name of the biome that has most of a spot. Empty where most of it is in none.</summary>
        public string BiomeAt(float x, float z) => LandscapeOperations.BiomeAt(Runner.BeginAction(), new Vector2(x, z));

        public string BiomeAt(WorldPoint at) => LandscapeOperations.BiomeAt(Runner.BeginAction(), at.OnMap(Ground));

        /// <summary>Every biome that has a share of a spot, the greatest first.</summary>
        public BiomeShare[] BiomesAt(float x, float z) => LandscapeOperations.BiomesAt(Runner.BeginAction(), new Vector2(x, z));

        public BiomeShare[] BiomesAt(WorldPoint at) => LandscapeOperations.BiomesAt(Runner.BeginAction(), at.OnMap(Ground));

        static WorldEvent? FirstOf(List<WorldEvent> found) => found.Count > 0 ? found[0] : (WorldEvent?)null;
    }
}
