using System;
using System.Linq;
using System.Reflection;
using NUnit.Framework;
using Wildseed.Hosts;
using Wildseed.StandIn;

namespace Wildseed.Rig;

/// <summary>What each adapter must do for its host, beyond carrying calls.</summary>
public sealed class HostAdapters : RigTest
{
#if WILDSEED_PUERTS_2 || WILDSEED_PUERTS_3
    // PuerTS's CSharpFileExporter.cs, outside its Minimal mode, reads private members only of such a type.
    [Test]
    public void PuerTSsGeneratorFindsTheDelegatesThatEnterTheScript()
    {
        Type[] found = [.. typeof(PuerTSHost).Assembly.GetTypes().Where(type => type.IsPublic && type.FullName.Contains("Puer", StringComparison.Ordinal))
            .SelectMany(type => type.GetFields(BindingFlags.Instance | BindingFlags.NonPublic | BindingFlags.DeclaredOnly)).Select(field => field.FieldType)];
        Assert.That(found, Is.SupersetOf(new[] { typeof(Func<string, int, double, double>), typeof(Action<string>), typeof(Action<object, object, string>) }));
    }
#endif

    [Test]
    public void TimersRunInWildseedsOwnEnvironment()
    {
        RequireJavaScript();
        if (RigHosts.Includes(RigAttribute.Host))
            Assert.Ignore("Skipped: the rig's own hosts have no timers.");
        Engine.EnterPlayMode();
        ScriptSession session = ScriptRuntime.Session;
        session.Run("globalThis.rung = []; setTimeout(() => rung.push('late'), 3600000); setTimeout(() => rung.push('soon'), 5)", "set.js");
        for (int frame = 0; frame < 4; frame++)
        {
            System.Threading.Thread.Sleep(5);
            Engine.Frame();
            session.Tick();
        }
        Assert.DoesNotThrow(() => session.Run("if (rung.join() !== 'soon') throw new Error(`These timers fired: ${rung}.`)", "check.js"));
    }
}
