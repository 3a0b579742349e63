#if WILDSEED_PUERTS_3
using System.ComponentModel;
using Puerts;
using UnityEngine.Scripting;

namespace Wildseed.Hosts
{
    /// <summary>PuerTS's own loader, which reads Resources, for a start on a worker. It is public only so that PuerTS can bind it.</summary>
    [Preserve, EditorBrowsable(EditorBrowsableState.Never)]
    public sealed class MainThreadLoader : ILoader
    {
        DefaultLoader loader;

        /// <summary>Each question costs the worker a frame, so a file is read as soon as it is found.</summary>
        (string Path, string Text, string DebugPath) found;

        internal MainThreadLoader()
        {
        }

        DefaultLoader Loader => loader ??= new DefaultLoader();

        [Preserve]
        public bool FileExists(string filepath)
        {
            found = WorkerStart.OnMainThread(() => Loader.FileExists(filepath) ? Read(filepath) : default);
            return found.Path != null;
        }

        [Preserve]
        public string ReadFile(string filepath, out string debugpath)
        {
            (string _, string text, string debugPath) = found.Path == filepath ? found : WorkerStart.OnMainThread(() => Read(filepath));
            (found, debugpath) = (default, debugPath);
            return text;
        }

        (string, string, string) Read(string path) => (path, Loader.ReadFile(path, out string debugPath), debugPath);
    }
}
#endif
