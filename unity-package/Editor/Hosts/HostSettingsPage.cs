using System;
using System.IO;
using System.Linq;
using UnityEditor;
using UnityEngine;
using Wildseed.Hosts;

namespace Wildseed.Editor
{
    /// <summary>Project Settings > Wildseed.</summary>
    internal static class HostSettingsPage
    {
        [SettingsProvider]
        static SettingsProvider Create() => new SettingsProvider("Project/Wildseed", SettingsScope.Project)
        {
            keywords = new[] { "PuerTS", "OneJS", "Lua", "host", "debugger" },
            guiHandler = _ => Draw(),
        };

        static void Draw()
        {
            Sections.DrawHostNotice();
            HostChoice choice = HostChoice.Load();
            string[] hosts = ScriptHosts.Names.Prepend("").Append(choice.host).Distinct().ToArray();
            string[] labels = hosts.Select(host => host.Length == 0 ? "Automatic" : host).ToArray();
            EditorGUI.BeginChangeCheck();
            choice.host = hosts[EditorGUILayout.Popup("Script Host", Array.IndexOf(hosts, choice.host), labels)];
            var port = new GUIContent("Debug Port", "For PuerTS on V8 or Node.js, in the Editor. 0 is off.");
            choice.debugPort = Mathf.Clamp(EditorGUILayout.DelayedIntField(port, choice.debugPort), 0, 65535);
            if (EditorGUI.EndChangeCheck())
                EditorApplication.delayCall += () => Save(choice);
            EditorGUILayout.LabelField("Running", ScriptRuntime.HostName ?? "nothing yet");
        }

        static void Save(HostChoice choice)
        {
            TextAsset old = Resources.Load<TextAsset>(HostChoice.Resource);
            string path = old != null ? AssetDatabase.GetAssetPath(old) : $"Assets/Resources/{HostChoice.Resource}.txt";
            Directory.CreateDirectory(Path.GetDirectoryName(path));
            TextFiles.Write(path, writer => writer.Write(JsonUtility.ToJson(choice)));
            AssetDatabase.ImportAsset(path);
            ScriptRuntime.Shutdown();
        }
    }
}
