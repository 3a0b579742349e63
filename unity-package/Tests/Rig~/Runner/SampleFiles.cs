using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Text.RegularExpressions;
using Newtonsoft.Json.Linq;
using UnityEditor;
using UnityEngine;
using Wildseed.StandIn;
using Object = UnityEngine.Object;

namespace Wildseed.Rig;

/// <summary>Opens one sample's scenes, prefabs and assets. Where Unity would shrug at a GUID or a field, it throws.</summary>
public sealed class SampleFiles
{
    static readonly Dictionary<string, int> ClassIds = new() { ["GameObject"] = 1, ["Transform"] = 4, ["MonoBehaviour"] = 114, ["NavMeshAgent"] = 195 };

    readonly Dictionary<string, string> pathsByGuid;
    readonly Dictionary<string, Dictionary<long, Object>> opened = [];

    /// <summary>A sample sees only itself and the package, as when it is the only one imported.</summary>
    public SampleFiles(string folder) =>
        pathsByGuid = ((string[])[folder, Path.Combine(Engine.Repository, "unity-package/Runtime")])
            .SelectMany(root => Directory.EnumerateFiles(root, "*.meta", SearchOption.AllDirectories))
            .ToDictionary(meta => Regex.Match(File.ReadAllText(meta), @"guid: (\w{32})").Groups[1].Value, meta => meta[..^".meta".Length]);

    /// <summary>The file's objects, by their ids in it.</summary>
    public Dictionary<long, Object> Open(string path)
    {
        if (opened.TryGetValue(path, out Dictionary<long, Object> objects))
            return objects;
        opened[path] = objects = [];
        var documents = UnityYaml.Documents(File.ReadAllText(path)).ToArray();
        foreach ((int classId, long id, string kind, JObject fields) in documents.OrderBy(document => (document.Kind == "MonoBehaviour", document.ClassId)))
            objects.Add(id, ClassIds[kind] == classId ? Make(kind, fields, objects) : throw new InvalidDataException($"{kind} is not class {classId}."));
        foreach ((_, long id, string kind, JObject fields) in documents.Where(document => document.Kind == "MonoBehaviour"))
            Fill(objects[id], fields.Properties().Where(field => field.Name is not ("m_GameObject" or "m_Enabled" or "m_Script" or "m_Name")), objects);
        foreach ((_, long id, _, JObject fields) in documents.Where(document => document.Kind == "GameObject"))
            Finish((GameObject)objects[id], fields, objects, path);
        if (path.EndsWith(".asset", StringComparison.Ordinal))
            AssetDatabase.CreateAsset(objects[11400000], $"Assets/{Path.GetFileName(path)}");
        return objects;
    }

    void Finish(GameObject item, JObject fields, Dictionary<long, Object> objects, string path)
    {
        if (!fields["m_Component"].Select(entry => Resolve(entry["component"], objects)).SequenceEqual(item.GetComponents<Component>()))
            throw new InvalidDataException($"{item.name} does not list the components that name it.");
        if (path.EndsWith(".prefab", StringComparison.Ordinal))
            item.LeaveScenes();
        item.SetActive((int)fields["m_IsActive"] == 1);
    }

    Object Make(string kind, JObject fields, Dictionary<long, Object> objects)
    {
        if (kind == "GameObject")
        {
            var item = new GameObject((string)fields["m_Name"]);
            item.SetActive(false);
            return item;
        }
        var owner = (GameObject)Resolve(fields["m_GameObject"], objects);
        if (kind == "Transform")
        {
            owner.transform.localPosition = (Vector3)Read(fields["m_LocalPosition"], typeof(Vector3), objects);
            return owner.transform;
        }
        if (kind == "NavMeshAgent")
            return owner.AddComponent<UnityEngine.AI.NavMeshAgent>();
        // Unity finds a script's class by the name of its file.
        string name = Path.GetFileNameWithoutExtension(PathOf(fields["m_Script"]));
        Type type = typeof(SampleFiles).Assembly.GetTypes().Concat(typeof(ScriptRuntime).Assembly.GetTypes()).Single(each => each.Name == name);
        if (owner == null)
            return ScriptableObject.CreateInstance(type);
        var script = (Behaviour)owner.AddComponent(type);
        script.enabled = (int)fields["m_Enabled"] == 1;
        return script;
    }

    string PathOf(JToken reference) =>
        pathsByGuid.GetValueOrDefault((string)reference["guid"]) ?? throw new InvalidDataException($"No file has the GUID {reference["guid"]}.");

    Object Resolve(JToken reference, Dictionary<long, Object> objects) =>
        (long)reference["fileID"] is not 0 and long id ? (reference["guid"] != null ? Open(PathOf(reference)) : objects)[id] : null;

    object Fill(object target, IEnumerable<JProperty> fields, Dictionary<long, Object> objects)
    {
        foreach (JProperty given in fields)
        {
            FieldInfo field = Serialized.FieldsOf(target.GetType()).SingleOrDefault(each => each.Name == given.Name)
                ?? throw new InvalidDataException($"{target.GetType().Name} has no serialized field {given.Name}.");
            field.SetValue(target, Read(given.Value, field.FieldType, objects));
        }
        return target;
    }

    object Read(JToken value, Type type, Dictionary<long, Object> objects) =>
        typeof(Object).IsAssignableFrom(type) ? Resolve(value, objects)
        : value is JArray list ? Serialized.ListOf(type, list.Select(item => Read(item, Serialized.ElementOf(type), objects)))
        : value is JObject map ? Fill(Activator.CreateInstance(type, true), map.Properties(), objects)
        : type == typeof(bool) ? (int)value == 1
        : type.IsEnum ? Enum.ToObject(type, (int)value) : value.ToObject(type);
}
