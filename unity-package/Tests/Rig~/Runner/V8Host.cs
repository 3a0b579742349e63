using Microsoft.ClearScript;
using Microsoft.ClearScript.JavaScript;
using Microsoft.ClearScript.V8;
using Wildseed.Hosts;

namespace Wildseed.Rig;

/// <summary>V8 from NuGet, for machines that have no PuerTS. It runs promise jobs as the outermost call returns.</summary>
internal sealed class V8Host : IScriptHost
{
    public const string Name = "ClearScript V8";

    readonly V8ScriptEngine engine = new() { DisableDynamicBinding = true, DisableExtensionMethods = true };
    ScriptObject entry, say;

    public bool IsLua => false;

    public void Connect(Bridge bridge)
    {
        engine.Execute("wildseed.js", Bundles.Text(false));
        Function("Wildseed.connect").InvokeAsFunction(bridge, new V8Pipe(Function("(bytes) => new ArrayBuffer(bytes)"), bridge), Release.Version);
        (entry, say) = (Function("Wildseed.call"), Function("Wildseed.say"));
    }

    public void Say(string text) => say.InvokeAsFunction(text);

    public double Call(string operation, int handle, double amount) =>
        System.Convert.ToDouble(entry.InvokeAsFunction(operation, handle, amount), System.Globalization.CultureInfo.InvariantCulture);

    // ClearScript numbers a document whose name it has seen before, and a stack must have the file's own name.
    public void Run(string code, string fileName) => engine.Execute($"{code}\n//# sourceURL={fileName}");

    public void Tick() => HostCounts.Ticks++;

    public void CollectGarbage() => HostCounts.Collections++;

    public void End() => engine.Dispose();

    ScriptObject Function(string code) => (ScriptObject)engine.Evaluate(code);
}

/// <summary>It is public only so that ClearScript can bind it.</summary>
public sealed class V8Pipe : Pipe
{
    readonly ScriptObject newBuffer;

    internal V8Pipe(ScriptObject newBuffer, Bridge bridge) : base(bridge) => this.newBuffer = newBuffer;

    public void Send(IArrayBuffer block) => Bridge.Incoming.ReadBytes(block.GetBytes(), (int)block.Size);

    public IArrayBuffer Receive()
    {
        var block = (IArrayBuffer)newBuffer.InvokeAsFunction(Bridge.Outgoing.ByteCount);
        if (Bridge.Outgoing.Count > 0)
            block.WriteBytes(Bridge.Outgoing.WriteBytes(), 0, (ulong)Bridge.Outgoing.ByteCount, 0);
        return block;
    }
}
