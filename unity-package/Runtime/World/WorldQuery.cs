using System;

namespace Wildseed
{
    /// <summary>Which things <c>Find</c> and <c>Nearest</c> look for. Leave out what you do not need.</summary>
    public struct WorldQuery
    {
        /// <summary>The names of the layers to look in. Default: all.</summary>
        public string[] layers;

        /// <summary>Your own test, such as that no other worker has taken it. It is asked at most once about each thing.</summary>
        public Func<WorldEvent, bool> where;

        /// <summary>Whether to leave out remains and what is still growing. Default: true for Nearest, and false for Find.</summary>
        public bool? onlyGrown;

        internal static WorldQuery Of(string layer, bool onlyGrown) =>
            new WorldQuery { layers = string.IsNullOrEmpty(layer) ? null : new[] { layer }, onlyGrown = onlyGrown };

        internal readonly QueryRequest ForScript(bool isOnlyGrownByDefault) =>
            new QueryRequest { layers = layers ?? Array.Empty<string>(), onlyGrown = onlyGrown ?? isOnlyGrownByDefault, hasTest = where != null };
    }
}
