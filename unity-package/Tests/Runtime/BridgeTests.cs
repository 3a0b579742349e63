using System.Linq;
using System.Reflection;
using NUnit.Framework;
using Wildseed.Hosts;

namespace Wildseed.Tests
{
    public sealed class BridgeTests : SceneTest
    {
        static readonly MethodInfo[] Methods = typeof(Bridge).GetMethods(BindingFlags.Public | BindingFlags.Instance | BindingFlags.DeclaredOnly);

        [Test]
        public void TheBridgeHasExactlyTheMethodsOfTheTypeScriptInterface() =>
            Assert.That(Methods.Select(method => method.Name), Is.EquivalentTo(typeof(IBridge).GetMethods().Select(method => method.Name)));

        [Test]
        public void OneEnvironmentServesEveryJobUntilShutdown()
        {
            ScriptRuntime.Shutdown();
            Assert.That(ScriptRuntime.IsRunning, Is.False);
            ScriptRuntime.Warmup();
            ScriptSession first = ScriptRuntime.Session;
            Floor();
            Scatter(Settings(Layer("ore", 3)));
            Assert.That(ScriptRuntime.Session, Is.SameAs(first));
            Assert.That(first.Bridge.Objects.Count, Is.Zero, "A finished job holds nothing.");
        }

        [Test]
        public void AJobThatOutlivesItsEnvironmentSaysSo()
        {
            using var job = new ScatterJob(Settings(Layer("ore", 3)));
            ScriptRuntime.Shutdown();
            Assert.That(Assert.Throws<WildseedException>(() => job.Step(10)).Message, Does.Contain("shut down"));
            Assert.That(ScriptRuntime.IsRunning, Is.False);
        }

        [Test]
        public void AMissingHostIsNamed()
        {
            string preferred = ScriptHosts.Preferred;
            ScriptRuntime.Shutdown();
            try
            {
                ScriptHosts.Preferred = "Cobol";
                Assert.That(Assert.Throws<WildseedException>(ScriptRuntime.Warmup).Message, Does.Contain("\"Cobol\" is not installed"));
            }
            finally
            {
                ScriptHosts.Preferred = preferred;
            }
        }

        [Test]
        public void NamesStayText()
        {
            const string name = "\"); throw 1; // </script> ${x} \\ 'é' 森 🌲:";
            Floor();
            Placement placement = Scatter(Settings(Layer(name, 1)))[0];
            Assert.That(new[] { placement.Layer, placement.Variant }, Is.All.EqualTo(name));
        }
    }
}
