namespace Wildseed
{
    internal static class Icons
    {
        public const string Folder = "Packages/com.wildseed.core/Editor/Icons/";
    }
}
