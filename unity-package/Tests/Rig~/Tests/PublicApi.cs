using System;
using System.Collections.Generic;
using System.ComponentModel;
using System.IO;
using System.Linq;
using System.Reflection;
using NUnit.Framework;
using Wildseed.StandIn;

namespace Wildseed.Rig;

public sealed class PublicApi : RigTest
{
    const BindingFlags Declared = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static | BindingFlags.DeclaredOnly;

    static readonly string Report = Path.Combine(Engine.Repository, "api/csharp.txt");

    [Test]
    public void TheReportHasEveryPublicMemberAndSerializedField()
    {
        // The host adapters are compiled only beside their hosts, where HostLifetime calls them. The sample kit serves only the samples.
        Type[] types = [.. typeof(ScriptRuntime).Assembly.GetExportedTypes().Where(type => type.Namespace is not ("Wildseed.Hosts" or "Wildseed.Samples") && !type.IsDefined(typeof(EditorBrowsableAttribute)))];
        string[] current = [.. types.SelectMany(MembersOf).Concat(Stored(types.Where(typeof(UnityEngine.Object).IsAssignableFrom), [])).Distinct().Order(StringComparer.Ordinal)];
        if (Environment.GetEnvironmentVariable("WILDSEED_UPDATE_API") is not null)
            Node("ts-src/tools/rig/review-csharp-api.ts", Write("api.txt", string.Join('\n', current)));
        string[] promised = File.ReadAllLines(Report);
        Assert.That(promised.Except(current).Concat(current.Except(promised)), Is.Empty, "These are gone or new. Run the rig once with WILDSEED_UPDATE_API=1.");
    }

    static IEnumerable<string> MembersOf(Type type) => type.GetMembers(Declared).Select(member => member switch
    {
        FieldInfo { IsPublic: true, IsLiteral: true } field when type.IsEnum => $"{field.Name} = {field.GetRawConstantValue()}",
        FieldInfo { IsPublic: true, IsSpecialName: false } field => $"{field.Name}: {Spell(field.FieldType)}",
        MethodBase method when method.IsPublic || method.IsFamily =>
            $"{method.Name}({string.Join(", ", method.GetParameters().Select(each => $"{Spell(each.ParameterType)} {each.Name}{(each.IsOptional ? "?" : "")}"))}): {Spell((method as MethodInfo)?.ReturnType ?? type)}",
        _ => null,
    }).Where(line => line != null).Select(line => $"{Spell(type)}.{line}").Append($"{type.Namespace}.{Spell(type)} : {Spell(type.BaseType ?? typeof(object))}");

    /// <summary>Everything that a scene or asset can hold, however private.</summary>
    static IEnumerable<string> Stored(IEnumerable<Type> types, HashSet<Type> seen) =>
        types.Where(type => type.Assembly == typeof(ScriptRuntime).Assembly && !type.IsEnum && seen.Add(type)).SelectMany(type => Serialized.FieldsOf(type).SelectMany(field =>
            Stored([field.FieldType, field.FieldType.GetElementType() ?? field.FieldType, .. field.FieldType.GenericTypeArguments], seen)
                .Append($"stored {Spell(type)}.{field.Name}: {Spell(field.FieldType)}")));

    static string Spell(Type type) =>
        type.IsGenericType ? $"{type.Name.Split('`')[0]}<{string.Join(", ", type.GetGenericArguments().Select(Spell))}>" : type.Name;
}
