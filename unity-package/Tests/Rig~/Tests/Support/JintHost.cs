using System;
using Jint;
using Jint.Native;
using Wildseed.Hosts;

namespace Wildseed.Rig;

/// <summary>A JavaScript engine from NuGet, for machines that have no PuerTS.</summary>
internal sealed class JintHost : IScriptHost
{
    readonly Engine engine = new();
    JsValue entry;

    public void Connect(Bridge bridge)
    {
        engine.Execute(ScriptHosts.Bundle, "wildseed.js");
        engine.Invoke(engine.Evaluate("Wildseed.connect"), bridge, new Pipe(engine, bridge));
        entry = engine.Evaluate("Wildseed.call");
    }

    public void Say(string text) => engine.Call(engine.Evaluate("Wildseed.say"), text);

    public double Call(string operation, int handle, double amount) => engine.Call(entry, operation, handle, amount).AsNumber();

    public void Run(string code, string fileName) => engine.Execute(code, fileName);

    public void Dispose() => engine.Dispose();

    sealed class Pipe(Engine engine, Bridge bridge)
    {
        public void Send(JsValue block)
        {
            byte[] bytes = block.AsArrayBuffer();
            bridge.Incoming.ReadBytes(bytes, bytes.Length);
        }

        public JsArrayBuffer Receive() =>
            engine.Intrinsics.ArrayBuffer.Construct(bridge.Outgoing.WriteBytes().AsSpan(0, bridge.Outgoing.ByteCount).ToArray());
    }
}
