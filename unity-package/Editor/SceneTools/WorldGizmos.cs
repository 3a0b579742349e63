using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace Wildseed.Editor
{
    /// <summary>Draws the selected spawner's or planter's shapes and chunks on the ground.</summary>
    internal static class WorldGizmos
    {
        const int MostLinesAcross = 200;
        const int RaysToARepaint = 1500;

        /// <summary>Steps round the colour wheel by the golden ratio, so that any two layers differ.</summary>
        public static Color ColourOf(int layer) => Color.HSVToRGB((0.33f + layer * 0.618f) % 1, 0.75f, 1);

        public static void DrawLines(Color colour, IEnumerable<(Vector3 From, Vector3 To)> lines)
        {
            Gizmos.color = colour;
            foreach ((Vector3 from, Vector3 to) in lines)
                Gizmos.DrawLine(from, to);
        }

        [DrawGizmo(GizmoType.Selected)]
        internal static void Draw(LivingWorld world, GizmoType _)
        {
            if (WorldSettings.Of(world) == null)
                return;
            (Shape Shape, Color Colour)[] shapes = WorldShapes.Of(world).Select(each => (each.Shape, each.Colour))
                .Concat(world is ChunkPlanter planter ? ChunksOf(planter) : Array.Empty<(Shape, Color)>()).ToArray();
            Func<Shape, IEnumerable<(Vector3, Vector3)>> drape = new GroundPlane(world).Draping(shapes.Select(each => each.Shape), RaysToARepaint);
            foreach ((Shape shape, Color colour) in shapes)
                DrawLines(colour, drape(shape));
        }

        static IEnumerable<(Shape, Color)> ChunksOf(ChunkPlanter planter) => planter.kinds.SelectMany((entry, index) => (entry.source switch
        {
            ChunkSource.Grid => GridLines(entry.shapes, entry.chunkSize),
            ChunkSource.Endless => WorldSettings.ViewOf(planter).Concat(GridLines(WorldSettings.ViewOf(planter), entry.chunkSize)),
            ChunkSource.Children => entry.ShapesIn(planter.ground.mode),
            _ => Array.Empty<Shape>(),
        }).Select(shape => (shape, ColourOf(index))));

        static IEnumerable<Shape> GridLines(List<Shape> area, float size)
        {
            if (Shape.ExtentOf(area) is not (Vector2 least, Vector2 most) || !(size >= 1))
                return Array.Empty<Shape>();
            IEnumerable<float> Between(float from, float to) =>
                Enumerable.Range(Mathf.FloorToInt(from / size) + 1, MostLinesAcross).Select(line => line * size).TakeWhile(at => at < to);
            return Between(least.x, most.x).Select(x => Shape.Polygon(new Vector2(x, least.y), new Vector2(x, most.y)))
                .Concat(Between(least.y, most.y).Select(z => Shape.Polygon(new Vector2(least.x, z), new Vector2(most.x, z))));
        }
    }
}
