using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using UnityEngine;
using Wildseed.Hosts;

namespace Wildseed.Editor
{
    /// <summary>The files of the TypeScript project that the setup window makes, in a folder beside Assets.</summary>
    internal sealed class ScriptProject
    {
        /// <summary>Where the starter builds to.</summary>
        public const string Bundle = "Assets/Resources/" + UserScripts.Folder + "/main.js.txt";

        readonly string unityProject;

        public ScriptProject(string unityProject)
        {
            this.unityProject = unityProject;
            Folder = Path.Combine(unityProject, "TypeScript");
        }

        public string Folder { get; }

        /// <summary>Whether it takes Wildseed from this package. One that installs Wildseed with npm is left alone.</summary>
        public bool Exists => File.Exists(Manifest) && Regex.IsMatch(File.ReadAllText(Manifest), "\"file:(\\./)?wildseed\"");

        string Manifest => Path.Combine(Folder, "package.json");

        /// <exception cref="WildseedException">A file is in the way, or cannot be written. Nothing is then left behind.</exception>
        public void Create()
        {
            Contents contents = Contents.Load();
            (string Path, string Text)[] files = ModuleOf(contents).Concat(contents.starter.Select(file => (Path.Combine(Folder, file.path), file.text))).ToArray();
            string taken = files.Select(file => file.Path).Append(Path.Combine(unityProject, Bundle)).FirstOrDefault(File.Exists);
            if (taken != null)
                throw new WildseedException($"{Path.GetFullPath(taken)} exists already, so no script project was made. Move it away, or keep to the project that you have.");
            try
            {
                Write(files);
            }
            catch (WildseedException)
            {
                foreach ((string path, _) in files.Where(file => File.Exists(file.Path)))
                    File.Delete(path);
                throw;
            }
        }

        /// <summary>Brings the project's <c>wildseed</c> folder to this package's version. It touches no other file.</summary>
        public void UpdateModule() =>
            // Git may have changed the line endings.
            Write(ModuleOf(Contents.Load()).Where(file => !File.Exists(file.Path) || File.ReadAllText(file.Path).Replace("\r\n", "\n") != file.Text));

        /// <summary>Takes the source map, which holds the game's source, off the built script. Returns whether there was one.</summary>
        public bool RemoveSourceMap()
        {
            string path = Path.Combine(unityProject, Bundle);
            string code = Exists && File.Exists(path) ? File.ReadAllText(path) : "";
            int at = code.LastIndexOf(Bundles.InlineMap, StringComparison.Ordinal);
            if (at >= 0)
                Write(new[] { (path, code[..at]) });
            return at >= 0;
        }

        static void Write(IEnumerable<(string Path, string Text)> files)
        {
            try
            {
                foreach ((string path, string text) in files)
                {
                    Directory.CreateDirectory(Path.GetDirectoryName(path));
                    File.WriteAllText(path, text);
                }
            }
            catch (Exception error) when (error is IOException or UnauthorizedAccessException)
            {
                throw new WildseedException($"The script project cannot be written: {error.Message}", "", error);
            }
        }

        IEnumerable<(string Path, string Text)> ModuleOf(Contents contents) => contents.module
            .Append(new ProjectFile { path = "runtime.js", text = Bundles.Shipped(Bundles.JavaScript) })
            .Select(file => (Path.Combine(Folder, "wildseed", file.path), file.text));

        [Serializable]
        sealed class ProjectFile
        {
            public string path;
            public string text;
        }

        /// <summary>What <c>ts-src/tools/script-project</c> builds.</summary>
        [Serializable]
        sealed class Contents
        {
            public ProjectFile[] starter = Array.Empty<ProjectFile>();
            public ProjectFile[] module = Array.Empty<ProjectFile>();

            public static Contents Load() => JsonUtility.FromJson<Contents>(Bundles.Shipped("script-project.json"));
        }
    }
}
