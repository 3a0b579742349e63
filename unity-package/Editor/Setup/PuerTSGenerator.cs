using System;
using System.IO;
using System.Linq;
using System.Reflection;
using UnityEditor;

namespace Wildseed.Editor
{
    /// <summary>
    /// The step that PuerTS needs before a player build. Its menu item and its classes differ in nearly every version,
    /// so they are read from the one that is installed. That is by reflection, since this assembly compiles with none.
    /// </summary>
    internal static class PuerTSGenerator
    {
        const string GeneratedFile = "Puerts_il2cpp.cpp";

        /// <summary>Looks a type up by its full name in every loaded assembly.</summary>
        public static Type LoadedType(string name) =>
            AppDomain.CurrentDomain.GetAssemblies().Select(assembly => assembly.GetType(name)).FirstOrDefault(type => type != null);

        /// <summary>Whether the step has been taken. Null if the project has no PuerTS with such a step.</summary>
        public static Finding Check(Func<string, Type> typeNamed)
        {
            Type[] GeneratorTypes(string name) =>
                new[] { "Puerts", "PuertsIl2cpp" }.Select(root => typeNamed($"{root}.Editor.Generator.{name}")).Where(type => type != null).ToArray();

            string menu = GeneratorTypes("UnityMenu").SelectMany(type => type.GetMethods())
                .SelectMany(method => method.GetCustomAttributes<MenuItem>()).Select(item => item.menuItem)
                .FirstOrDefault(path => path.EndsWith("(all in one without wrapper)", StringComparison.Ordinal) || path.EndsWith("/Reflection Mode", StringComparison.Ordinal));
            if (menu == null)
                return null;
            // The helper came in 3.0.1, together with a check that cancels Mono builds too.
            string helpersFolder = Ask(GeneratorTypes("PathHelper").FirstOrDefault(), "GetIl2cppPluginPath");
            string folder = helpersFolder ?? Path.Combine(Ask(typeNamed("Puerts.Configure"), "GetCodeOutputDirectory") ?? "", "Plugins/puerts_il2cpp");
            (string, Action) generate = ("Generate PuerTS Code", () => EditorApplication.ExecuteMenuItem(menu));
            if (File.Exists(Path.Combine(folder, GeneratedFile)))
                return new Finding(MessageType.Info, "PuerTS's code for player builds is there. Generate it again after you update PuerTS or Wildseed.", generate);
            string build = helpersFolder != null ? "A player build" : "An IL2CPP build";
            return new Finding(MessageType.Warning, $"{build} will fail, because {GeneratedFile} is missing. To make it, choose {menu.Replace("/", " > ")}. Play mode does not need it.", generate);
        }

        static string Ask(Type type, string method) => type?.GetMethod(method, BindingFlags.Public | BindingFlags.Static)?.Invoke(null, null) as string;
    }
}
