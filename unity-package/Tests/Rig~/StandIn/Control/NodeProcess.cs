using System;
using System.Diagnostics;
using Newtonsoft.Json;
using Newtonsoft.Json.Linq;

namespace Wildseed.StandIn;

/// <summary>The headless host's engines, in a child process that ends when this one does.</summary>
public static class NodeProcess
{
    static readonly Lazy<Process> Server = new(() => Start("ts-src/tools/rig/engine-server.ts"));

    /// <summary>Runs one of the repository's TypeScript programs.</summary>
    public static Process Start(params string[] arguments)
    {
        var start = new ProcessStartInfo(Environment.GetEnvironmentVariable("WILDSEED_NODE") ?? "node")
        {
            WorkingDirectory = Engine.Repository,
            RedirectStandardInput = true,
            RedirectStandardOutput = true,
            UseShellExecute = false,
        };
        foreach (string argument in (string[])["--import", "tsx", .. arguments])
            start.ArgumentList.Add(argument);
        return Process.Start(start);
    }

    internal static T Call<T>(params object[] nameAndArguments) => Call(nameAndArguments).ToObject<T>();

    internal static JToken Call(params object[] nameAndArguments)
    {
        Server.Value.StandardInput.WriteLine(JsonConvert.SerializeObject(nameAndArguments));
        var answer = JObject.Parse(Server.Value.StandardOutput.ReadLine() ?? throw new InvalidOperationException("The engine server has ended."));
        return answer["error"] is { } error ? throw new InvalidOperationException((string)error) : answer["result"];
    }
}
