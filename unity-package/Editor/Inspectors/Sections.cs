using System;
using System.Linq;
using UnityEditor;
using UnityEngine;
using Wildseed.Hosts;

namespace Wildseed.Editor
{
    /// <summary>Parts that several Inspectors share.</summary>
    internal static class Sections
    {
        public static void DrawHostNotice()
        {
            if (ScriptHosts.Names.Any())
                return;
            EditorGUILayout.HelpBox("Wildseed needs a script host to run. The setup window has the download links.", MessageType.Warning);
            if (GUILayout.Button("Open Setup"))
                EditorApplication.delayCall += SetupWindow.Open;
        }

        public static void DrawSharing(LivingWorld world)
        {
            if (world.Sharing is WorldServer server)
                EditorGUILayout.LabelField("Multiplayer", $"server, with {server.Peers.Count} peers");
            else if (world.Sharing is WorldClient client)
                EditorGUILayout.LabelField("Multiplayer", client.HasJoined ? "client" : "client, not joined");
        }

        /// <summary>A foldout for the buttons that import and export.</summary>
        public static void DrawFiles(Action drawButtons)
        {
            if (RowPainter.Foldout(EditorGUILayout.GetControlRect(), new Fold("Files"), new GUIContent("Import and export")))
                drawButtons();
        }
    }
}
