namespace Wildseed.Rig;

/// <summary>What the rig's own hosts have been asked to do.</summary>
internal static class HostCounts
{
    public static int Ticks { get; set; }

    public static int Collections { get; set; }
}
