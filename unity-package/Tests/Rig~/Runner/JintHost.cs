using System;
using Jint;
using Jint.Native;
using Wildseed.Hosts;

namespace Wildseed.Rig;

/// <summary>A JavaScript engine from NuGet, for machines that have neither PuerTS nor a build of <see cref="V8Host"/>.</summary>
internal sealed class JintHost : IScriptHost
{
    public const string Name = "Jint";

    // As under PuerTS, an exception in the bridge is an error in the script.
    readonly Engine engine = new(options => options.CatchClrExceptions());
    JsValue entry, say;
    int depth;

    /// <summary>V8 runs promise jobs as the outermost call returns, and QuickJS only in a tick.</summary>
    public static bool RunsJobsAtOnce { get; set; }

    public bool IsLua => false;

    public void Connect(Bridge bridge)
    {
        engine.Execute(Bundles.Text(false), "wildseed.js");
        engine.Invoke(engine.Evaluate("Wildseed.connect"), bridge, new JintPipe(engine, bridge), Release.Version);
        entry = engine.Evaluate("Wildseed.call");
        say = engine.Evaluate("Wildseed.say");
    }

    public void Say(string text) => engine.Call(say, text);

    public double Call(string operation, int handle, double amount)
    {
        depth++;
        try
        {
            return engine.Call(entry, operation, handle, amount).AsNumber();
        }
        finally
        {
            if (depth == 1 && RunsJobsAtOnce)
                engine.Advanced.ProcessTasks();
            depth--;
        }
    }

    public void Run(string code, string fileName) => engine.Execute(code, fileName);

    public void Tick()
    {
        HostCounts.Ticks++;
        engine.Advanced.ProcessTasks();
    }

    public void CollectGarbage() => HostCounts.Collections++;

    public void End() => engine.Dispose();

    sealed class JintPipe(Engine engine, Bridge bridge) : Pipe(bridge)
    {
        public void Send(JsValue block)
        {
            byte[] bytes = block.AsArrayBuffer();
            Bridge.Incoming.ReadBytes(bytes, bytes.Length);
        }

        public JsArrayBuffer Receive() =>
            engine.Intrinsics.ArrayBuffer.Construct(Bridge.Outgoing.WriteBytes().AsSpan(0, Bridge.Outgoing.ByteCount).ToArray());
    }
}
