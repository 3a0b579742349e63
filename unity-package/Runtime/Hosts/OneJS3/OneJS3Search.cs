using System.Linq;
using OneJS;
using UnityEngine;

namespace Wildseed.Hosts
{
    /// <summary>Borrows the context of the first JSRunner that is running in play.</summary>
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
            QuickJSContext context = JSRunner.Instances.Select(runner => runner.Bridge?.Context).FirstOrDefault(each => each != null && each.IsAlive);
            if (context != null && Application.isPlaying)
                OneJS3Host.Borrow(context);
        }
    }
}
