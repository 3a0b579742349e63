using System.Runtime.CompilerServices;

[assembly: InternalsVisibleTo("Wildseed.Tests")]
