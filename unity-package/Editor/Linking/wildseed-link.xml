<!-- What only scripts or reflection call, and so looks unused. -->
<linker>
  <assembly fullname="Wildseed">
    <type fullname="Wildseed.Bridge" preserve="all" />
    <type fullname="Wildseed.ScriptRuntime" preserve="all" />
    <type fullname="Wildseed.Hosts.Pipe" preserve="all" />
    <type fullname="Wildseed.Hosts.GuardedBridge" preserve="all" />
    <type fullname="Wildseed.Hosts.TextPipe" preserve="all" />
  </assembly>
  <assembly fullname="Wildseed.PuerTS" ignoreIfMissing="1">
    <type fullname="Wildseed.Hosts.ArrayBufferPipe" preserve="all" />
    <type fullname="Wildseed.Hosts.MainThreadLoader" preserve="all" />
  </assembly>
  <assembly fullname="AstarPathfindingProject" ignoreIfMissing="1">
    <type fullname="AstarPath" preserve="all" />
    <type fullname="Pathfinding.AIDestinationSetter" preserve="all" />
    <type fullname="Pathfinding.IAstarAI" preserve="all" />
    <type fullname="Pathfinding.NNConstraint" preserve="all" />
    <type fullname="Pathfinding.NNInfo" preserve="all" />
    <type fullname="Pathfinding.NearestNodeConstraint" preserve="all" />
    <type fullname="Pathfinding.PathUtilities" preserve="all" />
  </assembly>
</linker>
