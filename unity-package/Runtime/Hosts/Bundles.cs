using System;
using UnityEngine;

namespace Wildseed.Hosts
{
    /// <summary>The shipped scripts. The Lua one and the source map lie in an Editor folder, which Unity leaves out of players.</summary>
    internal static class Bundles
    {
        public const string JavaScript = "wildseed.js";
        public const string Lua = "wildseed.lua";

        /// <summary>The folder under Resources to which a build with PuerTS's Lua backend copies the Lua bundle.</summary>
        public const string CopyFolder = "WildseedBuildCopy";

        /// <summary>What starts a source map at the end of a script.</summary>
        public const string InlineMap = "//# sourceMappingURL=data:application/json;base64,";

        /// <summary>The JavaScript bundle's. Empty in a player.</summary>
        public static string SourceMap => Load("Wildseed", $"{JavaScript}.map") is TextAsset map && map != null ? map.text : "";

        /// <summary>The text to evaluate. With a debug port, the JavaScript ends in its source map, where a debugger looks for it.</summary>
        public static string Text(bool isLua) => WorkerStart.OnMainThread(() =>
        {
            bool isDebugged = !isLua && HostChoice.Load().Port > 0;
            string code = Shipped(isLua ? Lua : JavaScript);
            return isDebugged ? code + InlineMap + Convert.ToBase64String(System.Text.Encoding.UTF8.GetBytes(SourceMap)) : code;
        });

        /// <summary>One of the package's own text assets.</summary>
        public static string Shipped(string name)
        {
            TextAsset asset = Load("Wildseed", name);
            if (asset == null)
                asset = Load(CopyFolder, name);
            return asset != null ? asset.text : throw new WildseedException($"Wildseed's script bundle is missing: {name}. Reinstall the package.");
        }

        static TextAsset Load(string folder, string name) => Resources.Load<TextAsset>($"{folder}/{name}");
    }
}
