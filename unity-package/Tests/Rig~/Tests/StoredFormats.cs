using System.IO;
using System.Linq;
using Newtonsoft.Json.Linq;
using NUnit.Framework;
using UnityEngine;
using Wildseed.StandIn;

namespace Wildseed.Rig;

public sealed class StoredFormats : RigTest
{
    static string Stored(string name) => File.ReadAllText(Path.Combine(Engine.Repository, $"tests/formats/1/{name}.json"));

    [Test]
    public void BakedDataAndAPlacementsFileOpenWhole([Values] bool isBaked)
    {
        BakedPlacements opened = isBaked ? JsonUtility.FromJson<BakedPlacements>(Stored("baked")) : BakedPlacements.FromFile(Stored("placements"));
        JToken[] expected = [.. JObject.Parse(Stored("placements"))["placements"]];
        Assert.That(opened.Select(each => each.Id), Is.EquivalentTo(expected.Select(each => (string)each["id"])));
        foreach (Placement each in opened)
        {
            JToken node = expected.Single(other => (string)other["id"] == each.Id);
            float[] at = node["position"].ToObject<float[]>(), turn = node["rotation"].ToObject<float[]>();
            Assert.That((each.Variant, each.Scale, each.Position), Is.EqualTo(((string)node["variant"], (float)node["scale"], new Vector3(at[0], at[1], at[2]))));
            Assert.That(Quaternion.Angle(each.Rotation, new Quaternion(turn[0], turn[1], turn[2], turn[3])), Is.LessThan(0.01f));
        }
    }
}
