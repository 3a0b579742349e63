using System.Runtime.CompilerServices;

[assembly: InternalsVisibleTo("Wildseed.OneJS2")]
