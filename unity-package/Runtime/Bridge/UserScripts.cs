using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Wildseed
{
    /// <summary>The project's own scripts, which register filters by name.</summary>
    internal sealed class UserScripts
    {
        /// <summary>Every text asset in a Resources folder of this name is one.</summary>
        public const string Folder = "WildseedScripts";

        readonly Dictionary<string, string> loaded = new Dictionary<string, string>();
        bool isComplete;
        bool isLoading;

        public static IEnumerable<TextAsset> All() =>
            Resources.LoadAll<TextAsset>(Folder).OrderBy(script => script.name, StringComparer.Ordinal);

        /// <summary>Runs each script that is new or, in the Editor, has been rebuilt.</summary>
        public void LoadChanged(ScriptSession session)
        {
            if (isLoading || (isComplete && !Application.isEditor))
                return;
            isLoading = true;
            try
            {
                foreach (TextAsset script in All())
                    Load(session, script.name, script.text);
                isComplete = true;
            }
            finally
            {
                isLoading = false;
            }
        }

        void Load(ScriptSession session, string name, string code)
        {
            if (loaded.TryGetValue(name, out string last) && last == code)
                return;
            try
            {
                session.Run(code.TrimStart('\uFEFF'), name);
            }
            catch (Exception error) when (error is not WildseedException)
            {
                throw new WildseedException($"The script Resources/{Folder}/{name} failed: {error.Message}", "", error);
            }
            loaded[name] = code;
        }
    }
}
