using System.Runtime.CompilerServices;

[assembly: InternalsVisibleTo("Wildseed.Rig")]
[assembly: InternalsVisibleTo("Wildseed.Tests.Editor")]
