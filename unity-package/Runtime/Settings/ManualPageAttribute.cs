using System;
using System.IO;
using UnityEngine;

namespace Wildseed
{
    /// <summary>Makes an Inspector's help button open a guide: on the docs site if one is configured, and otherwise in the package.</summary>
    [AttributeUsage(AttributeTargets.Class)]
    internal sealed class ManualPageAttribute : HelpURLAttribute
    {
        public ManualPageAttribute(string guide) : base(AddressOf(Release.Site, $"guides/{guide}")) => Guide = guide;

        public string Guide { get; }

        // In the Editor, GetFullPath follows "Packages/NAME" to wherever the package lies.
        internal static string AddressOf(string site, string page) => site.Length > 0
            ? $"{site}docs/{page}"
            : new Uri(Path.Combine(Path.GetFullPath("Packages/com.wildseed.core"), "Documentation~", $"{page}.html")).AbsoluteUri;
    }
}
