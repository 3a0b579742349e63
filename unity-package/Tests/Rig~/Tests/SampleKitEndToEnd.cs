using System;
using System.IO;
using System.Linq;
using System.Reflection.Metadata;
using System.Reflection.PortableExecutable;
using System.Text.RegularExpressions;
using NUnit.Framework;
using UnityEditor.Build;
using UnityEditor.Build.Reporting;
using UnityEngine;
using UnityEngine.Rendering;
using UnityEngine.Rendering.Universal;
using UnityEngine.SceneManagement;
using UnityEngine.TestTools;
using Wildseed.Samples;
using Wildseed.StandIn;

namespace Wildseed.Rig;

/// <summary>The samples' scenery in each render pipeline, in a build, and across play.</summary>
public sealed class SampleKitEndToEnd : RigTest
{
    const string Urp = "Universal Render Pipeline/Lit", Hdrp = "HDRP/Lit";

    static GameObject[] Grounds() =>
        [.. Physics.World.CastAll(new Vector3(1, 100, 1), 200, ~0, false).Select(hit => hit.collider.gameObject)];

    [TearDown]
    public void UseUrp() => (GraphicsSettings.currentRenderPipeline, Shader.Present) = (ScriptableObject.CreateInstance<UniversalRenderPipelineAsset>(), [Urp, "Standard"]);

    [TestCase(null, "Standard", new[] { "Standard", Urp })]
    [TestCase(typeof(UniversalRenderPipelineAsset), Urp, new[] { "Standard", Urp, Hdrp })]
    [TestCase(typeof(HDRenderPipelineAsset), Hdrp, new[] { "Standard", Hdrp })]
    [TestCase(typeof(HDRenderPipelineAsset), Hdrp, new[] { "Standard", Urp, Hdrp })]
    public void TheGroundTakesTheLitShaderOfThePipeline(Type pipeline, string shader, string[] present)
    {
        Props.MaterialOf(Props.Meadow);
        Shader.Present = present;
        GraphicsSettings.currentRenderPipeline = pipeline == null ? null : (RenderPipelineAsset)Own(ScriptableObject.CreateInstance(pipeline));
        Empty("Ground").AddComponent<SampleGround>();
        Assert.That(Grounds().Single().GetComponent<Renderer>().sharedMaterial.name, Is.EqualTo(shader));
    }

    [Test]
    public void WithNoShaderTheGroundIsStillBuilt()
    {
        Shader.Present = [];
        LogAssert.Expect(LogType.Warning, new Regex("no lit shader"));
        Empty("Ground").AddComponent<SampleGround>();
        Assert.That(Grounds().Single().GetComponent<Renderer>().sharedMaterial, Is.Null);
    }

    [Test]
    public void ABuiltSceneHoldsAMaterialThatKeepsTheShader([Values] bool isBuild)
    {
        Sample sample = Empty("Sample").AddComponent<AnimalPen>();
        foreach (Type step in typeof(Sample).Assembly.GetTypes().Where(typeof(IProcessSceneWithReport).IsAssignableFrom))
            ((IProcessSceneWithReport)Activator.CreateInstance(step)).OnProcessScene(SceneManager.GetActiveScene(), isBuild ? Own(new BuildReport()) : null);
        var saved = Serialized.FieldsOf(sample.GetType()).Select(field => field.GetValue(sample)).OfType<Material>();
        Assert.That(
            saved.Select(each => (each.name, each.enableInstancing, each.hideFlags)),
            isBuild ? Is.EqualTo(new[] { (Urp, true, HideFlags.None) }) : Is.Empty);
    }

    // Stripping keeps an engine class only if some script names it, and CreatePrimitive needs all of these.
    [Test]
    public void TheCodeNamesEveryComponentOfAPrimitive()
    {
        using var file = new PEReader(File.OpenRead(typeof(Props).Assembly.Location));
        MetadataReader assembly = file.GetMetadataReader();
        var needed = Enum.GetValues<PrimitiveType>().SelectMany(shape => Own(GameObject.CreatePrimitive(shape)).GetComponents<Component>()).Select(each => each.GetType().Name);
        Assert.That(needed.Except(assembly.TypeReferences.Select(type => assembly.GetString(assembly.GetTypeReference(type).Name))), Is.Empty);
    }

    [Test]
    public void TheGroundIsUnsavedInEditModeAndOrdinaryInPlay()
    {
        SampleGround ground = Empty("Ground").AddComponent<SampleGround>();
        (ground.enabled, ground.walls, ground.enabled) = (false, 2, true);
        HideFlags[] Flags() => [.. Grounds().Single().GetComponentsInChildren<Collider>().Select(each => each.gameObject.hideFlags)];
        for (int play = 0; play < 2; play++)
        {
            Assert.That(Flags(), Has.Exactly(3).EqualTo(HideFlags.DontSave));
            Engine.EnterPlayMode(reloadScene: false);
            Assert.That(Flags(), Has.Exactly(3).EqualTo(HideFlags.None));
            Engine.ExitPlayMode();
        }
    }

    [Test]
    public void TheGroundComesBackIfTheSceneThatWasActiveGoes()
    {
        Engine.EnterPlayMode();
        GameObject owner = Empty("Ground");
        Scene menu = SceneManager.CreateScene("Menu");
        SceneManager.SetActiveScene(menu);
        owner.AddComponent<SampleGround>();
        SceneManager.UnloadSceneAsync(menu);
        Engine.Frame();
        Assert.That(Grounds().Single().scene, Is.EqualTo(owner.scene));
    }

    sealed class HDRenderPipelineAsset : RenderPipelineAsset
    {
        public override Shader defaultShader => Shader.Find(Hdrp);
    }
}
