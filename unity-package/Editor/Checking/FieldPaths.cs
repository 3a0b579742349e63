using System.Text.RegularExpressions;

namespace Wildseed.Editor
{
    /// <summary>Turns the name that a recipe has for a field into the path of the Inspector's field.</summary>
    internal static class FieldPaths
    {
        public static string InSpawner(string field) => Serialized("settings." + WithGround(WithSlope(field)));

        public static string InKind(string field) => Serialized(Regex.Replace(WithSlope(field), @"^layers\[0\]", "rules"));

        public static string InSettings(string field) => Serialized("settings." + field);

        public static string InDungeon(string field, bool hasGraphAsset) =>
            InSettings(Regex.Replace(WithLock(field), @"^graph\.(.*)", hasGraphAsset ? "graphAsset" : "graph.value.$1"));

        public static string InGraph(string field) => Serialized(WithLock(field));

        public static string InWanderer(string field) => field == "radius" ? field : InSettings(field);

        public static string InPlanter(string field)
        {
            Match layer = Regex.Match(field, @"^layers(\[\d+\])?(.*)$");
            if (!layer.Success)
                return Serialized(WithGround(field));
            string rest = layer.Groups[2].Value;
            string part = rest == ".chunks.size" ? "chunkSize"
                : rest == ".chunks.region" ? "region"
                : rest.StartsWith(".chunks", System.StringComparison.Ordinal) ? "shapes" : "kind.rules" + WithSlope(rest);
            return Serialized($"kinds{layer.Groups[1].Value}.{part}");
        }

        static string WithLock(string field) => Regex.Replace(field, @"\.lock$", ".lockedBy");

        static string WithSlope(string field) => Regex.Replace(field, @"\.(min|max)Slope$", ".slope");

        static string WithGround(string field) => field is "rayHeight" or "rayDepth" or "level" ? "ground." + field : field;

        static string Serialized(string path) => path.Replace("[", ".Array.data[");
    }
}
