using System;
using System.ComponentModel;
using System.Diagnostics;
using System.Text;
using System.Text.RegularExpressions;
using System.Threading.Tasks;

namespace Wildseed.Editor
{
    /// <summary>Finds Node.js on this machine.</summary>
    internal static class NodeSearch
    {
        /// <summary>Makes Node print its version and then its path. It needs no quotes in any shell.</summary>
        const string Question = "-p process.version+process.execPath";

        const int MillisecondsToAnswer = 10_000;

        static readonly Version Least = new Version(20, 19);

        /// <summary>Returns its path.</summary>
        /// <exception cref="WildseedException">It is missing or too old.</exception>
        public static string Find() => Find("node", Environment.GetEnvironmentVariable("SHELL"));

        internal static string Find(string command, string shell)
        {
            (Version Version, string Path) found = Ask(command, Question);
            // On macOS and Linux, a program that is started from the desktop lacks the path that a terminal has.
            if (found.Version < Least && !string.IsNullOrEmpty(shell) && Ask(shell, $"-i -l -c \"{command} {Question}\"") is var own && own.Version > found.Version)
                found = own;
            if (found.Version >= Least)
                return found.Path;
            string fault = found.Path == null ? "Node.js was not found" : $"The Node.js at {found.Path} is version {found.Version}";
            throw new WildseedException($"{fault}. The script project needs Node.js {Least} or later. Install it from nodejs.org, and then restart Unity and Unity Hub.");
        }

        /// <summary>The start of a program that runs unseen, and is talked to through pipes.</summary>
        public static ProcessStartInfo Piped(string program, string arguments) => new ProcessStartInfo(program, arguments)
        {
            UseShellExecute = false,
            CreateNoWindow = true,
            RedirectStandardInput = true,
            RedirectStandardOutput = true,
            RedirectStandardError = true,
            StandardOutputEncoding = Encoding.UTF8,
            StandardErrorEncoding = Encoding.UTF8,
        };

        static (Version Version, string Path) Ask(string program, string arguments)
        {
            // A shell's own start-up may print more.
            Match answer = Regex.Match(OutputOf(program, arguments), @"v(\d+\.\d+\.\d+)((?:/|[A-Za-z]:\\)[^\r\n]+)");
            return answer.Success ? (new Version(answer.Groups[1].Value), answer.Groups[2].Value) : (new Version(0, 0), null);
        }

        static string OutputOf(string program, string arguments)
        {
            try
            {
                using Process process = Process.Start(Piped(program, arguments));
                process.StandardInput.Close();
                process.BeginErrorReadLine();
                // Not ReadToEndAsync, which could need this thread to finish.
                Task<string> output = Task.Run(process.StandardOutput.ReadToEnd);
                if (output.Wait(MillisecondsToAnswer))
                    return output.Result;
                process.Kill();
            }
            catch (Exception error) when (error is Win32Exception or InvalidOperationException)
            {
                // There is no such program, or it has just ended.
            }
            return "";
        }
    }
}
