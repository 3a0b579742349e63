using System;

namespace Wildseed.Rig;

internal static class Effort
{
    /// <summary>True under npm run test:full.</summary>
    public static bool IsFull => Environment.GetEnvironmentVariable("WILDSEED_FULL") == "1";
}
