using System;
using System.Collections.Generic;
using Puerts;
using Wildseed.Hosts;

namespace Wildseed.Editor
{
    /// <summary>Tells PuerTS's generator what Wildseed's script calls, and through which delegates it is called.</summary>
    [Configure]
    public static class PuerTSBindings
    {
        [Binding]
        public static IEnumerable<Type> Bindings => new[]
        {
            typeof(Bridge), typeof(ScriptRuntime), typeof(Pipe), typeof(TextPipe), typeof(ArrayBufferPipe),
            typeof(Action<object, object, string>), typeof(Action<string>), typeof(Func<string, int, double, double>),
        };
    }
}
