using System.Runtime.CompilerServices;

[assembly: InternalsVisibleTo("Wildseed.Editor")]
[assembly: InternalsVisibleTo("Wildseed.OneJS2")]
[assembly: InternalsVisibleTo("Wildseed.OneJS3")]
[assembly: InternalsVisibleTo("Wildseed.PuerTS")]
[assembly: InternalsVisibleTo("Wildseed.Rig")]
[assembly: InternalsVisibleTo("Wildseed.Rig.Bench")]
[assembly: InternalsVisibleTo("Wildseed.Tests")]
[assembly: InternalsVisibleTo("Wildseed.Tests.Editor")]
