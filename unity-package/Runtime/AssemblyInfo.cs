using System.Runtime.CompilerServices;

[assembly: InternalsVisibleTo("Wildseed.Editor")]
[assembly: InternalsVisibleTo("Wildseed.PuerTS3")]
[assembly: InternalsVisibleTo("Wildseed.Rig")]
[assembly: InternalsVisibleTo("Wildseed.Rig.Bench")]
[assembly: InternalsVisibleTo("Wildseed.Tests")]
[assembly: InternalsVisibleTo("Wildseed.Tests.Editor")]
