using System;
using System.Collections;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;
using Newtonsoft.Json;
using Newtonsoft.Json.Linq;
using Object = UnityEngine.Object;

namespace Wildseed.StandIn;

/// <summary>JSON as JsonUtility has it: enums as numbers, and floats with all the digits of a double.</summary>
internal static class UnityJson
{
    public static string Write(object item)
    {
        using var text = new StringWriter(CultureInfo.InvariantCulture);
        using var json = new JsonTextWriter(text) { FloatFormatHandling = FloatFormatHandling.Symbol };
        WriteFields(json, item, item.GetType());
        return text.ToString();
    }

    public static void Overwrite(string text, object target)
    {
        using var json = new JsonTextReader(new StringReader(text)) { DateParseHandling = DateParseHandling.None };
        try
        {
            ReadFields(JObject.Load(json), target);
        }
        catch (JsonException error)
        {
            throw new ArgumentException("JSON parse error.", error);
        }
    }

    static void WriteFields(JsonWriter json, object item, Type type)
    {
        json.WriteStartObject();
        foreach (FieldInfo field in Serialized.FieldsOf(type))
        {
            json.WritePropertyName(field.Name);
            WriteValue(json, field.GetValue(item), field.FieldType);
        }
        json.WriteEndObject();
    }

    static void WriteValue(JsonWriter json, object value, Type type)
    {
        value ??= Serialized.Blank(type);
        if (typeof(Object).IsAssignableFrom(type))
            new JObject { ["instanceID"] = (value as Object)?.Id ?? 0 }.WriteTo(json);
        else if (value is float single)
            json.WriteValue((double)single);
        else if (value is string or Enum || type.IsPrimitive)
            json.WriteValue(value);
        else if (Serialized.ElementOf(type) is { } element)
        {
            json.WriteStartArray();
            foreach (object item in (IList)value)
                WriteValue(json, item, element);
            json.WriteEndArray();
        }
        else
            WriteFields(json, value, type);
    }

    static object ReadFields(JObject json, object target)
    {
        foreach (FieldInfo field in Serialized.FieldsOf(target.GetType()))
        {
            if (json[field.Name] is { } value)
                field.SetValue(target, ReadValue(value, field.FieldType));
        }
        return target;
    }

    static object ReadValue(JToken json, Type type)
    {
        if (typeof(Object).IsAssignableFrom(type))
            return Object.ById.TryGetValue((int)json["instanceID"], out Object found) ? found : null;
        if (Serialized.ElementOf(type) is { } element)
            return Serialized.ListOf(type, json.Select(item => ReadValue(item, element)));
        return json is JObject fields ? ReadFields(fields, Serialized.Blank(type)) : json.ToObject(type);
    }
}
