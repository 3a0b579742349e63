namespace Wildseed
{
    /// <summary>The pages that the Inspector's help buttons open.</summary>
    internal static class Manual
    {
        /// <summary>The build checks it against the manifest's documentationUrl.</summary>
        public const string Site = "https://wildseed.github.io/wildseed/";

        public const string Spawner = Site + "docs/guides/spawner";
        public const string Planting = Site + "docs/guides/planting";
        public const string Rooms = Site + "docs/guides/rooms";
        public const string Wander = Site + "docs/guides/wander";
        public const string Scripting = Site + "docs/guides/scripting";
        public const string Wander2D = Site + "docs/guides/wander-2d";
    }
}
