using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using Newtonsoft.Json.Linq;

namespace Wildseed.Rig;

/// <summary>Reads the part of YAML that Unity writes: blocks, lists at their key's indent, and one-line maps.</summary>
public sealed class UnityYaml
{
    readonly List<string> lines;
    int at;

    UnityYaml(string text) => lines = [.. text.Split('\n', StringSplitOptions.RemoveEmptyEntries)];

    public static IEnumerable<(int ClassId, long FileId, string Kind, JObject Fields)> Documents(string text)
    {
        string[] parts = Regex.Split(text, @"^--- !u!(\d+) &(\d+)\n", RegexOptions.Multiline);
        if (parts[0] != "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n")
            throw new InvalidDataException("The file does not start with Unity's header.");
        foreach (string[] part in parts.Skip(1).Chunk(3))
        {
            var reader = new UnityYaml(part[2]);
            JProperty only = reader.Map(0).Properties().Single();
            if (reader.at < reader.lines.Count)
                throw new InvalidDataException($"Cannot read \"{reader.lines[reader.at]}\".");
            yield return ((int)new JValue(part[0]), (long)new JValue(part[1]), only.Name, (JObject)only.Value);
        }
    }

    static JToken Inline(string text) =>
        text == "[]" ? new JArray()
        : text.StartsWith('{') ? new JObject(text[1..^1].Split(", ").Select(pair => pair.Split(": ")).Select(pair => new JProperty(pair[0], pair[1])))
        : text;

    bool NextIs(int indent, string pattern) => at < lines.Count && Regex.IsMatch(lines[at], $"^ {{{indent}}}{pattern}");

    JObject Map(int indent)
    {
        var map = new JObject();
        while (NextIs(indent, @"\w+:"))
        {
            string[] pair = lines[at++].Split(':', 2, StringSplitOptions.TrimEntries);
            map.Add(pair[0], pair[1].Length > 0 ? Inline(pair[1]) : NextIs(indent, "- ") ? List(indent) : NextIs(indent + 2, @"\w") ? Map(indent + 2) : "");
        }
        return map;
    }

    JArray List(int indent)
    {
        var list = new JArray();
        while (NextIs(indent, "- "))
        {
            lines[at] = new string(' ', indent + 2) + lines[at][(indent + 2)..];
            list.Add(NextIs(indent + 2, @"\w+:") ? Map(indent + 2) : Inline(lines[at++].Trim()));
        }
        return list;
    }
}
