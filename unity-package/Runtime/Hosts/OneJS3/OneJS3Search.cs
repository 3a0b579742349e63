using OneJS;
using UnityEngine;

namespace Wildseed.Hosts
{
    /// <summary>Borrows the context of a JSRunner that is running in play.</summary>
    internal static class OneJS3Search
    {
        [RuntimeInitializeOnLoadMethod(RuntimeInitializeLoadType.SubsystemRegistration)]
        static void Register()
        {
            ScriptHosts.Searching -= Search;
            ScriptHosts.Searching += Search;
        }

        static void Search()
        {
            JSRunner runner = Application.isPlaying ? Object.FindAnyObjectByType<JSRunner>() : null;
            if (runner != null && runner.Bridge?.Context is { IsAlive: true } context)
                OneJS3Host.Borrow(context);
        }
    }
}
