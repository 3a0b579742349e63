using Wildseed.Hosts;

namespace Wildseed.Rig;

/// <summary>The engines from NuGet that stand in where there is no PuerTS or OneJS.</summary>
internal static class RigHosts
{
    /// <summary>Whether the named host is one of them. With no name, Jint runs.</summary>
    public static bool Includes(string host) => host is null or JintHost.Name or V8Host.Name;

    public static void Register()
    {
        ScriptHosts.Register(JintHost.Name, 100, () => new JintHost(), new WorkerHost { Create = () => new JintHost(), CanChangeThreads = true });
        ScriptHosts.Register(V8Host.Name, 101, () => new V8Host(), new WorkerHost { Create = () => new V8Host(), CanChangeThreads = true });
    }
}
